// Package render draws with filled rectangles and text. A screen records its
// picture on a Canvas, in layout units; a Presenter puts it in the window.
package render

import (
	"image"
	"math"
)

// The layout is 32×24 cells of 30 units, whatever the size of the window.
const (
	CellUnits = 30
	Width     = 32 * CellUnits
	Height    = 24 * CellUnits
)

// Rect is a rectangle in layout units.
type Rect struct{ X, Y, W, H float64 }

// Right returns the position of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the position of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX returns the horizontal centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY returns the vertical centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Contains reports whether a point is inside.
func (r Rect) Contains(x, y float64) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// View places the layout in a window: centred, and as large as fits with cells
// a whole number of pixels.
type View struct {
	size   image.Point
	origin image.Point
	scale  float64 // pixels a unit
}

// NewView returns the view for a window of the given size in device pixels.
func NewView(size image.Point) View {
	cell := max(min(size.X*CellUnits/Width, size.Y*CellUnits/Height), 1)
	used := image.Pt(Width/CellUnits, Height/CellUnits).Mul(cell)
	return View{size: size, origin: size.Sub(used).Div(2), scale: float64(cell) / CellUnits}
}

// ToUnits converts a pixel's position to layout units.
func (v View) ToUnits(p image.Point) (x, y float64) {
	p = p.Sub(v.origin)
	return float64(p.X) / v.scale, float64(p.Y) / v.scale
}

// ToPixels converts a rectangle to whole pixels. A thin one keeps at least one.
func (v View) ToPixels(r Rect) image.Rectangle {
	if r.W <= 0 || r.H <= 0 {
		return image.Rectangle{}
	}
	from, to := v.point(r.X, r.Y), v.point(r.Right(), r.Bottom())
	return image.Rect(from.X, from.Y, max(to.X, from.X+1), max(to.Y, from.Y+1))
}

func (v View) point(x, y float64) image.Point {
	return v.origin.Add(image.Pt(round(x*v.scale), round(y*v.scale)))
}

// thickness converts the width of a line, which never vanishes.
func (v View) thickness(units float64) int { return max(round(units*v.scale), 1) }

func round(x float64) int { return int(math.Round(x)) }
