package home

import (
	"slices"

	"blockfall/input"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

var (
	panelRanks   = render.Rect{X: 346, Y: 440, W: 218, H: 156}
	panelButtons = render.Rect{X: 48, Y: 598, W: 266, H: 50}
)

// options returns what the chosen game lets the player set here. A match's opponent has cards of its own.
func (m *Screen) options() []mode.Option {
	k := m.card()
	if !k.isGame {
		return nil
	}
	return slices.DeleteFunc(k.spec.Options(), func(o mode.Option) bool { return o == mode.VariantOption && k.spec.Kind == mode.MatchKind })
}

func optionStepper(i int) ui.Stepper {
	return ui.Stepper{X: 144, Y: 494 + 36*float64(i), W: 168, H: 34}
}

// row is a line of a panel that the arrows can reach.
type row struct {
	area   render.Rect
	option mode.Option   // or else
	link   screen.Choice // of Today
}

func (m *Screen) rows() (rows []row) {
	for i, o := range m.options() {
		stepper := optionStepper(i)
		rows = append(rows, row{area: render.Rect{X: mainPanel.X + 12, Y: stepper.Y, W: 280, H: stepper.H}, option: o})
	}
	if m.section != versusSection {
		for i, item := range m.today() {
			rows = append(rows, row{area: todayRow(i), link: item.Choice})
		}
	}
	return rows
}

// step changes an option. Variants go round, and numbers stop at their ends.
func (m *Screen) step(o mode.Option, by int) {
	spec := m.card().spec
	least, most := spec.Range(o)
	value := min(max(spec.Get(o)+by, least), most)
	if o == mode.VariantOption {
		value = ui.Wrap(spec.Get(o), by, most+1)
	}
	m.env.Settings.Choices[spec.Mode] = spec.With(o, value)
}

// rowCommands moves among the rows of the panels. Up from the first goes back to the cards.
func (m *Screen) rowCommands(t *ui.Table) {
	w, rows := &m.env.Words.Hints, m.rows()
	t.Step(t.Axis(input.Up, input.Down), w.Choose, func(by int) {
		m.inPanel = m.row+by >= 0
		m.row = min(max(m.row+by, 0), len(rows)-1)
	})
	if r := rows[min(m.row, len(rows)-1)]; r.option != "" {
		t.Step(t.Axis(input.Left, input.Right), w.Change, func(by int) { m.step(r.option, by) })
	} else {
		t.Key(t.Nav(input.Confirm), w.Select, func() { m.follow(r.link) })
	}
	t.Key(t.Nav(input.PlayPause).Or(t.Nav(input.Back)), w.Done, func() { m.inPanel = false })
	cards := m.cards()
	for i := range cards {
		t.Key(t.Click(cardArea(i, len(cards), m.columns())), "", func() { m.choose(i) })
	}
}

// follow opens a row of Today. After a game, the menu comes back on that game's card.
func (m *Screen) follow(link screen.Choice) {
	switch route := link.Route.(type) {
	case screen.Play:
		m.env.Settings.Mode = route.Start.Spec.Mode
	case screen.Resume:
		m.env.Settings.Mode = route.Save.Spec.Mode
	}
	m.env.Go(link.Route)
}

// onToday reports whether Enter belongs to a row of Today.
func (m *Screen) onToday() bool { return m.inPanel && m.row >= len(m.options()) }

// panelCommands lists the buttons of the chosen card, and what the mouse can do in the panels.
func (m *Screen) panelCommands(t *ui.Table) {
	k := m.card()
	for i, r := range m.rows() {
		if r.option != "" {
			t.Step(t.Arrows(optionStepper(i)), "", func(by int) { m.step(r.option, by) })
		} else {
			t.Key(t.Click(r.area), "", func() { m.follow(r.link) })
		}
	}
	if k.isGame {
		for i, place := range m.env.Store.Ranks(k.spec) {
			t.Key(t.Digit(i+1).Or(t.Click(view.RankRow(panelRanks, i))), "", func() { m.env.Go(screen.WatchRank{Rank: place}) })
		}
	}
	starters := m.starters(k)
	for i, s := range starters {
		command := ui.Command{Key: t.Nav(s.key), Hint: s.hint, Label: s.label, Area: starterArea(i, len(starters)), Lit: i == 0}
		if command.Area.W == 0 {
			command.Label = ""
		}
		if i == 0 && m.onToday() {
			command = ui.Command{Label: s.label, Area: command.Area}
		}
		t.Add(command, func() { m.start(k, s) })
	}
}

// starterArea gives the first of the buttons the most room. A third way has only its key and its hint.
func starterArea(i, count int) render.Rect {
	const otherWidth = 120
	r := panelButtons
	switch {
	case count == 1:
	case i == 0:
		r.W -= otherWidth + 8
	case i == 1:
		r.X, r.W = r.Right()-otherWidth, otherWidth
	default:
		r = render.Rect{}
	}
	return r
}

// starter is a way into a card.
type starter struct {
	label, hint string
	key         input.Nav
	route       screen.Route // nil for a card that leads to another section
}

func (m *Screen) start(k card, s starter) {
	if s.route == nil {
		m.open(k.leadsTo)
		return
	}
	if k.isGame {
		m.env.Settings.Mode = k.spec.Mode
		m.env.Settings.Choices[k.spec.Mode] = k.spec
	}
	m.env.Go(s.route)
}

// starters returns what Enter does, and then the other ways into a card.
func (m *Screen) starters(k card) []starter {
	w, spec := m.env.Words, k.spec
	if !k.isGame {
		return []starter{{label: w.Menu.Open, hint: w.Hints.Select, key: input.Confirm, route: k.route}}
	}
	newGame := screen.Play{Start: session.Start{Spec: spec}}
	all := []starter{{label: w.Menu.Play, hint: w.Hints.Play, key: input.Confirm, route: newGame}}
	if saved, ok := m.env.Store.Saved(store.SlotFor(spec)); ok {
		all = []starter{
			{label: w.Menu.Continue, hint: w.Hints.Continue, key: input.Confirm, route: screen.Resume{Save: saved}},
			{label: w.Menu.NewGame, hint: w.Hints.NewGame, key: input.NewGame, route: newGame},
		}
	}
	if spec.Kind != mode.PuzzleKind && spec.Opponent != mode.Friend {
		watch := screen.Play{Start: session.Start{Spec: spec, Origin: session.ByBot}, Strength: bot.Strongest}
		all = append(all, starter{label: w.Bot.Watch, hint: w.Hints.WatchBot, key: input.WatchBot, route: watch})
	}
	return all
}
