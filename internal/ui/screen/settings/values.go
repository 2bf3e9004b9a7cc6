package settings

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// valuesPage is a list of settings, beside a board to try them on. Its last row is that board.
type valuesPage struct {
	env     *screen.Env
	page    settings.Page
	values  []value
	compact bool // its numbers have no sliders, so that more rows fit

	player int // whose handling it shows: 1 or 2
	typed  typedNumber
	drag   widget.Drag
	trial  trial
}

// value is a row of the page.
type value struct {
	settings.Row
	text     func(*words.Words) words.Option
	reset    func()
	name     *nameField  // if it is text, in place of Row
	inactive func() bool // if another row can leave it with no effect
}

func (v value) isNumber() bool { return v.Stride > 0 }

func (p *valuesPage) hasSlider(row int) bool { return p.values[row].isNumber() && !p.compact }

// naming returns the text field that has the keyboard, or nil.
func (p *valuesPage) naming() *nameField {
	if name := p.values[0].name; name != nil && name.editing {
		return name
	}
	return nil
}

func newValuesPage(env *screen.Env, page settings.Page) *valuesPage {
	p := &valuesPage{env: env, page: page, trial: trial{env: env, spec: mode.Zen.Default}}
	if page == settings.GeneralPage || page == settings.DisplayPage {
		// The gallery shows this board, so a test sees any mistake in it.
		p.trial.board, _ = game.ParseGrid(everyColour)
	}
	p.showPlayer(1)
	p.trial.deal(p.player)
	return p
}

// showPlayer lists one player's own settings, the row that chooses the player, and then the rest.
func (p *valuesPage) showPlayer(player int) {
	p.player = player
	var own, shared []value
	for _, s := range p.env.Settings.Page(p.page) {
		row := value{Row: s.Row, text: s.Text, reset: s.Reset}
		switch s.Player {
		case player:
			own = append(own, row)
		case 0:
			shared = append(shared, row)
		}
	}
	if len(own) > 0 {
		own = append(own, p.playerRow())
	}
	if p.page == settings.HandlingPage {
		own = slices.Insert(own, 0, p.presetRow())
	}
	p.values = slices.Concat(own, shared)
}

// presets are handlings from the slowest to the fastest. The second is the default.
func presets() []fall.Handling {
	return []fall.Handling{
		{DAS: 250, ARR: 67, SoftDrop: 8, DropGuard: 200},
		fall.DefaultHandling(),
		{DAS: 125, ARR: 16, SoftDrop: 30, DropGuard: 100},
		{DAS: 100, ARR: 0, SoftDrop: fall.InstantDrop, DropGuard: 50},
	}
}

// presetRow sets all of a handling at once. One that is no preset shows as the player's own.
func (p *valuesPage) presetRow() value {
	all := presets()
	handling := &p.env.Settings.Handling[p.player-1]
	// A preset leaves what is on another page as it is.
	applied := func(preset fall.Handling) fall.Handling {
		preset.DASCut, preset.NoEarlyTurn, preset.NoEarlyHold = handling.DASCut, handling.NoEarlyTurn, handling.NoEarlyHold
		return preset
	}
	row := settings.Row{Most: len(all) - 1, Set: func(n int) { *handling = applied(all[n]) }}
	row.Get = func() int {
		return slices.IndexFunc(all, func(h fall.Handling) bool { return applied(h) == *handling })
	}
	row.Spell = func(n int, w *words.Words) (string, string) {
		return w.Settings.Presets[widget.Wrap(n, 0, len(w.Settings.Presets))], ""
	}
	return value{Row: row, text: func(w *words.Words) words.Option { return w.Settings.Preset }, reset: func() {}}
}

func (p *valuesPage) playerRow() value {
	spell := func(player int, w *words.Words) (string, string) {
		if player == 1 {
			return w.Versus.You, ""
		}
		return fmt.Sprintf(w.Versus.Player, player), ""
	}
	return value{
		Row:   settings.Row{Least: 1, Most: input.Seats, Get: func() int { return p.player }, Set: p.showPlayer, Spell: spell},
		text:  func(w *words.Words) words.Option { return w.Settings.Whose },
		reset: func() {},
	}
}

func (p *valuesPage) rows() int { return len(p.values) + 1 }

func (p *valuesPage) isTrial(row int) bool { return row == len(p.values) }

func (p *valuesPage) rowArea(row int) render.Rect {
	if p.isTrial(row) {
		return trialArea()
	}
	r := render.Rect{X: settingsPanel.X, Y: settingsPanel.Y + 12, W: 480}
	for i := range row + 1 {
		r.Y = r.Bottom()
		r.H = 47
		if p.hasSlider(i) {
			r.H = 70
		}
	}
	return r
}

func (p *valuesPage) stepper(row int) widget.Stepper {
	r := p.rowArea(row)
	if !p.hasSlider(row) {
		return widget.Stepper{X: r.Right() - 236, Y: r.Y + 3, W: 230, H: 41}
	}
	return widget.Stepper{X: r.Right() - 156, Y: r.Y + 3, W: 150, H: 41}
}

// slider returns what a number's slider answers to; its track is the middle.
func (p *valuesPage) slider(row int) render.Rect {
	r := p.rowArea(row)
	return render.Rect{X: r.X + 20, Y: r.Y + 44, W: r.W - 40, H: 20}
}

func (p *valuesPage) busy() bool { return p.trial.playing || p.naming() != nil }

// needs plays the music on the page that has its volume, so that it can be set by ear.
func (p *valuesPage) needs() screen.Needs {
	if p.trial.playing {
		return screen.Needs{Sleep: screen.Ticking, Live: true}
	}
	if name := p.naming(); name != nil {
		return screen.Needs{Sleep: screen.Still, Caret: name.field.Area, EveryKey: true}
	}
	return screen.Needs{Sleep: screen.Still}
}

func (p *valuesPage) reset() {
	for _, v := range p.values {
		v.reset()
	}
}

// update plays the trial, or follows the digits and the drag of a slider.
func (p *valuesPage) update(in *input.Frame, row int) {
	if p.trial.playing {
		p.trial.update(in)
	}
	if name := p.naming(); name != nil {
		name.update(in)
	}
	if p.isTrial(row) || !p.values[row].isNumber() {
		return
	}
	v, track := p.values[row], p.slider(row)
	typed := p.typed.update(in, row, v.Get())
	if typed {
		v.Set(p.typed.before)
		if meant, _ := p.typed.meant(v.Row); !p.refused(row) {
			v.Set(meant)
		}
	}
	if p.hasSlider(row) && p.drag.Follow(in, track) {
		share := (in.Pointer.X - track.X) / track.W
		v.Set(min(max(v.Least+int(math.Round(share*float64(v.Most-v.Least))), v.Least), v.Most))
	}
}

// refused reports whether the digits typed into a row are outside its range.
func (p *valuesPage) refused(row int) bool {
	v := p.values[row]
	meant, _ := p.typed.meant(v.Row)
	return p.typed.isFor(row) && (meant < v.Least || meant > v.Most)
}

func (p *valuesPage) commands(t *widget.Table, row int) {
	if p.isTrial(row) {
		p.trial.commands(t, p.player)
		return
	}
	v, w := p.values[row], &p.env.Words.Hints
	if v.name != nil {
		v.name.commands(t, render.Rect(p.stepper(row)), p.env.Words)
		return
	}
	change := t.Axis(input.Left, input.Right).Or(t.Arrows(p.stepper(row)))
	if !v.isNumber() {
		change = change.Or(t.Nav(input.Confirm)).Or(t.Click(render.Rect(p.stepper(row))))
		t.Step(change, w.Change, func(by int) { v.Set(v.Least + widget.Wrap(v.Get()-v.Least, by, v.Most-v.Least+1)) })
		return
	}
	t.Step(change, w.Change, func(by int) { v.Set(min(max(v.Get()+by*v.Stride, v.Least), v.Most)) })
	if p.hasSlider(row) {
		t.Target(p.slider(row))
	}
	if t.Keys.Shown == input.Keyboard {
		t.Hint("0–9", w.Type)
	}
}

func (p *valuesPage) help(row int) string {
	w := p.env.Words
	if p.isTrial(row) {
		return w.Settings.TryHelp
	}
	v := p.values[row]
	meant, inFrames := p.typed.meant(v.Row)
	switch {
	case !p.typed.isFor(row):
		return v.text(w).About
	case p.refused(row):
		return fmt.Sprintf(w.Settings.Range, meant, v.Least, v.Most)
	case inFrames:
		return fmt.Sprintf(w.Settings.FramesAre, strings.TrimSuffix(p.typed.text(), "."), meant)
	case v.IsTime:
		return fmt.Sprintf(w.Settings.OrFrames, meant)
	case p.typed.hasPoint:
		return w.Settings.WholeNumbers
	default:
		return v.text(w).About
	}
}

func (p *valuesPage) draw(c *render.Canvas, focus int) {
	for row, v := range p.values {
		stepper := p.stepper(row)
		y := render.Rect(stepper).MidY()
		inactive, color := v.inactive != nil && v.inactive(), c.Theme.Text
		if inactive {
			color = c.Theme.Quiet
		}
		drawRow(c, p.rowArea(row), y, v.text(p.env.Words).Title, row == focus, color)
		if v.name != nil {
			v.name.draw(c, render.Rect(stepper))
			continue
		}
		shown, aside := v.Spell(v.Get(), p.env.Words)
		if inactive {
			stepper.DrawInactive(c, shown)
			continue
		}
		stepper.Draw(c, shown, row == focus)
		if p.hasSlider(row) {
			c.Text(aside, stepper.X-4, y, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, Align: render.End, MaxWidth: 104})
			track, share := p.slider(row), float64(v.Get()-v.Least)/float64(v.Most-v.Least)
			widget.Meter(c, render.Rect{X: track.X, Y: track.MidY() - 2, W: track.W, H: 4}, share, c.Theme.Accent)
			c.Fill(render.Rect{X: track.X + share*track.W - 3, Y: track.MidY() - 7, W: 6, H: 14}, c.Theme.Text)
		}
	}
	p.trial.draw(c, p.isTrial(focus))
}
