package widget

import (
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Wrap steps an index round a list of n.
func Wrap(i, step, n int) int { return ((i+step)%n + n) % n }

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
	s := render.Style{Size: SmallSize, Color: text, Bold: true, Align: render.Centre}
	for _, larger := range [...]struct{ size, height float64 }{{BodySize, 44}, {LargeSize, 50}} {
		tried := s
		tried.Size = larger.size
		if r.H >= larger.height && c.TextWidth(label, tried) <= r.W-2*layout.Pad {
			s = tried
		}
	}
	s.MaxWidth = r.W - min(layout.Gap, r.W/6)
	c.Text(label, r.MidX(), raise(c, r, fill), s)
}

// drawKeyButton draws a button with its key at its right end, if there is room for that.
func drawKeyButton(c *render.Canvas, command Command) {
	const padding, squeeze = 10, 0.86
	r := command.Area
	fill, text := buttonColors(c, command.Lit)
	y := raise(c, r, fill)
	key := render.Style{Size: TinySize, Color: render.Mix(text, fill, 0.15), Align: render.End}
	label := render.Style{Size: SmallSize, Color: text, Bold: true}
	room := r.W - 2*padding
	if beside := room - c.TextWidth(command.Key.Label, key) - layout.Hair; squeeze*c.TextWidth(command.Label, label) <= beside {
		c.Text(command.Key.Label, r.Right()-padding, y, key)
		room = beside
	}
	label.MaxWidth = room
	c.Text(command.Label, r.X+padding, y, label)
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
