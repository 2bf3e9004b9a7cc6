package board

import (
	"blockfall/game"
	"blockfall/render"
)

// DrawHeightLine draws a dashed line over so many rows.
func DrawHeightLine(c *render.Canvas, cells render.Lattice, rows int) {
	for x := 0.0; x < game.Width && rows > 0; x++ {
		cells.Patch(render.Rect{X: x + 0.14, Y: float64(rows) - 0.13, W: 0.72, H: 0.26}, c.Theme.Well)
		cells.Patch(render.Rect{X: x + 0.2, Y: float64(rows) - 0.07, W: 0.6, H: 0.14}, c.Theme.Gold)
	}
}
