package home

import (
	"fmt"
	"slices"

	"blockfall/input"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// options returns what the chosen game lets the player set here. A match's opponent has cards of its own.
func (m *Screen) options() []mode.Option {
	k := m.card()
	if !k.isGame {
		return nil
	}
	options := slices.DeleteFunc(k.spec.Options(), func(o mode.Option) bool {
		forPartner := o == mode.PartnerPaceOption || o == mode.PartnerAttackOption
		return o == mode.VariantOption && k.spec.Kind == mode.MatchKind || forPartner && k.spec.Opponent != mode.Sparring
	})
	if k.spec.TakesRules {
		return slices.Insert(options, min(len(options), 1), rulesOption)
	}
	return options
}

// labelHeight is the room for an option's label, over its stepper.
const labelHeight = 18

// editWidth is the room for the buttons that lead to a custom game's rules.
const editWidth = 190

// optionsWidth returns the room that the options, and any buttons among them, would like.
func (m *Screen) optionsWidth() (width float64) {
	if m.isLeading() && !m.env.Profile.HasTravelled() {
		return questionWidth + skipWidth
	}
	for _, o := range m.options() {
		width += stepperWidth(o) + layout.Gap
	}
	if m.card().spec.TakesGoal {
		width += editWidth + layout.Gap
	}
	return width
}

// optionArea puts the options side by side, each as wide as its values need. The one after the last is for buttons.
func (m *Screen) optionArea(i int) render.Rect {
	row := m.panelPlaces().options
	scale := min((row.W+layout.Gap)/m.optionsWidth(), 1)
	room := layout.In(row, layout.Gap*scale)
	for n, o := range m.options() {
		if area := room.CutLeft(stepperWidth(o) * scale); n == i {
			return area
		}
	}
	return room.CutLeft(editWidth * scale)
}

func stepperIn(option render.Rect) widget.Stepper {
	return widget.Stepper(layout.Bottom(option, option.H-labelHeight))
}

func stepperWidth(o mode.Option) float64 {
	switch o {
	case mode.LevelOption, mode.WinsOption:
		return 104
	case mode.PartnerPaceOption, mode.PartnerAttackOption:
		return 130
	case rulesOption:
		return 184
	default:
		return 156
	}
}

// row is a line of a panel that the arrows can reach.
type row struct {
	area   render.Rect
	option mode.Option   // or else
	link   screen.Choice // of Today, or a button
	button bool
}

func (m *Screen) rows() (rows []row) {
	for i, o := range m.options() {
		rows = append(rows, row{area: m.optionArea(i), option: o})
	}
	rows = append(rows, m.editRows()...)
	if m.section == playSection {
		items := m.today()
		for i, item := range items {
			rows = append(rows, row{area: m.todayRow(i, len(items)), link: item.Choice})
		}
	}
	return rows
}

// step changes an option. Variants go round, and numbers stop at their ends.
func (m *Screen) step(o mode.Option, by int) {
	spec := m.card().spec
	if o == rulesOption {
		all := m.rulesets(spec)
		m.env.Settings.Choices[spec.Mode] = spec.Under(all[widget.Wrap(slices.Index(all, spec.Ruleset), by, len(all))])
		return
	}
	least, most := spec.Range(o)
	value := min(max(spec.Get(o)+by, least), most)
	if o == mode.VariantOption {
		value = widget.Wrap(spec.Get(o), by, most+1)
	}
	m.env.Settings.Choices[spec.Mode] = spec.With(o, value)
}

// rowCommands moves among the rows of the panels. Past either end it goes back to the cards.
func (m *Screen) rowCommands(t *widget.Table) {
	w, rows := &m.env.Words.Hints, m.rows()
	t.Step(t.Axis(input.Up, input.Down), w.Choose, func(by int) {
		m.inPanel = m.row+by >= 0 && m.row+by < len(rows)
		m.row = min(max(m.row+by, 0), len(rows)-1)
	})
	if r := rows[min(m.row, len(rows)-1)]; r.option != "" {
		t.Step(t.Axis(input.Left, input.Right), w.Change, func(by int) { m.step(r.option, by) })
	} else {
		t.Key(t.Nav(input.Confirm), w.Select, func() { m.follow(r.link) })
	}
	t.Key(t.Nav(input.PlayPause).Or(t.Nav(input.Back)), w.Done, func() { m.inPanel = false })
	at := m.places()
	for i := range m.cards() {
		t.Key(m.clickOnCard(t, at.card(i), i), "", func() { m.choose(i) })
	}
}

// follow opens a row that leads somewhere. After a game, the menu comes back on that game's card.
func (m *Screen) follow(link screen.Choice) {
	switch route := link.Route.(type) {
	case screen.Play:
		m.env.Settings.Reopen(route.Start.Spec.Mode)
	case screen.Resume:
		m.env.Settings.Reopen(route.Save.Spec.Mode)
	case screen.EditGame:
		m.env.Settings.Reopen(m.card().spec.Mode)
	}
	m.env.Go(link.Route)
}

// onLink reports whether Enter belongs to a row that leads somewhere.
func (m *Screen) onLink() bool { return m.inPanel && m.row >= len(m.options()) }

// panelCommands lists the buttons of the chosen card, and what the mouse can do in the panels.
func (m *Screen) panelCommands(t *widget.Table) {
	k, at := m.card(), m.panelPlaces()
	for i, r := range m.rows() {
		switch {
		case r.option != "":
			t.Step(t.Arrows(stepperIn(r.area)), "", func(by int) { m.step(r.option, by) })
		case r.button:
			t.Add(widget.Command{Label: r.link.Label, Area: r.area, Lit: m.inPanel && m.row == i}, func() { m.follow(r.link) })
		default:
			t.Key(t.Click(r.area), "", func() { m.follow(r.link) })
		}
	}
	for i, place := range m.ranks() {
		t.Key(t.Digit(i+1).Or(t.Click(board.RankRow(at.ranks, i))), "", func() { m.env.Go(screen.WatchRank{Rank: place}) })
	}
	if m.section == playSection {
		_, _, week := m.todayPlaces()
		t.Key(t.Click(week), "", func() { m.env.Go(screen.Calendar{}) })
	}
	if m.isLeading() {
		m.leadCommands(t)
	}
	starters := m.starters(k)
	for i, s := range starters {
		command := widget.Command{Label: s.label, Note: s.note, Area: starterArea(at.buttons, i, len(starters)), ShowKey: i > 0}
		if i > 0 || !m.onLink() {
			command.Key, command.Hint, command.Lit = t.Nav(s.key), s.hint, i == 0
		}
		t.Add(command, func() { m.start(k, s) })
	}
}

// starterArea gives the first of the buttons the most room. The others share a column beside it.
func starterArea(r render.Rect, i, count int) render.Rect {
	const otherWidth, gap = 124, layout.Hair
	switch {
	case count == 1:
	case i == 0:
		r.W -= otherWidth + gap
	default:
		pitch := (r.H + gap) / float64(count-1)
		r = render.Rect{X: r.Right() - otherWidth, Y: r.Y + pitch*float64(i-1), W: otherWidth, H: pitch - gap}
	}
	return r
}

// starter is a way into a card.
type starter struct {
	label, note string
	hint        string // empty if the button names the key
	key         input.Nav
	route       screen.Route
}

func (m *Screen) start(k card, s starter) {
	if k.isGame {
		m.env.Settings.Reopen(k.spec.Mode)
		m.env.Settings.Choices[k.spec.Mode] = k.spec
	}
	m.env.Go(s.route)
}

// starters returns what Enter does, and then the other ways into a card.
func (m *Screen) starters(k card) []starter {
	w, spec := m.env.Words, k.spec
	if m.isLeading() {
		return m.leadStarters()
	}
	if !k.isGame {
		return []starter{{label: w.Menu.Open, hint: w.Hints.Select, key: input.Confirm, route: k.route}}
	}
	if spec.IsRemote() {
		return []starter{{label: w.Network.Host, hint: w.Hints.Select, key: input.Confirm, route: screen.Host{Spec: spec}}}
	}
	newGame := screen.Play{Start: session.Start{Spec: spec}}
	all := []starter{{label: w.Menu.Play, hint: w.Hints.Play, key: input.Confirm, route: newGame}}
	if saved, ok := m.env.Store.Saved(store.SlotFor(spec)); ok {
		all = []starter{
			{label: w.Menu.Continue, note: m.savedNote(saved), hint: w.Hints.Continue, key: input.Confirm, route: screen.Resume{Save: saved}},
			{label: w.Menu.NewGame, key: input.NewGame, route: newGame},
		}
	}
	if spec.Kind != mode.PuzzleKind && spec.Opponent != mode.Friend {
		watch := screen.Play{Start: session.Start{Spec: spec, Origin: session.ByBot}, Strength: rival.Machine}
		all = append(all, starter{label: w.Bot.Watch, key: input.WatchBot, route: watch})
	}
	return all
}

// savedNote says how far a saved game has got.
func (m *Screen) savedNote(saved *replay.Replay) string {
	w := &m.env.Words.Menu
	switch {
	case saved.Unranked != "":
		return w.SavedUnranked
	case saved.Spec.Ranking == mode.ByScore:
		return fmt.Sprintf(m.env.Words.Plural(w.SavedScore, saved.Score), words.Number(saved.Score))
	default:
		return fmt.Sprintf(w.SavedAt, words.RoughClock(saved.Time))
	}
}
