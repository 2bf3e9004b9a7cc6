package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// drawLockDelay draws, under the well, how long a resting piece has left.
func drawLockDelay(c *render.Canvas, g *fall.Game, well render.Rect) {
	if left, running := g.LockLeft(); running && g.Phase() == game.Playing {
		widget.Meter(c, render.Rect{X: well.X, Y: well.Bottom() + 10, W: well.W, H: 4}, float64(left)/float64(g.LockDelay()), c.Theme.Quiet)
	}
}

// DrawHold draws the held piece in a box, grey once hold has been used.
func DrawHold(c *render.Canvas, g *fall.Game, box render.Rect, cell float64) {
	kind, usable := g.Held()
	if kind == game.Empty {
		return
	}
	paint := c.Theme.Paint(kind)
	if !usable {
		paint.Color = render.Mix(c.Theme.Blocks[game.Garbage], c.Theme.Panel, 0.35)
	}
	c.Preview(paint, box.MidX(), box.MidY(), cell)
}

// DrawQueue draws the previews in a box.
func DrawQueue(c *render.Canvas, g *fall.Game, box render.Rect, cell float64) {
	pitch := (box.H - cell/2) / float64(max(g.Rules().Previews, 1))
	cell = min(cell, pitch/2.5)
	for i := range g.Rules().Previews {
		// An imported round has no pieces until it begins.
		if g.Next(i) == game.Empty {
			return
		}
		c.Preview(c.Theme.Paint(g.Next(i)), box.MidX(), box.Y+cell/4+pitch*(float64(i)+0.5), cell)
	}
}

// DrawWaiting shows so many rows of garbage that wait, beside a lone well.
func DrawWaiting(c *render.Canvas, rows int, well render.Rect) {
	cell := well.H / fall.VisibleRows
	for row := range min(rows, fall.VisibleRows) {
		c.Fill(render.Rect{X: well.X - 18, Y: well.Bottom() - cell*float64(row+1), W: 9, H: cell - 1}, c.Theme.Bad)
	}
}
