package ui

import (
	"blockfall/input"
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

// Clicked returns -1, 0 or 1 for a click on an arrow.
func (s Stepper) Clicked(in *input.Frame) int {
	less, more := s.arrows()
	switch {
	case Clicked(in, less):
		return -1
	case Clicked(in, more):
		return 1
	default:
		return 0
	}
}

// Draw draws the value. Its arrows are lit when the arrow keys change it.
func (s Stepper) Draw(c *render.Canvas, value string, lit bool) {
	less, more := s.arrows()
	arrow := render.Style{Size: 26, Color: c.Theme.Quiet, Bold: true, Align: render.Centre}
	if lit {
		arrow.Color = c.Theme.Accent
	}
	// These arrows sit at the height of small letters.
	c.Text("‹", less.MidX(), less.MidY()-2, arrow)
	c.Text("›", more.MidX(), more.MidY()-2, arrow)
	c.Text(value, s.X+s.W/2, less.MidY(), render.Style{
		Size: 18, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: s.W - 2*arrowWidth,
	})
}
