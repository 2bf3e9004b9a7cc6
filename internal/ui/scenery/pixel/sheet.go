// Package pixel paints small pictures a pixel at a time, with no smoothing: shapes, ramps of colour, sprites and noise.
package pixel

import (
	"image"
	"math"

	"blockfall/render"
)

// Color is a colour with premultiplied alpha.
type Color = render.Color

// Sheet is a picture that is being painted. Whatever falls outside it is left out.
type Sheet struct {
	Image *image.RGBA
	W, H  int
}

// NewSheet returns an empty sheet.
func NewSheet(size image.Point) Sheet {
	return Sheet{Image: image.NewRGBA(image.Rectangle{Max: size}), W: size.X, H: size.Y}
}

// Rect returns the rectangle of a size whose top left corner is (x, y).
func Rect(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Thin returns a colour at an opacity from 0 to 1. It is a quicker render.Fade.
func Thin(c Color, opacity float64) Color {
	share := uint32(min(max(opacity, 0), 1) * 256)
	thin := func(v uint8) uint8 { return uint8(uint32(v) * share >> 8) }
	return Color{R: thin(c.R), G: thin(c.G), B: thin(c.B), A: thin(c.A)}
}

// Dot lays a colour over one pixel.
func (s *Sheet) Dot(x, y int, c Color) {
	if c.A == 0 || x < 0 || y < 0 || x >= s.W || y >= s.H {
		return
	}
	p := s.Image.Pix[4*(y*s.W+x):][:4]
	rest := uint32(0xff - c.A)
	p[0] = c.R + uint8(uint32(p[0])*rest/0xff)
	p[1] = c.G + uint8(uint32(p[1])*rest/0xff)
	p[2] = c.B + uint8(uint32(p[2])*rest/0xff)
	p[3] = 0xff
}

// Box fills a rectangle.
func (s *Sheet) Box(x, y, w, h int, c Color) {
	for row := max(y, 0); row < min(y+h, s.H); row++ {
		for column := max(x, 0); column < min(x+w, s.W); column++ {
			s.Dot(column, row, c)
		}
	}
}

// Shade lays a colour of its own over each pixel of a rectangle.
func (s *Sheet) Shade(r image.Rectangle, shade func(x, y int) Color) {
	r = r.Intersect(s.Image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.Dot(x, y, shade(x, y))
		}
	}
}

// Oval shades an ellipse. Across it, u and v run from -1 to 1.
func (s *Sheet) Oval(x, y, rx, ry int, shade func(x, y int, u, v float64) Color) {
	across, down := 1/(float64(rx)+0.4), 1/(float64(ry)+0.4)
	s.Shade(Rect(x-rx, y-ry, 2*rx+1, 2*ry+1), func(px, py int) Color {
		u, v := float64(px-x)*across, float64(py-y)*down
		if u*u+v*v > 1 {
			return Color{}
		}
		return shade(px, py, u, v)
	})
}

// Disc fills a circle.
func (s *Sheet) Disc(x, y, radius int, c Color) {
	s.Oval(x, y, radius, radius, func(int, int, float64, float64) Color { return c })
}

// Line draws a line one pixel wide.
func (s *Sheet) Line(x0, y0, x1, y1 int, c Color) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	for i := range steps + 1 {
		share := float64(i) / float64(steps)
		s.Dot(x0+Part(x1-x0, share), y0+Part(y1-y0, share), c)
	}
}

// Beam shades a bar that starts at (x, y) and leans clockwise from upright by an angle.
// The shader gets each pixel's distance along the bar, and to the right of its middle.
func (s *Sheet) Beam(x, y int, angle, length, half float64, shade func(along, across float64) Color) {
	sin, cos := math.Sincos(angle)
	bounds := image.Rect(x, y, x+int(sin*length), y-int(cos*length)).Inset(-int(half) - 2)
	s.Shade(bounds, func(px, py int) Color {
		dx, dy := float64(px-x), float64(py-y)
		along, across := dx*sin-dy*cos, dx*cos+dy*sin
		if along < 0 || along > length || math.Abs(across) > half {
			return Color{}
		}
		return shade(along, across)
	})
}

// Part returns a share of a length, in whole pixels.
func Part(length int, share float64) int { return int(math.Round(float64(length) * share)) }
