package scenery

import (
	"image"
	"math"

	"blockfall/render"
)

// Values of a theme's Sky.
const (
	trueSky  = 26 // places have their own colours; below it they fade, and above it they grow vivid
	spareSky = 15 // below it, they lose their fine detail and stay dim in play too
)

// tone fits a place's colours to a theme.
type tone struct {
	backdrop render.Color
	sky      int
	daylight bool
	veiled   bool         // a menu stands over it
	room     float64      // if set, the most contrast that a colour may have with the backdrop
	dusk     render.Color // the light that a place is seen by when it has such a limit
}

func toneOf(t *render.Theme, underMenu bool) tone {
	black := render.Hex(0)
	k := tone{backdrop: t.Backdrop, sky: t.Sky, veiled: underMenu, daylight: render.Contrast(t.Backdrop, black) > render.Contrast(t.Text, black)}
	if k.spare() {
		const readable, leastRoom = 4.55, 1.2
		faintest := render.Contrast(t.Text, t.Backdrop)
		for _, ink := range [...]render.Color{t.Quiet, t.Accent, t.Good, t.Bad, t.Gold} {
			faintest = min(faintest, render.Contrast(ink, t.Backdrop))
		}
		k.room = max(faintest/readable, leastRoom)
	}
	return k
}

func (k tone) spare() bool { return k.sky < spareSky }

func (k tone) apply(c render.Color) render.Color {
	const veil = 0.5
	switch {
	case k.room > 0:
		return k.hushed(c)
	case k.veiled:
		return render.Mix(k.weighed(c), k.backdrop, veil)
	default:
		return k.weighed(c)
	}
}

// weighed returns a colour as strongly as the theme's Sky asks.
func (k tone) weighed(c render.Color) render.Color {
	if k.sky > trueSky {
		return vivid(c, 0.6*float64(k.sky-trueSky)/(100-trueSky))
	}
	return render.Mix(k.backdrop, c, float64(k.sky)/trueSky)
}

// vivid moves a colour away from the grey of its brightness.
func vivid(c render.Color, share float64) render.Color {
	grey := 0.3*float64(c.R) + 0.6*float64(c.G) + 0.1*float64(c.B)
	away := func(v uint8) uint8 { return uint8(min(max(float64(v)+(float64(v)-grey)*share, 0), 0xff)) }
	return render.Color{R: away(c.R), G: away(c.G), B: away(c.B), A: c.A}
}

// hushed moves a colour towards the backdrop until it is within the room. Those that stood out
// more still do, so that shapes stay.
func (k tone) hushed(c render.Color) render.Color {
	const inkiest = 0x60668c // no daylight colour is darker
	boldest := render.Hex(inkiest)
	if !k.daylight {
		// White would dim to a muddy grey, so the place is seen by a coloured light.
		boldest = k.dusk
		lit := func(v, light uint8) uint8 { return uint8(int(v) * int(light) / 0xff) }
		c = render.Color{R: lit(c.R, k.dusk.R), G: lit(c.G, k.dusk.G), B: lit(c.B, k.dusk.B), A: c.A}
	}
	c = k.weighed(c)
	excess := func(c render.Color) float64 { return render.Contrast(c, k.backdrop) - 1 }
	const least = 0.05 // lets a colour that is as bright as the backdrop keep its hue
	boldness := min(excess(c)/(excess(k.weighed(boldest))+least), 1)
	allowed := 1 + max((k.room-1)*math.Pow(boldness, 0.62), least)
	share := 0.0
	for step := 0.5; step > 0.005; step /= 2 {
		if render.Contrast(render.Mix(k.backdrop, c, share+step), k.backdrop) <= allowed {
			share += step
		}
	}
	return render.Mix(k.backdrop, c, share)
}

// applyTo tones a picture. It has few colours, so the latest are remembered.
func (k tone) applyTo(picture *image.RGBA) {
	const bits = 12
	var seen [1 << bits]struct{ from, to render.Color }
	for i := 0; i < len(picture.Pix); i += 4 {
		p := picture.Pix[i:][:4]
		c := render.Color{R: p[0], G: p[1], B: p[2], A: 0xff}
		slot := &seen[(uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))*0x9e3779b1>>(32-bits)]
		if slot.from != c {
			slot.from, slot.to = c, k.apply(c)
		}
		p[0], p[1], p[2] = slot.to.R, slot.to.G, slot.to.B
	}
}
