package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/render"
)

// LatticeIn returns a grid that is as large as fits in an area.
func LatticeIn(c *render.Canvas, area render.Rect, size game.Point) render.Lattice {
	// Cells are rounded to whole pixels, which must not make them too large.
	cell := min(area.W/float64(size.X), area.H/float64(size.Y)) - 0.5
	return c.Lattice(area.MidX(), area.MidY(), cell, size)
}

// DrawPicture draws the lowest rows of a board in a dark well, as large as fits in an area. It returns the well's cells.
func DrawPicture(c *render.Canvas, board *game.Grid, rows int, area render.Rect) render.Lattice {
	l := LatticeIn(c, area, game.Point{X: game.Width, Y: rows})
	l.Well(false)
	l.Rows(board, 0, 0)
	return l
}

// DrawExcerpt draws the rows of a board round a piece, which it outlines. It returns the lowest of those rows.
func DrawExcerpt(c *render.Canvas, l render.Lattice, board *game.Grid, piece fall.Piece, outline render.Color) (lowest int) {
	lowest = l.Excerpt(board, piece.At.Y+6, 0.3)
	piece = piece.Moved(0, -lowest)
	l.Shape(piece.Shape(), piece.At, c.Theme.Paint(piece.Kind))
	l.Outline(piece.Shape(), piece.At, outline)
	return lowest
}
