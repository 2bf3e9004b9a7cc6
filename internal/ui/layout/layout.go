// Package layout cuts rectangles. A screen starts from the Page, which is the whole
// window, and says what goes where in a wide one and in a tall one.
package layout

import "blockfall/render"

// The scale of spacing.
const (
	Hair  = 4
	Tight = 8
	Gap   = 12
	Pad   = 16
	Roomy = 24
)

// Room is a rectangle that parts are cut from. Each cut leaves a gap, and what remains is the Rect.
type Room struct {
	render.Rect
	Gap float64
}

// In returns the room in a rectangle.
func In(r render.Rect, gap float64) Room { return Room{r, gap} }

// Inside returns the room in a panel, less its padding.
func Inside(panel render.Rect, gap float64) Room { return Room{Inset(panel, Pad, Pad), gap} }

// CutTop cuts a strip off the top.
func (r *Room) CutTop(height float64) render.Rect {
	strip := Top(r.Rect, height)
	r.Y += height + r.Gap
	r.H -= height + r.Gap
	return strip
}

// CutBottom cuts a strip off the bottom.
func (r *Room) CutBottom(height float64) render.Rect {
	strip := Bottom(r.Rect, height)
	r.H -= height + r.Gap
	return strip
}

// CutLeft cuts a column off the left.
func (r *Room) CutLeft(width float64) render.Rect {
	column := Left(r.Rect, width)
	r.X += width + r.Gap
	r.W -= width + r.Gap
	return column
}

// CutRight cuts a column off the right.
func (r *Room) CutRight(width float64) render.Rect {
	column := Right(r.Rect, width)
	r.W -= width + r.Gap
	return column
}

// Top returns the top of a rectangle.
func Top(r render.Rect, height float64) render.Rect {
	r.H = height
	return r
}

// Bottom returns the foot of a rectangle.
func Bottom(r render.Rect, height float64) render.Rect {
	r.Y, r.H = r.Bottom()-height, height
	return r
}

// Left returns the left end of a rectangle.
func Left(r render.Rect, width float64) render.Rect {
	r.W = width
	return r
}

// Right returns the right end of a rectangle.
func Right(r render.Rect, width float64) render.Rect {
	r.X, r.W = r.Right()-width, width
	return r
}

// Inset returns a rectangle less a margin at each side, and one at the top and the bottom.
func Inset(r render.Rect, sides, ends float64) render.Rect {
	return render.Rect{X: r.X + sides, Y: r.Y + ends, W: r.W - 2*sides, H: r.H - 2*ends}
}

// Grown returns a rectangle that is larger by a margin on every side.
func Grown(r render.Rect, margin float64) render.Rect { return Inset(r, -margin, -margin) }

// Around returns a rectangle of a size, with the same middle as another.
func Around(r render.Rect, width, height float64) render.Rect {
	return Inset(r, (r.W-width)/2, (r.H-height)/2)
}

// Centred returns the middle of a rectangle, no larger than a size.
func Centred(r render.Rect, width, height float64) render.Rect {
	return Around(r, min(width, r.W), min(height, r.H))
}

// Split parts a rectangle in two, side by side or stacked. The first takes a share of the room.
func Split(r render.Rect, share float64, stacked bool) (first, second render.Rect) {
	room := In(r, Gap)
	if stacked {
		first = room.CutTop((r.H - Gap) * share)
	} else {
		first = room.CutLeft((r.W - Gap) * share)
	}
	return first, room.Rect
}

// Clamp returns a length within two limits.
func Clamp(length, least, most float64) float64 { return max(min(length, most), least) }
