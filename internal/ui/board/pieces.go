package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawLockDelay draws, under the well, how long a resting piece has left.
func drawLockDelay(c *render.Canvas, g *fall.Game, well render.Rect) {
	if left, running := g.LockLeft(); running && g.Phase() == game.Playing {
		widget.Meter(c, render.Rect{X: well.X, Y: well.Bottom() + 8, W: well.W, H: 4}, float64(left)/float64(g.LockDelay()), c.Theme.Quiet)
	}
}

// boxHead is the room for the label of a box beside the well.
const boxHead = 30

// previewCell returns the size of a piece's cells in a box of some width.
func previewCell(width float64) float64 { return width / 5.4 }

// drawBox draws a box of pieces under its label, and returns the room that is left in it. One above the well has no room for a label.
func (f Field) drawBox(c *render.Canvas, box render.Rect, label string, hue render.Color, pieces int) render.Rect {
	widget.HuedPanel(c, box, hue)
	room := layout.In(layout.Inset(box, layout.Hair, layout.Hair), 0)
	switch {
	case !f.stacked && box.W >= 56:
		widget.LabelIn(c, label, layout.Inset(room.CutTop(boxHead-layout.Hair), layout.Hair, 0), render.Centre)
	case f.stacked && pieces == 0:
		widget.LabelIn(c, label, room.Rect, render.Centre)
	case f.stacked && box.W > 100*float64(pieces+1):
		widget.LabelIn(c, label, layout.Inset(room.Rect, layout.Gap, 0), render.Start)
	}
	return room.Rect
}

// DrawHold draws the held piece, grey once hold has been used. A box that is lit asks for it.
func (f Field) DrawHold(c *render.Canvas, g *fall.Game, w *words.Words, hue render.Color, lit bool) {
	if f.Hold.W <= 0 {
		return
	}
	kind, usable := g.Held()
	room := f.drawBox(c, f.Hold, w.Figures.Hold, hue, min(int(kind), 1))
	if lit {
		widget.Glow(c, f.Hold, c.Theme.Lit)
	}
	if kind == game.Empty {
		return
	}
	paint := c.Theme.Paint(kind)
	if !usable {
		paint.Color = render.Mix(c.Theme.Blocks[game.Garbage], c.Theme.Panel, 0.35)
	}
	c.Preview(paint, room.MidX(), room.MidY(), min(previewCell(f.Hold.W), room.H/2.4))
}

// DrawNext draws the previews of a game.
func (f Field) DrawNext(c *render.Canvas, g *fall.Game, w *words.Words, hue render.Color) {
	queue := g.Queue()
	f.drawQueue(c, queue[:g.Rules().Previews], w, hue)
}

func (f Field) drawQueue(c *render.Canvas, queue []game.Kind, w *words.Words, hue render.Color) {
	if len(queue) == 0 || f.Next.W <= 0 {
		return
	}
	room, columns := f.drawBox(c, f.Next, w.Figures.Next, hue, len(queue)), 1
	if f.stacked {
		columns = len(queue)
	}
	places := layout.Grid(room, 0, columns, len(queue))
	for _, kind := range queue {
		// An imported round has no pieces until it begins.
		if r := places.Next(); kind != game.Empty {
			c.Preview(c.Theme.Paint(kind), r.MidX(), r.MidY(), min(previewCell(f.Next.W), r.W/4.5, r.H/2.5))
		}
	}
}

// DrawWaiting shows so many rows of garbage that wait, beside a lone well.
func DrawWaiting(c *render.Canvas, rows int, well render.Rect) {
	cell := well.H / fall.VisibleRows
	for row := range min(rows, fall.VisibleRows) {
		c.Fill(render.Rect{X: well.X - 18, Y: well.Bottom() - cell*float64(row+1), W: 9, H: cell - 1}, c.Theme.Bad)
	}
}
