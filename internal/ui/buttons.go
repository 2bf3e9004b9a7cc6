package ui

import "blockfall/render"

// Wrap steps an index round a list of n.
func Wrap(i, step, n int) int { return ((i+step)%n + n) % n }

// Places hands out the areas of equal buttons, one after another.
type Places struct {
	next   render.Rect
	dx, dy float64
}

// Column places buttons one under another, from the first one's area.
func Column(first render.Rect, gap float64) Places { return Places{next: first, dy: first.H + gap} }

// Row shares an area between so many buttons, side by side.
func Row(area render.Rect, gap float64, count int) Places {
	area.W = (area.W+gap)/float64(count) - gap
	return Places{next: area, dx: area.W + gap}
}

// Next returns the next button's area.
func (p *Places) Next() render.Rect {
	area := p.next
	p.next.X += p.dx
	p.next.Y += p.dy
	return area
}

// Twice is a button that takes a second press, because it throws something away.
type Twice struct{ Armed bool }

// Press arms the button or, if it is armed, calls do.
func (t *Twice) Press(do func()) {
	t.Armed = !t.Armed
	if !t.Armed {
		do()
	}
}

// Label returns the words for the first press or for the second.
func (t Twice) Label(first, again string) string {
	if t.Armed {
		return again
	}
	return first
}

// DrawButton draws one button. The lit one is what Enter presses.
func DrawButton(c *render.Canvas, r render.Rect, label string, lit bool) {
	fill := c.Theme.Line
	s := render.Style{Size: min(r.H*0.44, 20), Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 16}
	if lit {
		fill = c.Theme.Accent
		s.Color, s.Bold = c.Theme.Well, true
	}
	c.Fill(r, fill)
	c.Text(label, r.MidX(), r.MidY(), s)
}

// drawKeyButton draws a button with its key at its right end.
func drawKeyButton(c *render.Canvas, command Command) {
	r := command.Area
	DrawButton(c, r, "", command.Lit)
	label := render.Style{Size: 15, Color: c.Theme.Text}
	key := render.Style{Size: 13, Color: render.Mix(c.Theme.Quiet, c.Theme.Text, 0.4), Align: render.End, MaxWidth: r.W / 2}
	if command.Lit {
		label.Color, key.Color = c.Theme.Well, c.Theme.Well
	}
	keyWidth := c.Text(command.Key.Label, r.Right()-10, r.MidY(), key)
	label.MaxWidth = r.W - 26 - keyWidth
	c.Text(command.Label, r.X+10, r.MidY(), label)
}
