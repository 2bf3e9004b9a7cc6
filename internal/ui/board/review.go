package board

import (
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// GradeColor returns the colour of a grade.
func GradeColor(c *render.Canvas, g coach.Grade) render.Color {
	t := &c.Theme
	return [...]render.Color{t.Good, t.Quiet, t.Gold, render.Mix(t.Gold, t.Bad, 0.6), t.Bad}[g]
}

// DrawReviewProgress fills an area with how far a review has got.
func (k *Kit) DrawReviewProgress(c *render.Canvas, area render.Rect, share float64) {
	widget.Panel(c, area)
	c.Text(k.Words.Review.Reviewing, area.MidX(), area.MidY()-12, render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, Align: render.Centre})
	widget.Meter(c, render.Rect{X: area.MidX() - 120, Y: area.MidY() + 12, W: 240, H: 6}, share, c.Theme.Accent)
}
