package board

import (
	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Mark is a placement to show on a board, inside a line of some colour.
type Mark struct {
	moves.Placement
	Color  render.Color
	Legend string
	Solid  bool // it is drawn as blocks, so that colour alone never tells two apart
}

// Draw draws the mark in the colour of its piece.
func (m Mark) Draw(c *render.Canvas, l render.Lattice) {
	piece := m.Piece()
	m.draw(c, l, piece.Shape(), piece.At, m.Footprint())
}

// DrawLegend draws a sample of the mark and what it means, in an area.
func (m Mark) DrawLegend(c *render.Canvas, area render.Rect) {
	room := layout.In(area, layout.Hair)
	sample := room.CutLeft(min(area.W/5, 18))
	m.draw(c, c.Lattice(sample.MidX(), sample.MidY(), sample.W-2, game.Point{X: 1, Y: 1}), 1, game.Point{}, moves.Board{1})
	widget.Beside(c, m.Legend, room.Rect, widget.Quiet(c, widget.TinySize))
}

func (m Mark) draw(c *render.Canvas, l render.Lattice, shape game.Shape, at game.Point, cells moves.Board) {
	paint := c.Theme.Paint(m.Kind)
	if m.Solid {
		l.Shape(shape, at, paint)
	} else {
		l.Ghost(shape, at, paint.Color)
	}
	drawEdges(l, &cells, m.Color)
}

// MarksOf returns the placement that a verdict is about and, if that is to be shown, the better one.
func (k *Kit) MarksOf(c *render.Canvas, v *coach.Verdict, showBetter bool) []Mark {
	marks := []Mark{{Placement: v.Played, Color: GradeColor(c, v.Grade), Legend: k.Words.Review.Yours, Solid: true}}
	// Praise does not come with a better place.
	if showBetter && v.IsGraded() && v.Better != v.Played && v.Feat == "" && v.Opener == "" {
		marks = append(marks, Mark{Placement: v.Better, Color: c.Theme.Good, Legend: k.Words.Review.Suggested})
	}
	return marks
}
