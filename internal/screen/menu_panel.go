package screen

import (
	"fmt"
	"strconv"
	"time"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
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
	store  *store.Store
	words  *words.Words
	routes menuRoutes
	now    func() time.Time

	mode   mode.ID
	option int // the one that the arrow keys change
}

// option is one line of the panel that the player can step through.
type option struct {
	label, hint, value string
	step               func(c *mode.Choice, by int)
}

func (p *modePanel) choice() mode.Choice { return p.store.Settings().Choices[p.mode] }

func (p *modePanel) variantText() words.Topic {
	return p.words.Modes[p.mode.Mode().Name].Variants[p.choice().Form().Name]
}

func (p *modePanel) options() (options []option) {
	m, w := p.mode.Mode(), p.words
	if len(m.Variants) > 1 {
		label, hint := w.Menu.Variant, w.Hints.Variant
		if p.mode == mode.Versus {
			label, hint = w.Versus.Opponent, w.Hints.Opponent
		}
		options = append(options, option{label, hint, p.variantText().Title, func(c *mode.Choice, by int) {
			c.Variant = ui.Wrap(c.Variant, by, len(m.Variants))
		}})
	}
	if m.TopLevel > 0 {
		options = append(options, option{w.Menu.StartLevel, w.Hints.Level, strconv.Itoa(p.choice().Level), func(c *mode.Choice, by int) {
			if m.OffersLevel(c.Level + by) {
				c.Level += by
			}
		}})
	}
	if p.mode == mode.Versus {
		options = append(options, option{w.Versus.FirstTo, w.Hints.Wins, strconv.Itoa(p.choice().Wins), func(c *mode.Choice, by int) {
			c.Wins = min(max(c.Wins+by, 1), mode.MostWins)
		}})
	}
	return options
}

func optionStepper(i int) ui.Stepper {
	return ui.Stepper{X: 648, Y: 298 + 40*float64(i), W: 170, H: 40}
}

// starter is a button that starts something, and the key that also does.
type starter struct {
	ui.Button
	nav  input.Nav
	hint string
}

// starters returns what Enter does, and then the other ways into the mode.
func (p *modePanel) starters() []starter {
	w := p.words
	via := func(label string, route func(mode.Choice)) ui.Button {
		return ui.Button{Label: label, Do: func() {
			p.store.ChangeSettings(func(s *store.Settings) { s.Mode = p.mode })
			route(p.choice())
		}}
	}
	all := []starter{{via(w.Menu.Play, p.routes.play), input.Confirm, w.Hints.Play}}
	if saved, ok := p.store.Saved(store.SlotFor(p.choice())); ok {
		soFar := words.RoughClock(saved.Time)
		if p.mode.Mode().Ranking == mode.ByScore {
			soFar = words.Number(saved.Score)
		}
		all = []starter{
			{via(w.Menu.Continue+" · "+soFar, func(mode.Choice) { p.routes.resume(saved) }), input.Confirm, w.Hints.Continue},
			{via(w.Menu.NewGame, p.routes.play), input.NewGame, w.Hints.NewGame},
		}
	}
	if p.mode != mode.Puzzle && p.choice().Form().Name != mode.FriendVariant {
		all = append(all, starter{via(w.Bot.Watch, p.routes.spectate), input.WatchBot, w.Hints.WatchBot})
	}
	const gap, otherWidth = 8, 116
	area := panelButtons
	area.W -= (otherWidth + gap) * float64(len(all)-1)
	for i := range all {
		all[i].Area = area
		area.X, area.W = area.Right()+gap, otherWidth
	}
	return all
}

func (p *modePanel) update(in *input.Frame) {
	options := p.options()
	if in.Nav(input.Switch) && len(options) > 0 {
		p.option = ui.Wrap(p.option, 1, len(options))
	}
	for i, o := range options {
		by := optionStepper(i).Clicked(in)
		if by != 0 {
			p.option = i
		} else if i == p.option {
			by = in.Axis(input.Left, input.Right)
		}
		p.store.ChangeSettings(func(s *store.Settings) { o.step(&s.Choices[p.mode], by) })
	}
	if strength := recordAt(in, panelRanks); strength > 0 && p.mode == mode.Versus {
		p.store.ChangeSettings(func(s *store.Settings) { s.Choices[p.mode].Variant = strength - 1 })
	}
	digit, _ := in.Digit()
	for i, rank := range p.store.Ranks(p.choice()) {
		if digit == i+1 || ui.Clicked(in, rankRow(panelRanks, i)) {
			p.routes.watch(string(rank.ID) + replay.Extension)
			return
		}
	}
	for _, b := range p.starters() {
		if ui.Clicked(in, b.Area) || in.Nav(b.nav) {
			b.Do()
			return
		}
	}
}

func (p *modePanel) hints(keys *input.Keymap) (hints []ui.Hint) {
	if options := p.options(); len(options) > 0 {
		hints = append(hints, ui.Hint{Key: keys.NavLabel(input.Left, input.Right), Does: options[p.option].hint})
		if next := ui.Wrap(p.option, 1, len(options)); next != p.option {
			hints = append(hints, ui.Hint{Key: keys.NavLabel(input.Switch), Does: options[next].hint})
		}
	}
	for _, b := range p.starters() {
		hints = append(hints, ui.Hint{Key: keys.NavLabel(b.nav), Does: b.hint})
	}
	return hints
}

// remark describes the variant, unless its saved game is not what that leads one to expect.
func (p *modePanel) remark() string {
	switch saved, ok := p.store.Saved(store.SlotFor(p.choice())); {
	case ok && p.choice().Form().Daily && saved.Seed() != mode.DailySeed(p.now()):
		return fmt.Sprintf(p.words.Menu.SavedOn, mode.DailyDate(saved.Seed()))
	case ok && saved.Unranked != "":
		return p.words.Menu.SavedUnranked
	default:
		return p.variantText().About
	}
}

func (p *modePanel) draw(c *render.Canvas, active bool) {
	x, text, options := panelRanks.X, p.words.Modes[p.mode.Mode().Name], p.options()
	quiet := render.Style{Size: 16, Color: c.Theme.Quiet, MaxWidth: panelRanks.W}
	c.Fill(menuPanel, c.Theme.Panel)
	c.Text(text.Title, x, 226, render.Style{Size: 34, Color: c.Theme.Text, Bold: true})
	if p.mode == mode.Versus {
		text.About = p.remark()
	}
	ui.Paragraph(c, text.About, x, 264, quiet)

	for i, o := range options {
		stepper := optionStepper(i)
		ui.Label(c, o.label, x, render.Rect(stepper).MidY(), render.Start)
		stepper.Draw(c, o.value, active && i == p.option)
	}
	if len(options) == 1 {
		quiet.Size = 15
		c.Text(p.remark(), x, 354, quiet)
	}
	c.Fill(render.Rect{X: x, Y: panelRanks.Y - 8, W: panelRanks.W, H: 1}, c.Theme.Line)

	if board := (scoreboard{store: p.store, words: p.words, choice: p.choice()}); p.mode == mode.Versus {
		board.drawRecords(c, panelRanks)
	} else {
		board.draw(c, panelRanks, "")
	}
	if len(p.store.Ranks(p.choice())) > 0 {
		c.Text(p.words.Menu.WatchRank, panelRanks.Right(), rankRow(panelRanks, -1).MidY(), render.Style{Size: 13, Color: c.Theme.Quiet, Align: render.End})
	}
	for i, b := range p.starters() {
		ui.DrawButton(c, b.Area, b.Label, active && i == 0)
	}
}
