package board

import "blockfall/render"

// DrawLimit draws a line across a well, over so many rows. Its dark edge sets it off from any block.
func DrawLimit(c *render.Canvas, rows int, well render.Rect) {
	y := well.Bottom() - cellOf(well)*float64(rows)
	c.Fill(render.Rect{X: well.X, Y: y - 3, W: well.W, H: 6}, c.Theme.Well)
	c.Fill(render.Rect{X: well.X, Y: y - 1, W: well.W, H: 2}, c.Theme.Text)
}
