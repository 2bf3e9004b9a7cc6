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

// Button is a label, where it is and what pressing it does.
type Button struct {
	Label string
	Do    func()
	Area  render.Rect
	Key   string // shown at its right end, if set
}

// Column places equal buttons one under another, from the first one's area.
func Column(first render.Rect, gap float64, buttons ...Button) []Button {
	for i := range buttons {
		buttons[i].Area = first
		first.Y += first.H + gap
	}
	return buttons
}

// Row shares an area between buttons, side by side.
func Row(area render.Rect, gap float64, buttons ...Button) []Button {
	area.W = (area.W+gap)/float64(len(buttons)) - gap
	for i := range buttons {
		buttons[i].Area = area
		area.X += area.W + gap
	}
	return buttons
}

// Buttons is a group of buttons. Any arrow key moves the focus through them.
type Buttons struct {
	Items []Button
	Focus int
}

// Update moves the focus, and presses the button that the player chose.
func (b *Buttons) Update(in *input.Frame) {
	if b.Choose(in) {
		b.Items[b.Focus].Do()
	}
}

// Choose moves the focus, and reports whether the player pressed that button.
func (b *Buttons) Choose(in *input.Frame) (pressed bool) {
	step := in.Axis(input.Up, input.Down) + in.Axis(input.Left, input.Right)
	if in.Nav(input.Switch) {
		step++
	}
	b.Focus = Wrap(b.Focus, step, len(b.Items))
	return b.Point(in) || in.Nav(input.Confirm)
}

// Point gives the focus to the button under the mouse, and reports a click on it.
func (b *Buttons) Point(in *input.Frame) (clicked bool) {
	for i, item := range b.Items {
		if Pointed(in, item.Area) {
			b.Focus, clicked = i, in.Pointer.Pressed
		}
	}
	return clicked
}

// Draw draws the buttons, and lights the focus if the keyboard is theirs.
func (b *Buttons) Draw(c *render.Canvas, active bool) {
	for i, item := range b.Items {
		r, lit := item.Area, active && i == b.Focus
		if item.Key == "" {
			DrawButton(c, r, item.Label, lit)
			continue
		}
		DrawButton(c, r, "", lit)
		label, key := render.Style{Size: 15, Color: c.Theme.Text}, render.Style{Size: 13, Color: render.Mix(c.Theme.Quiet, c.Theme.Text, 0.4), Align: render.End, MaxWidth: r.W / 2}
		if lit {
			label.Color, key.Color = c.Theme.Well, c.Theme.Well
		}
		label.MaxWidth = r.W - 26 - c.Text(item.Key, r.Right()-10, r.MidY(), key)
		c.Text(item.Label, r.X+10, r.MidY(), label)
	}
}
