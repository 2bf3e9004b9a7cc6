package layout

import (
	"math"

	"blockfall/render"
)

// Distance returns how far one area is from another for a step in a direction, and whether it lies that way at all.
// One that is in line is much nearer than one to the side.
func Distance(from, to render.Rect, dx, dy float64) (far float64, ahead bool) {
	if dy != 0 {
		return Distance(turned(from), turned(to), dy, 0)
	}
	along := dx*(to.MidX()-from.MidX()) - (from.W+to.W)/2
	offset := math.Abs(to.MidY() - from.MidY())
	aside := max(offset-(from.H+to.H)/2+1, 0)
	return 2 + along + 20*aside + offset/10, along > -1
}

func turned(r render.Rect) render.Rect { return render.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W} }
