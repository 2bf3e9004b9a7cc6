package widget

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

// At returns the area that lies so many places after the next one.
func (p Places) At(i int) render.Rect {
	for range i {
		p.Next()
	}
	return p.next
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

// raise draws the face of a button or a key, with a light edge on top and a dark one below. It returns the middle of the face.
func raise(c *render.Canvas, r render.Rect, fill render.Color) (y float64) {
	c.Fill(r, fill)
	if c.Theme.Flat {
		return r.MidY()
	}
	depth := min(max(r.H/11, 2), 4)
	c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: depth / 2}, render.Mix(fill, render.Hex(0xffffff), 0.22))
	c.Fill(render.Rect{X: r.X, Y: r.Bottom() - depth, W: r.W, H: depth}, render.Mix(fill, render.Hex(0), 0.42))
	return r.MidY() - depth/2
}

// buttonColors returns a button's fill and its text.
func buttonColors(c *render.Canvas, lit bool) (fill, text render.Color) {
	if lit {
		return c.Theme.Lit, c.Theme.LitText
	}
	return c.Theme.Line, c.Theme.Text
}

// DrawButton draws one button. The lit one is what Enter presses.
func DrawButton(c *render.Canvas, r render.Rect, label string, lit bool) {
	fill, text := buttonColors(c, lit)
	s := render.Style{Size: SmallSize, Color: text, Bold: true, Align: render.Centre, MaxWidth: r.W - 14}
	if r.H >= 44 {
		s.Size = BodySize
	}
	if r.H >= 50 && r.W > 150 || r.H >= 60 {
		s.Size = LargeSize
	}
	c.Text(label, r.MidX(), raise(c, r, fill), s)
}

// drawKeyButton draws a button with its key at its right end.
func drawKeyButton(c *render.Canvas, command Command) {
	r := command.Area
	fill, text := buttonColors(c, command.Lit)
	y := raise(c, r, fill)
	key := render.Style{Size: TinySize, Color: render.Mix(text, fill, 0.15), Align: render.End, MaxWidth: r.W / 2}
	keyWidth := c.Text(command.Key.Label, r.Right()-10, y, key)
	c.Text(command.Label, r.X+10, y, render.Style{Size: SmallSize, Color: text, Bold: true, MaxWidth: r.W - 26 - keyWidth})
}

// drawNoteButton draws a button with a second line under its label.
func drawNoteButton(c *render.Canvas, command Command) {
	r := command.Area
	fill, text := buttonColors(c, command.Lit)
	y := raise(c, r, fill)
	s := render.Style{Size: LargeSize, Color: text, Bold: true, Align: render.Centre, MaxWidth: r.W - 14}
	c.Text(command.Label, r.MidX(), y-10, s)
	s.Size, s.Bold = TinySize, false
	c.Text(command.Note, r.MidX(), y+14, s)
}
