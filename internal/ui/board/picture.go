package board

import (
	"blockfall/game"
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

// DrawStar draws a star of seven by seven cells, centred on (x, y).
func DrawStar(c *render.Canvas, x, y, cell float64, color render.Color) {
	for row, cells := range [...]string{"...#...", "...#...", "#######", ".#####.", "..###..", ".##.##.", ".#...#."} {
		for column, mark := range cells {
			if mark == '#' {
				c.Fill(render.Rect{X: x + cell*(float64(column)-3.5), Y: y + cell*(float64(row)-3.5), W: cell, H: cell}, color)
			}
		}
	}
}
