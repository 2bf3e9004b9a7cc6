package review

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// mark is a placement to show on a scene's board.
type mark struct {
	moves.Placement
	color  render.Color
	legend string
	solid  bool // it is drawn as blocks, so that colour alone never tells the two apart
}

// draw draws a shape in the colour of the mark's piece, with a line of the mark's colour round it.
func (m mark) draw(c *render.Canvas, l render.Lattice, shape game.Shape, at game.Point) {
	paint := c.Theme.Paint(m.Piece().Kind)
	if m.solid {
		l.Shape(shape, at, paint)
	} else {
		l.Ghost(shape, at, paint.Color)
	}
	drawContour(l, shape, at, m.color)
}

// drawContour draws a line along each edge of a shape that no two of its cells share.
func drawContour(l render.Lattice, shape game.Shape, at game.Point, color render.Color) {
	const thickness = 0.14 // of a cell
	cells := slices.Collect(shape.Cells())
	for _, cell := range cells {
		for _, side := range [...]game.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if slices.Contains(cells, cell.Add(side)) {
				continue
			}
			from := at.Add(cell)
			edge := render.Rect{X: float64(from.X + max(side.X, 0)), Y: float64(from.Y + max(side.Y, 0))}
			if side.X == 0 {
				edge.W = 1
			} else {
				edge.H = 1
			}
			l.Patch(widget.Grown(edge, thickness/2), color)
		}
	}
}

func marksOf(c *render.Canvas, v *coach.Verdict, showBetter bool, w *words.Words) []mark {
	marks := []mark{{Placement: v.Played, color: board.GradeColor(c, v.Grade), legend: w.Review.Yours, solid: true}}
	if showBetter && v.Better != v.Played {
		marks = append(marks, mark{Placement: v.Better, color: c.Theme.Good, legend: w.Review.Suggested})
	}
	return marks
}

// marksRim returns the colour of a well's frame: that of the first placement on it.
func marksRim(c *render.Canvas, marks []mark) render.Color {
	if len(marks) == 0 {
		return c.Theme.Accent
	}
	return marks[0].color
}
