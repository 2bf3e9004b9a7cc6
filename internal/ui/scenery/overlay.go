package scenery

import (
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// answer draws a place's answer to play, at a time from 0 to 1. It keeps to one part of the picture,
// since the window repaints all that lies between the things that change.
type answer func(o overlay, t float64)

// overlay draws rectangles of blocks over a painting.
type overlay struct {
	mosaic render.Mosaic
	tone   tone
	turn   int // differs from one answer to the next
}

func (o overlay) box(x, y, w, h int, c render.Color, opacity float64) {
	o.mosaic.Fill(pixel.Rect(x, y, w, h), pixel.Thin(o.tone.apply(c), opacity))
}

// halo draws a disc, in about a dozen strips.
func (o overlay) halo(x, y, radius int, c render.Color, opacity float64) {
	thickness := radius/7 + 1
	for row := -radius / thickness * thickness; row <= radius; row += thickness {
		half := int(math.Sqrt(float64(radius*radius + radius - row*row)))
		o.box(x-half, y+row-thickness/2, 2*half+1, thickness, c, opacity)
	}
}

// sparkle draws a star with four arms.
func (o overlay) sparkle(x, y, arm int, c render.Color, opacity float64) {
	o.box(x-arm, y, 2*arm+1, 1, c, opacity*0.8)
	o.box(x, y-arm, 1, 2*arm+1, c, opacity*0.8)
	if arm > 2 {
		o.box(x-1, y-1, 3, 3, c, opacity*0.8)
	}
}

// spray draws drops that are thrown up from a point, and fall.
func (o overlay) spray(x, y, count, reach int, shades pixel.Ramp, t float64) {
	for i := range count {
		aside := (float64(i)/float64(count-1) - 0.5) * 1.8
		rise := 2 + 2.5*pixel.Chance(i, o.turn)
		size := 1 + i%2
		o.box(x+pixel.Part(reach, aside*t), y-pixel.Part(reach, rise*t-2.6*t*t), size, size, shades.Pick(1-t*0.7), 3*(1-t))
	}
}

// swell rises from 0 to 1 and falls again as t goes from 0 to 1.
func swell(t float64) float64 { return math.Sin(math.Pi * min(max(t, 0), 1)) }
