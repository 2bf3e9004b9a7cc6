package widget

import (
	"blockfall/game"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Outcomes is a row of the latest tries, the oldest first: a block for a win, and a frame for a miss.
type Outcomes struct {
	Won    []bool
	Places int // 0 is as many as fit
}

// Draw draws the row from the left of an area, and no higher than that.
func (o Outcomes) Draw(c *render.Canvas, area render.Rect) {
	count := o.Places
	if count == 0 {
		count = max(int((area.W+layout.Hair)/(area.H+layout.Hair)), 1)
	}
	blocks := layout.Row(layout.Left(area, min(area.W, layout.Span(count, area.H, layout.Hair))), layout.Hair, count)
	won := o.Won[max(len(o.Won)-count, 0):]
	for i := range count {
		r := blocks.Next()
		cell := c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1})
		switch {
		case i >= len(won):
			cell.Outline(1, game.Point{}, c.Theme.Line)
		case won[i]:
			cell.Block(game.Point{}, render.Paint{Color: c.Theme.Good})
		default:
			cell.Frame(1, game.Point{}, c.Theme.Bad)
		}
	}
}
