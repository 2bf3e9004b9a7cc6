package scenery

import (
	"image"
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// ridge fills all below a skyline, down to a row, with a lighter edge along it. Its shades are the body and the edge.
func (p *painting) ridge(bottom int, shades pixel.Ramp, skyline func(x int) int) {
	for x := range p.W {
		if y := skyline(x); y < bottom {
			p.Box(x, y, 1, bottom-y, shades[0])
			p.Dot(x, y, shades.Last())
		}
	}
}

// rock fills part of a rectangle with stones. The light comes from above and from a side: -1 is the left.
// Depth says how far inside the rock a block is, and is negative outside.
func (p *painting) rock(r image.Rectangle, shades pixel.Ramp, side float64, depth func(x, y int) int) {
	p.Shade(r, func(x, y int) render.Color {
		in := depth(x, y)
		if in < 0 {
			return render.Color{}
		}
		light := 0.62 - min(float64(in)/42, 0.42)
		if in == 0 {
			return shades.Last()
		}
		if p.spare {
			return shades.Pick(light)
		}
		s := pixel.StoneAt(float64(x-r.Min.X)/11, float64(y)/8)
		if s.Crack {
			return shades.Pick(light - 0.3)
		}
		return shades.Pick(light + 0.3*(side*s.U-s.V) + 0.25*(s.Tint-0.5))
	})
}

// cloud draws a heap of puffs on a flat base. Its shades are the underside, the body and the tops.
func (p *painting) cloud(x, base, width, height int, shades pixel.Ramp) {
	if p.spare {
		return
	}
	puffs := max(width*3/(height*2), 3) | 1
	for i := range puffs {
		// They go from the middle outwards, so that the small ones are in front.
		along := float64((i+1)/2*(i%2*2-1)) / float64(puffs)
		ry := max(pixel.Part(height, (1-1.5*math.Abs(along))*(0.62+0.38*pixel.Chance(i, width))), 2)
		p.Oval(x+pixel.Part(width, along), base-ry/3, ry+1, ry*2/3+1, func(px, y int, u, v float64) render.Color {
			switch {
			case y > base:
				return render.Color{}
			case float64(base-y) < float64(height)*0.3*pixel.Wave(float64(px-x)/5, width):
				return shades[0]
			case (u-0.2)*(u-0.2)+(v-0.35)*(v-0.35) > 0.95:
				return shades[2]
			}
			return shades[1]
		})
	}
	p.Box(x-width*6/10, base, width*12/10, 1, shades[0])
	p.Box(x-width/8, base+2, width/2, 1, pixel.Thin(shades[0], 0.55))
}

// peak draws a mountain. Rock and snow each have two shades in shadow, then two in the light.
func (p *painting) peak(x, top, foot int, slope float64, rock, snow pixel.Ramp) {
	height := float64(foot - top)
	reach := int(height/slope) + 8
	for column := max(x-reach, 0); column < min(x+reach, p.W); column++ {
		out := math.Abs(float64(column - x))
		crags := pixel.Wave(float64(column-x)/8, top) + 0.35*pixel.Wave(float64(column-x)/3, foot) - 0.65
		for y := top + int(out*slope+crags*min(out*0.7, 8)); y < foot; y++ {
			down := float64(y - top)
			spine := (pixel.Wave(down/5, top+1)-0.5)*min(down*0.6, 9) + down*0.12
			// Gullies fan out from the summit.
			gully := pixel.Mottle(float64(column-x)/(down+9)*8+float64(top), down/11)
			shade := 0
			if float64(column-x) < spine {
				shade = 2
			}
			if math.Abs(gully-0.5) < 0.2 {
				shade++
			}
			if down < height*(gully*0.75+0.06) {
				p.Dot(column, y, snow[shade])
			} else {
				p.Dot(column, y, rock[shade])
			}
		}
	}
}

// mist thickens towards a row.
func (p *painting) mist(top, bottom int, c render.Color, thickest float64) {
	const layers = 5
	for i := 0; i < layers && !p.spare; i++ {
		from, to := top+(bottom-top)*i/layers, top+(bottom-top)*(i+1)/layers
		p.Box(0, from, p.W, to-from, pixel.Thin(c, thickest*float64(i+1)/layers))
	}
}

// pine draws a tree in tiers. Needles and snow each have a shade in shadow and one in the light; snow may be nil.
func (p *painting) pine(x, ground, height int, needles, snow pixel.Ramp) {
	tier := max(height/7, 3)
	crown := height - height/10
	p.Box(x-height/30, ground-height/5, 1+height/30*2, height/5+1, needles[0])
	for row := range crown {
		along := float64(row%tier+1) / float64(tier)
		half := int(float64(row+1) * 0.3 * (0.55 + 0.45*along))
		for i := -half; i <= half; i++ {
			shades := needles
			if snow != nil && along < 0.2+0.45*pixel.Chance(i/2, row/tier+height)+0.25*math.Abs(float64(i))/float64(half+1) {
				shades = snow
			}
			p.Dot(x+i, ground-height+row, shades[min(max(1-i, 0), 1)])
		}
	}
}
