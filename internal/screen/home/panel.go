package home

import (
	"fmt"
	"strconv"

	"blockfall/input"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/rank"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	panelRanks   = render.Rect{X: 392, Y: 392, W: 416, H: 180}
	panelButtons = render.Rect{X: 392, Y: 588, W: 416, H: 48}
)

// modePanel is the menu's page for one mode: its options, its ranks and the
// buttons that start it.
type modePanel struct {
	env    *screen.Env
	mode   mode.ID
	option int // the one that the arrow keys change
}

func (p *modePanel) spec() mode.Spec { return p.env.Settings.Choices[p.mode] }

func (p *modePanel) saved() (*replay.Replay, bool) { return p.env.Store.Saved(store.SlotFor(p.spec())) }

// optionText is how the panel shows an option.
type optionText struct{ label, hint, value string }

func (p *modePanel) textOf(o mode.Option) optionText {
	w, spec := p.env.Words, p.spec()
	switch {
	case o == mode.LevelOption:
		return optionText{label: w.Menu.StartLevel, hint: w.Hints.Level, value: strconv.Itoa(spec.Get(o))}
	case o == mode.WinsOption:
		return optionText{label: w.Versus.FirstTo, hint: w.Hints.Wins, value: strconv.Itoa(spec.Get(o))}
	case spec.Kind == mode.MatchKind:
		return optionText{label: w.Versus.Opponent, hint: w.Hints.Opponent, value: p.env.Variant(spec).Title}
	default:
		return optionText{label: w.Menu.Variant, hint: w.Hints.Variant, value: p.env.Variant(spec).Title}
	}
}

// step changes an option. Variants go round, and numbers stop at their ends.
func (p *modePanel) step(o mode.Option, by int) {
	spec := p.spec()
	least, most := spec.Range(o)
	value := min(max(spec.Get(o)+by, least), most)
	if o == mode.VariantOption {
		value = ui.Wrap(spec.Get(o), by, most+1)
	}
	p.env.Settings.Choices[p.mode] = spec.With(o, value)
}

func optionStepper(i int) ui.Stepper {
	return ui.Stepper{X: 648, Y: 298 + 40*float64(i), W: 170, H: 40}
}

// commands lists the panel's. Unless it is active, only its buttons are there.
func (p *modePanel) commands(t *ui.Table, active bool) {
	if active {
		p.optionCommands(t)
		p.tableCommands(t)
	}
	const gap, otherWidth = 8, 116
	starters := p.starters()
	area := panelButtons
	area.W -= (otherWidth + gap) * float64(len(starters)-1)
	for i, s := range starters {
		command := ui.Command{Label: s.label, Area: area}
		if active {
			command = ui.Command{Key: t.Nav(s.key), Hint: s.hint, Label: s.label, Area: area, Lit: i == 0}
		}
		t.Add(command, func() {
			p.env.Settings.Mode = p.mode
			p.env.Go(s.route)
		})
		area.X, area.W = area.Right()+gap, otherWidth
	}
}

func (p *modePanel) optionCommands(t *ui.Table) {
	options := p.spec().Options()
	for i, o := range options {
		t.Step(t.Arrows(optionStepper(i)), "", func(by int) {
			p.option = i
			p.step(o, by)
		})
	}
	if len(options) > 0 {
		t.Step(t.Axis(input.Left, input.Right), p.textOf(options[p.option]).hint, func(by int) { p.step(options[p.option], by) })
	}
	if len(options) > 1 {
		next := ui.Wrap(p.option, 1, len(options))
		t.Step(t.Nav(input.Switch), p.textOf(options[next]).hint, func(int) { p.option = next })
	}
}

// tableCommands lets a rank be watched, or a bot be chosen by its record.
func (p *modePanel) tableCommands(t *ui.Table) {
	spec := p.spec()
	for i, place := range p.env.Store.Ranks(spec) {
		t.Key(t.Digit(i+1).Or(t.Click(view.RankRow(panelRanks, i))), "", func() { p.env.Go(screen.WatchRank{Rank: place}) })
	}
	if spec.Kind != mode.MatchKind {
		return
	}
	for i := range int(bot.Strongest) {
		t.Key(t.Click(recordCell(i)), "", func() { p.env.Settings.Choices[p.mode] = spec.Against(mode.Bot, i+1) })
	}
}

// starter is a way into the mode.
type starter struct {
	label, hint string
	key         input.Nav
	route       screen.Route
}

// starters returns what Enter does, and then the other ways into the mode.
func (p *modePanel) starters() []starter {
	w, spec := p.env.Words, p.spec()
	newGame := screen.Play{Start: session.Start{Spec: spec}}
	all := []starter{{label: w.Menu.Play, hint: w.Hints.Play, key: input.Confirm, route: newGame}}
	if saved, ok := p.saved(); ok {
		soFar := words.RoughClock(saved.Time)
		if spec.Ranking == mode.ByScore {
			soFar = words.Number(saved.Score)
		}
		all = []starter{
			{label: w.Menu.Continue + " · " + soFar, hint: w.Hints.Continue, key: input.Confirm, route: screen.Resume{Save: saved}},
			{label: w.Menu.NewGame, hint: w.Hints.NewGame, key: input.NewGame, route: newGame},
		}
	}
	if spec.Kind != mode.PuzzleKind && spec.Opponent != mode.Friend {
		watch := screen.Play{Start: session.Start{Spec: spec, Origin: session.ByBot}, Strength: bot.Strongest}
		all = append(all, starter{label: w.Bot.Watch, hint: w.Hints.WatchBot, key: input.WatchBot, route: watch})
	}
	return all
}

// remark describes the variant, unless its saved game is not what that leads one to expect.
func (p *modePanel) remark() string {
	saved, ok := p.saved()
	switch {
	case ok && p.spec().Daily && saved.Seed() != mode.DailySeed(p.env.Sessions.Now()):
		year, month, day := mode.DailyDate(saved.Seed())
		return fmt.Sprintf(p.env.Words.Menu.SavedOn, fmt.Sprintf(mode.DateFormat, year, month, day))
	case ok && saved.Unranked != "":
		return p.env.Words.Menu.SavedUnranked
	default:
		return p.env.Variant(p.spec()).About
	}
}

func (p *modePanel) draw(c *render.Canvas, active bool) {
	x, spec := panelRanks.X, p.spec()
	text := p.env.Words.Modes[p.mode.Name()]
	quiet := render.Style{Size: 16, Color: c.Theme.Quiet, MaxWidth: panelRanks.W}
	c.Fill(menuPanel, c.Theme.Panel)
	c.Text(text.Title, x, 226, render.Style{Size: 34, Color: c.Theme.Text, Bold: true})
	if spec.Kind == mode.MatchKind {
		text.About = p.remark()
	}
	ui.Paragraph(c, text.About, x, 264, quiet)

	options := spec.Options()
	for i, o := range options {
		stepper, shown := optionStepper(i), p.textOf(o)
		ui.Label(c, shown.label, x, render.Rect(stepper).MidY(), render.Start)
		stepper.Draw(c, shown.value, active && i == p.option)
	}
	if len(options) == 1 {
		quiet.Size = 15
		c.Text(p.remark(), x, 354, quiet)
	}
	c.Fill(render.Rect{X: x, Y: panelRanks.Y - 8, W: panelRanks.W, H: 1}, c.Theme.Line)

	if spec.Kind == mode.MatchKind {
		p.drawRecords(c)
		return
	}
	ranks := p.env.Store.Ranks(spec)
	p.env.DrawRanks(c, panelRanks, ranks, spec.Ranking, rank.Rank{})
	if len(ranks) > 0 {
		style := render.Style{Size: 13, Color: c.Theme.Quiet, Align: render.End}
		c.Text(p.env.Words.Menu.WatchRank, panelRanks.Right(), view.RankRow(panelRanks, -1).MidY(), style)
	}
}
