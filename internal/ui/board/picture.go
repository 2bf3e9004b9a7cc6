package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/render"
)

// DrawPicture draws the lowest rows of a board in a dark well, as large as fits in an area. It returns the well's cells.
func DrawPicture(c *render.Canvas, board *game.Grid, rows int, area render.Rect) render.Lattice {
	cell := min(area.W/game.Width, area.H/float64(rows))
	l := c.Lattice(area.MidX(), area.MidY(), cell, game.Point{X: game.Width, Y: rows})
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
