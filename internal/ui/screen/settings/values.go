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
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// valuesPage is a list of settings, beside a board to try them on. Its last row is that board.
type valuesPage struct {
	env     *screen.Env
	view    view
	page    settings.Page
	values  []value
	compact bool // its numbers have no sliders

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

func newValuesPage(env *screen.Env, in view, page settings.Page) *valuesPage {
	p := &valuesPage{env: env, view: in, page: page, trial: trial{env: env, spec: mode.Zen.Default}}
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
		settings.QuickHandling(),
		{DAS: 100, ARR: 0, SoftDrop: fall.InstantDrop, DropGuard: 50},
	}
}

// presetRow sets all of a handling at once. One that is no preset shows as the player's own.
func (p *valuesPage) presetRow() value {
	all := presets()
	handling := &p.env.Settings.Handling[p.player-1]
	// A preset leaves what is on another page as it is.
	applied := func(preset fall.Handling) fall.Handling {
		h := *handling
		h.DAS, h.ARR, h.SoftDrop, h.DropGuard = preset.DAS, preset.ARR, preset.SoftDrop, preset.DropGuard
		return h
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

// parts returns the room for the rows, and for the board beside or under them.
func (p *valuesPage) parts() (rows, board render.Rect) {
	panel, _ := p.view()
	room := layout.In(layout.Inset(panel, 1, layout.Tight), 0)
	if p.env.Page.Tall {
		board = room.CutBottom(max(0.36*room.H, room.H-56*float64(len(p.values))))
	} else {
		board = room.CutRight(0.37 * room.W)
	}
	return room.Rect, layout.Inset(board, layout.Tight, 0)
}

func (p *valuesPage) listed() (int, list) {
	rows, _ := p.parts()
	_, top := p.view()
	return len(p.values), listIn(rows, len(p.values), 46, 58, top)
}

func (p *valuesPage) rowArea(row int) render.Rect {
	if p.isTrial(row) {
		_, board := p.parts()
		return board
	}
	_, l := p.listed()
	return l.row(row)
}

// rowParts returns where a row has its name and its value. A slider runs under the name.
func (p *valuesPage) rowParts(row int) (name render.Rect, value widget.Stepper, slider render.Rect) {
	room := layout.In(layout.Inset(p.rowArea(row), layout.Gap, 2), layout.Gap)
	value = widget.Stepper(room.CutRight(layout.Clamp(0.42*room.W, 190, 250)))
	if p.hasSlider(row) {
		room.Gap = 0
		slider = room.CutBottom(16)
	}
	return room.Rect, value, slider
}

func (p *valuesPage) stepper(row int) widget.Stepper {
	_, value, _ := p.rowParts(row)
	return value
}

func (p *valuesPage) busy() bool { return p.trial.playing || p.naming() != nil }

func (p *valuesPage) needs() screen.Needs {
	if p.trial.playing {
		return screen.Needs{Sleep: screen.Ticking, Live: true}
	}
	if p.naming() != nil {
		return screen.Needs{Sleep: screen.Still, Caret: render.Rect(p.stepper(0)), EveryKey: true}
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
		p.trial.update(in, p.rowArea(len(p.values)))
	}
	if name := p.naming(); name != nil {
		name.update(in)
	}
	if p.isTrial(row) || !p.values[row].isNumber() {
		return
	}
	v := p.values[row]
	_, _, track := p.rowParts(row)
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
		p.trial.commands(t, p.rowArea(row), p.player)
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
	if _, _, track := p.rowParts(row); p.hasSlider(row) {
		t.Target(track)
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
	_, l := p.listed()
	for row := l.top; row < l.top+l.inView; row++ {
		v := p.values[row]
		name, stepper, track := p.rowParts(row)
		inactive, color := v.inactive != nil && v.inactive(), c.Theme.Text
		if inactive {
			color = c.Theme.Quiet
		}
		drawRow(c, l.row(row), name, v.text(p.env.Words).Title, row == focus, color)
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
			if quiet := widget.Quiet(c, widget.TinySize); c.TextWidth(aside, quiet)+c.TextWidth(v.text(p.env.Words).Title, widget.Strong(c, widget.BodySize))+layout.Tight < name.W {
				widget.Line(c, aside, name, quiet.Aligned(render.End))
			}
			share := float64(v.Get()-v.Least) / float64(v.Most-v.Least)
			widget.Meter(c, render.Rect{X: track.X, Y: track.MidY() - 2, W: track.W, H: 4}, share, c.Theme.Accent)
			c.Fill(render.Rect{X: track.X + share*track.W - 3, Y: track.MidY() - 7, W: 6, H: 14}, c.Theme.Text)
		}
	}
	p.trial.draw(c, p.rowArea(len(p.values)), p.isTrial(focus))
}
