// Package render draws with filled rectangles and text. A screen records its
// picture on a Canvas, in layout units; a Presenter puts it in the window.
package render

import (
	"image"
	"math"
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

// View is a window's size in device pixels, and how many of them a unit takes.
type View struct {
	size  image.Point
	scale float64
}

// NewView returns the view of a window.
func NewView(size image.Point, scale float64) View { return View{size: size, scale: scale} }

// ToUnits converts a pixel's position to layout units.
func (v View) ToUnits(p image.Point) (x, y float64) {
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
	return image.Pt(round(x*v.scale), round(y*v.scale))
}

// thickness converts the width of a line, which never vanishes.
func (v View) thickness(units float64) int { return max(round(units*v.scale), 1) }

func round(x float64) int { return int(math.Round(x)) }
