package scenery

import (
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// painting is a place in blocks, with its answers.
type painting struct {
	pixel.Sheet

	tone     tone
	daylight bool
	spare    bool // fine detail is left out
	tall     bool
	margin   int // the width at each side that the game leaves in view
	growth   int

	small, great answer
	light        render.Color // of the glow for a perfect clear
}

func newPainting(o order) *painting {
	p := &painting{Sheet: pixel.NewSheet(o.grid.size.Mul(o.grid.shrink)), daylight: o.tone.daylight, spare: o.tone.spare(), growth: o.growth}
	p.tone = o.tone
	p.tone.dusk = sites[o.place].dusk
	p.tall = p.H > p.W
	p.margin = min(max(p.x(0.6)-p.y(0.66), p.x(0.15), 27), p.x(0.22), 76)
	return p
}

// x returns the column at a share of the width.
func (p *painting) x(share float64) int { return pixel.Part(p.W, share) }

// y returns the row at a share of the height.
func (p *painting) y(share float64) int { return pixel.Part(p.H, share) }

// left returns the column at a share of the way in through the left margin.
func (p *painting) left(share float64) int { return pixel.Part(p.margin, share) }

// right is left for the other side.
func (p *painting) right(share float64) int { return p.W - 1 - p.left(share) }

// aside returns how far a column is from the middle, from 0 to 1.
func (p *painting) aside(x int) float64 { return math.Abs(float64(2*x-p.W)) / float64(p.W) }

// wave wanders between -1 and 1 across the picture, with a turn in about so many columns.
func (p *painting) wave(x, length, seed int) float64 {
	return 2*pixel.Wave(float64(x-p.W/2)/float64(length), seed) - 1
}

// bands fills rows with a ramp, in bands that meet in a chequered seam.
func (p *painting) bands(top, bottom int, shades pixel.Ramp) {
	count := min(max((bottom-top)/5, 2), 24)
	var above render.Color
	for band := range count {
		from, to := top+(bottom-top)*band/count, top+(bottom-top)*(band+1)/count
		c := p.hollow(shades.Blend(float64(band) / float64(count-1)))
		p.Box(0, from, p.W, to-from, c)
		for x := band % 2; x < p.W && !p.spare; x += 2 {
			p.Dot(x, from, above)
		}
		above = c
	}
}

// hollow returns the colour for a wide expanse, which is nearly black in a dark, spare picture.
func (p *painting) hollow(c render.Color) render.Color {
	if p.spare && !p.daylight {
		return render.Mix(render.Hex(0), c, 0.25)
	}
	return c
}

// glow lays rings of light round a point.
func (p *painting) glow(x, y, radius int, c render.Color, strength float64) {
	const rings = 5
	if p.spare {
		return
	}
	p.Oval(x, y, radius, radius, func(x, y int, u, v float64) render.Color {
		near := math.Ceil((1-math.Sqrt(u*u+v*v))*rings-0.18*float64((x+y)&1)) / rings
		return pixel.Thin(c, strength*near*(0.3+0.7*near))
	})
}

// kindle bathes the whole picture in its light. What is bright gains most, so that it glows and does not fog.
func (p *painting) kindle(strength float64) {
	light := p.light
	if p.daylight {
		const sunshine = 0xffc810
		light = render.Hex(sunshine)
	}
	lift := func(v, light uint8) uint8 {
		share := strength * float64(light) / 0xff * min(0.06+float64(v)/260, 0.7)
		return v + uint8(float64(0xff-v)*share)
	}
	p.Shade(p.Image.Rect, func(x, y int) render.Color {
		c := p.Image.RGBAAt(x, y)
		return render.Color{R: lift(c.R, light.R), G: lift(c.G, light.G), B: lift(c.B, light.B), A: 0xff}
	})
}

// stars scatters one star for each so many blocks above a row. They are fainter low down and in the middle.
func (p *painting) stars(bottom, blocksEach int, shades pixel.Ramp) {
	if p.spare {
		blocksEach *= 6
	}
	for i := range p.W * bottom / blocksEach {
		x, y := pixel.Among(p.W, i, 1), pixel.Among(bottom, i, 2)
		bright := pixel.Chance(i, 3) * (0.45 + 0.75*p.aside(x)) * (1 - 0.6*float64(y)/float64(bottom))
		c := shades[i%len(shades)]
		p.Dot(x, y, pixel.Thin(c, 0.1+bright))
		if bright > 0.78 {
			p.cross(x, y, 1, pixel.Thin(c, 0.35))
		}
	}
}

func (p *painting) cross(x, y, arm int, c render.Color) {
	p.Box(x-arm, y, 2*arm+1, 1, c)
	p.Box(x, y-arm, 1, 2*arm+1, c)
}

// water mirrors what stands above a row in all that lies below it, and adds ripples.
func (p *painting) water(level int, shades pixel.Ramp, gloss float64, ripple render.Color) {
	p.bands(level, p.H, shades)
	if p.spare {
		p.Box(0, level, p.W, 1, pixel.Thin(ripple, 0.3))
		return
	}
	for y := level; y < p.H; y++ {
		depth := float64(y-level) / float64(p.H-level)
		sway := pixel.Among(3, y, 4) - 1
		for x := range p.W {
			mirrored := p.Image.RGBAAt(min(max(x+sway, 0), p.W-1), max(level-1-(y-level)*5/4, 0))
			p.Dot(x, y, pixel.Thin(mirrored, gloss*(1-0.8*depth)))
		}
		for i := range p.W / 70 {
			x := pixel.Among(p.W, y, 20+i)
			p.Box(x, y, 2+pixel.Among(4+int(12*depth), y, 40+i), 1, pixel.Thin(ripple, (0.1+0.2*p.aside(x))*(1-0.5*depth)))
		}
	}
}

// tower draws a round tower that is lit from the left. Its shades may differ from row to row.
func (p *painting) tower(x, top, ground int, topHalf, groundHalf float64, shades func(y int) pixel.Ramp) {
	for y := top; y < ground; y++ {
		half := int(topHalf + (groundHalf-topHalf)*float64(y-top)/float64(ground-top) + 0.5)
		ramp := shades(y)
		for i := -half; i <= half; i++ {
			p.Dot(x+i, y, ramp.Pick(1.02-math.Abs(float64(i)/float64(max(half, 1))+0.5)*0.7))
		}
	}
}

func all(shades pixel.Ramp) func(int) pixel.Ramp { return func(int) pixel.Ramp { return shades } }
