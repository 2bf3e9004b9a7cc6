package flipbook

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// mostColors is a palette's size, with the clear one that comes first.
const mostColors = 256

// shade is a colour of a frame, and the nearest that its palette has so far.
type shade struct {
	color  color.RGBA
	weight float64
	index  uint8
	off    float64 // the square of the distance between the two
}

// paletteFor returns a palette for so many pixels of each colour, and each colour's place in it. It has only
// colours that are there: first the exact ones, and then, one by one, whichever is missed most.
func paletteFor(pixels map[color.RGBA]int, exact []color.RGBA) (color.Palette, map[color.RGBA]uint8) {
	shades := make([]shade, 0, len(pixels))
	for c, count := range pixels {
		s := shade{color: c, weight: float64(count), off: math.MaxInt32}
		if slices.Contains(exact, c) {
			s.weight = math.MaxInt64
		}
		shades = append(shades, s)
	}
	// The same pictures always give the same file.
	slices.SortFunc(shades, func(a, b shade) int {
		return cmp.Or(cmp.Compare(a.color.R, b.color.R), cmp.Compare(a.color.G, b.color.G), cmp.Compare(a.color.B, b.color.B))
	})
	palette := color.Palette{color.RGBA{}}
	for next := mostMissed(shades); next.off > 0 && len(palette) < mostColors; next = mostMissed(shades) {
		for i := range shades {
			if off := distance(shades[i].color, next.color); off < shades[i].off {
				shades[i].off, shades[i].index = off, uint8(len(palette))
			}
		}
		palette = append(palette, next.color)
	}
	indexOf := make(map[color.RGBA]uint8, len(shades))
	for _, s := range shades {
		indexOf[s.color] = s.index
	}
	return palette, indexOf
}

func mostMissed(shades []shade) (most shade) {
	for _, s := range shades {
		if s.weight*s.off > most.weight*most.off {
			most = s
		}
	}
	return most
}

// distance weighs the channels roughly as the eye does.
func distance(a, b color.RGBA) float64 {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return float64(3*red*red + 4*green*green + 2*blue*blue)
}
