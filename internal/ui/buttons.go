package ui

import (
	"blockfall/input"
	"blockfall/render"
)

// Clicked reports a press of the mouse inside r.
func Clicked(in *input.Frame, r render.Rect) bool {
	return in.Pointer.Pressed && r.Contains(in.Pointer.X, in.Pointer.Y)
}

// Pointed reports that the mouse moved or was pressed inside r. A mouse at rest
// leaves the choice to the keyboard.
func Pointed(in *input.Frame, r render.Rect) bool {
	return (in.Pointer.Moved || in.Pointer.Pressed) && r.Contains(in.Pointer.X, in.Pointer.Y)
}

// Wrap steps an index round a list of n.
func Wrap(i, step, n int) int { return ((i+step)%n + n) % n }

// DrawButton draws one button. The lit one is what Enter presses.
func DrawButton(c *render.Canvas, r render.Rect, label string, lit bool) {
	fill, s := c.Theme.Line, render.Style{Size: min(r.H*0.44, 20), Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 16}
	if lit {
		fill, s.Color, s.Bold = c.Theme.Accent, c.Theme.Well, true
	}
	c.Fill(r, fill)
	c.Text(label, r.MidX(), r.MidY(), s)
}

// Button is a label and what pressing it does.
type Button struct {
	Label string
	Do    func()
}

// Buttons is a column or a row of equal buttons, one of which has the focus.
type Buttons struct {
	Items []Button
	First render.Rect // where the first one is
	Gap   float64
	InRow bool
	Focus int
}

func (b *Buttons) place(i int) render.Rect {
	r := b.First
	if b.InRow {
		r.X += float64(i) * (r.W + b.Gap)
	} else {
		r.Y += float64(i) * (r.H + b.Gap)
	}
	return r
}

// Bottom returns the lower edge of the last button.
func (b *Buttons) Bottom() float64 { return b.place(len(b.Items) - 1).Bottom() }

// Update moves the focus, and presses the button that the player chose.
func (b *Buttons) Update(in *input.Frame) {
	step := in.Axis(input.Up, input.Down)
	if b.InRow {
		step = in.Axis(input.Left, input.Right)
	}
	if in.Nav(input.Switch) {
		step++
	}
	b.Focus = Wrap(b.Focus, step, len(b.Items))
	pressed := in.Nav(input.Confirm)
	for i := range b.Items {
		if Pointed(in, b.place(i)) {
			b.Focus, pressed = i, pressed || in.Pointer.Pressed
		}
	}
	if pressed {
		b.Items[b.Focus].Do()
	}
}

// Draw draws the buttons.
func (b *Buttons) Draw(c *render.Canvas) {
	for i, item := range b.Items {
		DrawButton(c, b.place(i), item.Label, i == b.Focus)
	}
}
