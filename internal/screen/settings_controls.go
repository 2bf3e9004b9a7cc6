package screen

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// controlsPage is a table of bindings: a row for each action, and a column for
// each of its keys and then its gamepad buttons.
type controlsPage struct {
	store *store.Store
	keys  *input.Keymap
	words *words.Words

	table    []boundAction
	defaults func(*store.Settings)
	about    string

	column    int
	listening bool
	news      string // of the last clash
	newsRow   int
}

// boundAction is a row of the table.
type boundAction struct {
	name     string
	action   input.Action
	bindings func(*store.Settings) *input.Bindings
	seat     int // 0 for a lone player
}

func newControlsPage(data *store.Store, keys *input.Keymap, w *words.Words) *controlsPage {
	p := &controlsPage{store: data, keys: keys, words: w, about: w.Settings.ControlsHelp, defaults: func(s *store.Settings) { s.Bindings = input.DefaultBindings() }}
	for a := range input.ActionCount {
		p.table = append(p.table, boundAction{w.Actions[a.String()], a, func(s *store.Settings) *input.Bindings { return &s.Bindings }, 0})
	}
	return p
}

// newSeatsPage is the controls of two people in Versus.
func newSeatsPage(data *store.Store, keys *input.Keymap, w *words.Words) *controlsPage {
	p := &controlsPage{store: data, keys: keys, words: w, about: w.Settings.SeatsHelp, defaults: func(s *store.Settings) { s.Seats = input.SeatBindings() }}
	for seat := range input.Seats {
		for a := range input.PieceActions {
			name := fmt.Sprintf(w.Settings.SeatAction, seat+1, w.Actions[a.String()])
			p.table = append(p.table, boundAction{name, a, func(s *store.Settings) *input.Bindings { return &s.Seats[seat] }, seat + 1})
		}
	}
	return p
}

func (p *controlsPage) controls(row int, d input.Device) []input.Control {
	settings := p.store.Settings()
	return p.table[row].bindings(&settings).Controls(p.table[row].action, d)
}

func bindingColumns() int { return input.Keyboard.Most() + input.Gamepad.Most() }

func slotOf(column int) (d input.Device, slot int) {
	if column < input.Keyboard.Most() {
		return input.Keyboard, column
	}
	return input.Gamepad, column - input.Keyboard.Most()
}

func (p *controlsPage) rows() int { return len(p.table) }

func (p *controlsPage) rowArea(row int) render.Rect {
	return render.Rect{X: settingsPanel.X, Y: settingsPanel.Y + 40 + 26*float64(row), W: settingsPanel.W, H: 26}
}

func (p *controlsPage) cell(row, column int) render.Rect {
	d, _ := slotOf(column)
	return render.Rect{X: settingsPanel.X + 204 + 110*float64(column) + 18*float64(d), Y: p.rowArea(row).Y + 2, W: 104, H: 22}
}

// eraser is the end of a cell, where a click empties it.
func eraser(cell render.Rect) render.Rect {
	return render.Rect{X: cell.Right() - 22, Y: cell.Y, W: 22, H: cell.H}
}

func (p *controlsPage) busy() (Needs, bool) { return Needs{Sleep: still, EveryKey: true}, p.listening }

func (p *controlsPage) reset() {
	p.news = ""
	p.store.ChangeSettings(p.defaults)
}

func (p *controlsPage) update(in *input.Frame, row int) {
	if p.listening {
		p.listen(in, row)
		return
	}
	if row != p.newsRow {
		p.news = ""
	}
	p.column = ui.Wrap(p.column, in.Axis(input.Left, input.Right), bindingColumns())
	for column := range bindingColumns() {
		if ui.Pointed(in, p.cell(row, column)) {
			p.column = column
		}
	}
	d, slot := slotOf(p.column)
	cell, filled := p.cell(row, p.column), slot < len(p.controls(row, d))
	switch {
	case in.Nav(input.Erase) || filled && ui.Clicked(in, eraser(cell)):
		in.StopRepeats()
		p.store.ChangeSettings(func(s *store.Settings) { p.table[row].bindings(s).Unbind(p.table[row].action, d, slot) })
	case in.Nav(input.Confirm) || ui.Clicked(in, cell):
		p.listening, p.news = true, ""
	}
}

// listen binds the next control pressed. One of the other device gives up, so
// that nobody is left waiting for a device that they do not have.
func (p *controlsPage) listen(in *input.Frame, row int) {
	control, pressed := in.FirstPressed()
	p.listening = !pressed && !in.Pointer.Pressed && !in.Away
	d, slot := slotOf(p.column)
	if in.StopRepeats(); !pressed || control.AlwaysPauses() || control.Device() != d {
		return
	}
	w, bound := &p.words.Settings, p.table[row]
	p.store.ChangeSettings(func(s *store.Settings) {
		before := *s
		bound.bindings(s).Bind(bound.action, slot, control)
		// Two players share the keyboard, but each has a gamepad.
		if bound.seat > 0 && d == input.Keyboard {
			s.Seats[input.Seats-bound.seat].Reserve(input.ActionCount, control)
		}
		for i, loser := range p.table {
			if left := len(loser.bindings(s).Controls(loser.action, d)); i != row && left < len(loser.bindings(&before).Controls(loser.action, d)) {
				if p.news, p.newsRow = fmt.Sprintf(w.Taken, p.keys.Label(control), loser.name, bound.name), row; left == 0 {
					p.news += " " + fmt.Sprintf(w.LeftWithout, loser.name)
				}
			}
		}
	})
}

func (p *controlsPage) help(row int) string {
	w := &p.words.Settings
	switch d, _ := slotOf(p.column); {
	case p.listening:
		return fmt.Sprintf([...]string{input.Keyboard: w.PressKey, input.Gamepad: w.PressButton}[d], p.table[row].name)
	case p.news != "":
		return p.news
	default:
		return p.about
	}
}

func (p *controlsPage) hints(int) []ui.Hint {
	w := &p.words.Hints
	if p.listening {
		return []ui.Hint{{Key: p.keys.EscapeLabel(), Does: w.Cancel}}
	}
	return []ui.Hint{{Key: p.keys.NavLabel(input.Confirm), Does: w.Rebind}, {Key: p.keys.NavLabel(input.Erase), Does: w.Clear}}
}

func (p *controlsPage) draw(c *render.Canvas, focus int) {
	heading := settingsPanel.Y + 24
	ui.Label(c, p.words.Settings.Keyboard, p.cell(0, 0).X, heading, render.Start)
	ui.Label(c, p.words.Settings.Gamepad, p.cell(0, input.Keyboard.Most()).X, heading, render.Start)
	for row, bound := range p.table {
		color := c.Theme.Text
		if len(p.controls(row, input.Keyboard)) == 0 && bound.action != input.Pause && (bound.seat == 0 || bound.action != input.TurnHalf) {
			color = c.Theme.Bad
		}
		drawRow(c, p.rowArea(row), p.rowArea(row).MidY(), bound.name, row == focus, color)
		for column := range bindingColumns() {
			p.drawCell(c, row, column, row == focus && column == p.column)
		}
	}
}

func (p *controlsPage) drawCell(c *render.Canvas, row, column int, focused bool) {
	d, slot := slotOf(column)
	r, controls := p.cell(row, column), p.controls(row, d)
	style := render.Style{Size: 14, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: r.W - 30}
	switch {
	case focused && p.listening:
		ui.DrawButton(c, r, "?", true)
	case slot < len(controls):
		c.Fill(r, c.Theme.Line)
		c.Text(p.keys.Label(controls[slot]), r.MidX(), r.MidY(), style)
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
