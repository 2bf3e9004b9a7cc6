package widget

import (
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Stepper is a value between two arrows, which fills the rectangle.
type Stepper render.Rect

const arrowWidth = 32

func (s Stepper) arrows() (less, more render.Rect) {
	less = render.Rect{X: s.X, Y: s.Y, W: arrowWidth, H: s.H}
	more = less
	more.X += s.W - arrowWidth
	return less, more
}

// Draw draws the value on a field between two small buttons. They are lit when the arrow keys change it.
func (s Stepper) Draw(c *render.Canvas, value string, lit bool) {
	less, more := s.arrows()
	c.Fill(layout.Centred(render.Rect(s), s.W-layout.Hair, 32), c.Theme.Well)
	for i, r := range [...]render.Rect{less, more} {
		r = layout.Grown(r, -max(r.H-32, 0)/2)
		r.X, r.W = r.MidX()-14, 28
		y := raise(c, r, c.Theme.Line)
		if lit {
			c.Outline(r, 2, c.Theme.Accent)
		}
		// These arrows sit at the height of small letters.
		c.Text([...]string{"‹", "›"}[i], r.MidX(), y-2, render.Style{Size: LargeSize, Color: c.Theme.Text, Bold: true, Align: render.Centre})
	}
	Fitted(c, value, layout.Inset(render.Rect(s), arrowWidth, 0), Strong(c, BodySize).Aligned(render.Centre))
}

// DrawInactive draws a value that has no effect at present: quiet, and with no buttons.
func (s Stepper) DrawInactive(c *render.Canvas, value string) {
	r := render.Rect(s)
	c.Text(value, r.MidX(), r.MidY(), render.Style{Size: BodySize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: s.W - 2*arrowWidth - 6})
}
