package settings

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// controlsPage is a table of bindings: a row for each action, and a column for
// each of its keys and then its gamepad buttons.
type controlsPage struct {
	env   *screen.Env
	view  view
	table []boundAction
	about *string // in the catalogue

	column    int
	listening bool
	news      string // of the last clash
	newsRow   int
}

// boundAction is a row of the table.
type boundAction struct {
	action input.Action
	player int // 1 or 2; 0 for a lone player
}

// in returns the bindings that the row is one of.
func (b boundAction) in(s *settings.Settings) *input.Bindings {
	if b.player == 0 {
		return &s.Bindings
	}
	return &s.Seats[b.player-1]
}

func newControlsPage(env *screen.Env, in view) *controlsPage {
	p := &controlsPage{env: env, view: in, about: &env.Words.Settings.ControlsHelp}
	for a := range input.ActionCount {
		p.table = append(p.table, boundAction{action: a})
	}
	return p
}

// newSeatsPage returns the controls of two people in Versus.
func newSeatsPage(env *screen.Env, in view) *controlsPage {
	p := &controlsPage{env: env, view: in, about: &env.Words.Settings.SeatsHelp}
	for seat := range input.Seats {
		for a := range input.PieceActions {
			p.table = append(p.table, boundAction{action: a, player: seat + 1})
		}
	}
	return p
}

func (p *controlsPage) name(row int) string {
	bound, w := p.table[row], p.env.Words
	if bound.player == 0 {
		return w.Actions[bound.action.String()]
	}
	return fmt.Sprintf(w.Settings.SeatAction, bound.player, w.Actions[bound.action.String()])
}

func (p *controlsPage) bindings(row int) *input.Bindings {
	return p.table[row].in(&p.env.Settings.Settings)
}

func (p *controlsPage) controls(row int, d input.Device) []input.Control {
	return p.bindings(row).Controls(p.table[row].action, d)
}

func bindingColumns() int { return input.Keyboard.Most() + input.Gamepad.Most() }

func slotOf(column int) (d input.Device, slot int) {
	if column < input.Keyboard.Most() {
		return input.Keyboard, column
	}
	return input.Gamepad, column - input.Keyboard.Most()
}

func (p *controlsPage) rows() int { return len(p.table) }

// headHeight is the room for the names of the devices.
const headHeight = 30

// twoLines reports whether a row has its name over its controls.
func (p *controlsPage) twoLines() bool { return p.env.Page.W < 700 }

func (p *controlsPage) listed() (int, list) {
	panel, top := p.view()
	area := layout.Inset(layout.Bottom(panel, panel.H-headHeight), 1, layout.Hair)
	if p.twoLines() {
		return p.rows(), listIn(area, p.rows(), 54, 60, top)
	}
	return p.rows(), listIn(area, p.rows(), 26, 36, top)
}

func (p *controlsPage) rowArea(row int) render.Rect {
	_, l := p.listed()
	return l.row(row)
}

// rowParts returns where a row has its name, and its controls.
func (p *controlsPage) rowParts(row render.Rect) (name render.Rect, cells layout.Places) {
	room := layout.In(layout.Inset(row, layout.Gap, 2), 0)
	if p.twoLines() {
		name = room.CutTop(room.H / 2)
	} else {
		name = room.CutLeft(0.26 * room.W)
	}
	return name, layout.Row(room.Rect, layout.Hair, bindingColumns())
}

func (p *controlsPage) cell(row, column int) render.Rect {
	_, cells := p.rowParts(p.rowArea(row))
	return cells.At(column)
}

// eraser is the end of a cell, where a click empties it.
func eraser(cell render.Rect) render.Rect {
	return render.Rect{X: cell.Right() - 22, Y: cell.Y, W: 22, H: cell.H}
}

func (p *controlsPage) busy() bool { return p.listening }

func (p *controlsPage) needs() screen.Needs {
	return screen.Needs{Sleep: screen.Still, EveryKey: p.listening}
}

func (p *controlsPage) reset() {
	p.news = ""
	defaults := settings.Defaults()
	for row, bound := range p.table {
		*p.bindings(row) = *bound.in(&defaults)
	}
}

// update lets the focus follow the mouse across a row.
func (p *controlsPage) update(in *input.Frame, row int) {
	if row != p.newsRow {
		p.news = ""
	}
	for column := range bindingColumns() {
		if !p.listening && widget.Pointed(in, p.cell(row, column)) {
			p.column = column
		}
	}
}

func (p *controlsPage) commands(t *widget.Table, row int) {
	w := &p.env.Words.Hints
	if p.listening {
		t.Hint(t.Keys.EscapeLabel(), w.Cancel)
		t.Rest(func(in *input.Frame) { p.listen(in, row) })
		return
	}
	t.Step(t.Axis(input.Left, input.Right), "", func(by int) { p.column = widget.Wrap(p.column, by, bindingColumns()) })
	d, slot := slotOf(p.column)
	cell := p.cell(row, p.column)
	erased := slot < len(p.controls(row, d)) && widget.Clicked(t.In, eraser(cell))
	t.Add(widget.Command{Key: t.Nav(input.Confirm).Or(t.Click(cell)), Hint: w.Rebind, Off: erased}, func() {
		p.listening = true
		p.news = ""
	})
	t.Key(t.Nav(input.Erase).Or(widget.When(erased)), w.Clear, func() {
		t.In.StopRepeats()
		p.bindings(row).Unbind(p.table[row].action, d, slot)
	})
}

// listen binds the next control pressed. One of the other device gives up, so
// that nobody is left waiting for a device that they do not have.
func (p *controlsPage) listen(in *input.Frame, row int) {
	in.StopRepeats()
	control, pressed := in.FirstPressed()
	p.listening = !pressed && !in.Pointer.Pressed && !in.Away
	d, slot := slotOf(p.column)
	if !pressed || control.AlwaysPauses() || control.Device() != d {
		return
	}
	before, bound := p.env.Settings.Settings, p.table[row]
	p.bindings(row).Bind(bound.action, slot, control)
	// Two players share the keyboard, but each has a gamepad.
	if bound.player > 0 && d == input.Keyboard {
		p.env.Settings.Seats[input.Seats-bound.player].Reserve(input.ActionCount, control)
	}
	p.tellOfClash(&before, row, control)
}

// tellOfClash says which action has lost a control to a row, if one has.
func (p *controlsPage) tellOfClash(before *settings.Settings, row int, control input.Control) {
	w, d := &p.env.Words.Settings, control.Device()
	for i, loser := range p.table {
		left := len(p.controls(i, d))
		if i == row || left >= len(loser.in(before).Controls(loser.action, d)) {
			continue
		}
		p.newsRow = row
		p.news = fmt.Sprintf(w.Taken, p.env.Keys.Label(control), p.name(i), p.name(row))
		if left == 0 {
			p.news += " " + fmt.Sprintf(w.LeftWithout, p.name(i))
		}
	}
}

func (p *controlsPage) help(row int) string {
	w := &p.env.Words.Settings
	d, _ := slotOf(p.column)
	switch {
	case p.listening:
		return fmt.Sprintf([...]string{input.Keyboard: w.PressKey, input.Gamepad: w.PressButton}[d], p.name(row))
	case p.news != "" && row == p.newsRow:
		return p.news
	default:
		return *p.about
	}
}

func (p *controlsPage) draw(c *render.Canvas, focus int) {
	_, l := p.listed()
	for d, name := range [...]string{input.Keyboard: p.env.Words.Settings.Keyboard, input.Gamepad: p.env.Words.Settings.Gamepad} {
		widget.Label(c, name, p.cell(l.top, d*input.Keyboard.Most()).X, l.area.Y-headHeight/2, render.Start)
	}
	for row := l.top; row < l.top+l.inView; row++ {
		bound := p.table[row]
		color := c.Theme.Text
		if len(p.controls(row, input.Keyboard)) == 0 && bound.action != input.Pause && (bound.player == 0 || bound.action != input.TurnHalf) {
			color = c.Theme.Bad
		}
		name, _ := p.rowParts(l.row(row))
		drawRow(c, l.row(row), name, p.name(row), row == focus, color)
		for column := range bindingColumns() {
			p.drawCell(c, row, column, row == focus && column == p.column)
		}
	}
}

func (p *controlsPage) drawCell(c *render.Canvas, row, column int, focused bool) {
	d, slot := slotOf(column)
	r, controls := p.cell(row, column), p.controls(row, d)
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.Centre}
	switch {
	case focused && p.listening:
		widget.DrawButton(c, r, "?", true)
	case slot < len(controls):
		c.Fill(r, c.Theme.Line)
		label := layout.Inset(r, layout.Hair, 0)
		if focused {
			label.W -= eraser(r).W - layout.Tight
		}
		widget.Fitted(c, p.env.Keys.Label(controls[slot]), label, style)
		if focused {
			c.Text("×", eraser(r).MidX()+1, r.MidY(), style)
		}
	default:
		c.Fill(r, c.Theme.Backdrop)
	}
	if focused {
		c.Outline(r, 2, c.Theme.Accent)
	}
}
