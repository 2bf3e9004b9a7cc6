package scenery

import (
	"image"
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// Two constellations are drawn, a star for each level. Then they start again.
const (
	figureStars  = 5
	chartedStars = 2 * figureStars
)

// observatory is a dome on a summit above the clouds.
type observatory struct {
	Sky, Stars, Galaxy, Moon, FarRock, FarSnow, Clouds pixel.Ramp
	Rock, Dome, Wall, Brass, Needles, Lights, Chart    pixel.Ramp

	Inks                       pixel.Inks
	Planet, Dish, Door, Window pixel.Sprite
}

func (a *observatory) paint(p *painting) {
	deck := p.y(0.8)
	p.bands(0, deck+8, a.Sky)
	a.galaxy(p, deck)
	p.stars(deck, 75, a.Stars)
	a.moon(p, p.left(0.5), p.y(0.17))
	p.Stamp(a.Planet, &a.Inks, p.left(1.6), p.y(0.16))
	chart := a.chart(p)
	for _, far := range [...][2]float64{{0.27, 0.15}, {0.38, 0.09}, {0.66, 0.12}} {
		p.peak(p.x(far[0]), deck-pixel.Part(min(p.H, 200), far[1]), deck+6, 0.75, a.FarRock, a.FarSnow)
	}
	a.cloudSea(p, deck)
	summit := p.y(0.8)
	if p.tall {
		summit = p.y(0.68)
	}
	a.crags(p, summit)
	a.building(p, p.right(0.5), summit+1)

	p.light = a.Galaxy.Last()
	p.small = func(o overlay, t float64) {
		x, y := p.right(0.05)-pixel.Part(p.margin, t), p.y(0.03+0.11*float64(o.turn%3))+pixel.Part(p.margin, t/2)
		for i := range 8 {
			o.box(x+2*i, y-i, 2, 1, a.Chart[1], (1-float64(i)/8)*1.5*swell(t))
		}
	}
	p.great = func(o overlay, t float64) {
		star := chart[p.growth]
		o.halo(star.X, star.Y, 4+pixel.Part(12, t), a.Chart[0], 0.5*(1-t))
		o.halo(star.X, star.Y, 2+pixel.Part(5, t), a.Chart[1], 0.5*(1-t))
		o.sparkle(star.X, star.Y, 3+pixel.Part(10, swell(t)), a.Chart[1], 3*(1-t))
		for i := range 6 {
			sin, cos := math.Sincos(float64(i)*math.Pi/3 + 0.5)
			o.sparkle(star.X+pixel.Part(22, sin*t), star.Y+pixel.Part(22, cos*t), 1, a.Chart[1], 2*(1-t))
		}
	}
}

// galaxy draws the Milky Way, from low on the left to high on the right.
func (a *observatory) galaxy(p *painting, bottom int) {
	// A steeper band needs more rows to be as wide.
	half := int(28 * math.Hypot(1, 1.3*float64(bottom)/float64(p.W)))
	for x := 0; x < p.W && !p.spare; x++ {
		middle := pixel.Part(bottom, 0.95-1.3*float64(x)/float64(p.W))
		p.Shade(image.Rect(x, middle-half, x+1, min(middle+half, bottom)), func(x, y int) render.Color {
			off := float64(y-middle) / float64(half)
			haze := 0.65*pixel.Mottle(float64(x)/15, off*5) + 0.35*pixel.Mottle(float64(x)/5, float64(y)/3)
			rift := max(1-math.Abs(off*7+4*haze-2.4), 0)
			bright := (1-math.Abs(off))*(0.35+haze) - 0.45*rift + 0.06*float64((x+y)&1)
			if bright > 0.45 && pixel.Chance(x, y) > 0.975 {
				return pixel.Thin(a.Stars[0], 0.55)
			}
			bright = math.Floor(bright*5) / 5
			return pixel.Thin(a.Galaxy.Pick(bright), bright*0.5)
		})
	}
}

func (a *observatory) moon(p *painting, x, y int) {
	radius := 8 + p.margin/9
	p.glow(x, y, radius*2+4, a.Moon[2], 0.26)
	craters := [...][3]float64{{-0.35, -0.3, 0.25}, {0.3, 0.3, 0.3}, {0.25, -0.5, 0.14}, {-0.35, 0.45, 0.15}, {0.68, -0.12, 0.11}}
	p.Oval(x, y, radius, radius, func(_, _ int, u, v float64) render.Color {
		shade := 3
		if math.Hypot(u-0.2, v+0.15) > 1 {
			shade--
		}
		for _, crater := range craters {
			if math.Hypot(u-crater[0], v-crater[1]) < crater[2] {
				shade--
				if math.Hypot(u-crater[0]+0.07, v-crater[1]-0.07) > crater[2] {
					shade--
				}
			}
		}
		return a.Moon[shade]
	})
}

// chart draws the constellations as far as the level has come, and returns their stars.
func (a *observatory) chart(p *painting) (stars [chartedStars]image.Point) {
	// Each is a share of the margin in from the side, and of the figure's height.
	figures := [chartedStars][2]float64{
		{0.9, 0.75}, {0.72, 0.1}, {0.52, 0.6}, {0.28, 0}, {0.12, 0.9},
		{0.15, 0.75}, {0.3, 0.1}, {0.62, 0}, {0.85, 0.55}, {0.55, 1},
	}
	for i, at := range figures {
		in, down := at[0], pixel.Part(min(p.y(0.15), p.margin/2), at[1])
		if p.tall {
			// There is room for it only on its side.
			in, down = 0.2+0.6*at[1], pixel.Part(p.margin*2, at[0])
		}
		stars[i] = image.Pt(p.right(in), p.y(0.09)+down)
		if i >= figureStars {
			stars[i] = image.Pt(p.left(in), p.y(0.37)+down)
		}
		if i%figureStars == 0 {
			continue
		}
		opacity := 0.18
		if i <= p.growth {
			opacity = 0.75
		}
		p.Line(stars[i-1].X, stars[i-1].Y, stars[i].X, stars[i].Y, pixel.Thin(a.Chart[0], opacity))
	}
	for i, star := range stars {
		p.cross(star.X, star.Y, 1, pixel.Thin(a.Chart[0], 0.6))
		if i <= p.growth {
			p.glow(star.X, star.Y, 6, a.Chart[0], 0.5)
			p.cross(star.X, star.Y, 2, pixel.Thin(a.Chart[1], 0.6))
			p.cross(star.X, star.Y, 1, a.Chart[1])
		}
	}
	return stars
}

// cloudSea draws banks of cloud, from a row to the foot. Each is bright on its billows and dark below.
func (a *observatory) cloudSea(p *painting, top int) {
	banks := max((p.H-top)/10, 3)
	for bank := range banks {
		y := top + 5 + (p.H-top)*bank/banks
		dim := 0.42 * float64(bank) / float64(banks-1)
		crest, body, foot := p.hollow(a.Clouds.Blend(dim)), p.hollow(a.Clouds.Blend(dim+0.24)), p.hollow(a.Clouds.Blend(dim+0.45))
		p.Box(0, y+2, p.W, (p.H-top)/banks+2, foot)
		for i, x := 0, 0; x < p.W+8; i++ {
			rx := 4 + min(bank, 3) + pixel.Among(8, i, bank)
			p.Oval(x, y+pixel.Among(3, i, bank+9), rx, rx*3/5, func(_, _ int, u, v float64) render.Color {
				switch {
				case v > 0.55-0.4*u*u:
					return render.Color{}
				case v < 0 && (u-0.15)*(u-0.15)+(v-0.45)*(v-0.45) > 1:
					return crest
				}
				return body
			})
			x += rx * 3 / 2
		}
	}
}

// crags draws the summit on the right, and a lower one with a dish on the left.
func (a *observatory) crags(p *painting, summit int) {
	tops := make([]int, p.W)
	low := p.y(0.87)
	for x := range tops {
		right := float64(max(p.right(0.5)-25-x, 0))
		left := float64(max(x-p.left(0.5)-8, 0))
		rough := 2 * p.wave(x, 5, 20)
		slope := float64(p.H-summit) / 40
		tops[x] = min(summit+int(right*slope+rough*min(right/3, 1)), low+int(left*0.5+rough*min(left/3, 1)))
	}
	for _, tree := range [...]image.Point{{4, 24}, {p.left(0.5) + 18, 15}, {p.left(0.5) + 27, 11}, {p.right(0.5) - 34, 16}, {p.right(0.5) - 43, 12}} {
		p.pine(tree.X, tops[min(max(tree.X, 0), p.W-1)]+3, tree.Y, a.Needles, nil)
	}
	p.rock(image.Rect(0, summit-2, p.W, p.H), a.Rock, -1, func(x, y int) int { return y - tops[x] })
	p.Stamp(a.Dish, &a.Inks, p.left(0.5)+1, low+1)
}

func (a *observatory) building(p *painting, x, ground int) {
	const radius = 18
	eaves := ground - 19
	p.Oval(x, eaves, radius, radius+1, func(_, y int, u, v float64) render.Color {
		turn := u / math.Sqrt(1.02-v*v)
		switch {
		case y > eaves:
			return render.Color{}
		case turn > -0.62 && turn < -0.15 && v < -0.1:
			return a.Wall[0]
		case math.Abs(turn-0.25) < 0.035 || math.Abs(turn-0.65) < 0.035:
			return a.Dome.Pick(0.35 - 0.4*u - 0.2*v)
		}
		return a.Dome.Pick(0.55 - 0.42*u - 0.25*v)
	})
	p.Beam(x-5, eaves-7, -math.Pi/4, 25, 4, func(along, across float64) render.Color {
		half := 2.2 + math.Floor(along/10)*0.72
		switch {
		case math.Abs(across) > half:
			return render.Color{}
		case along > 23.5:
			return a.Chart[1]
		case along > 20, int(along) == 10:
			return a.Brass.Pick(0.5 + across/7)
		}
		return a.Dome.Pick(0.55 + across/6)
	})
	p.tower(x, eaves, ground, radius, radius, all(a.Wall[1:]))
	p.tower(x, eaves, eaves+2, radius+2, radius+2, all(a.Dome))
	p.Box(x-radius, eaves+2, 2*radius+1, 1, a.Wall[0])
	p.tower(x, ground-2, ground, radius+2, radius+2, all(a.Wall))
	p.glow(x, ground-5, 16, a.Lights[0], 0.3)
	p.Stamp(a.Door, &a.Inks, x, ground-1)
	p.Stamp(a.Window, &a.Inks, x-11, ground-6)
	p.Stamp(a.Window, &a.Inks, x+11, ground-6)
	for step := range 7 {
		p.Box(x-4-step*2, ground+step*2, 9, 1, pixel.Thin(a.Lights[0], 0.6-0.08*float64(step)))
	}
}
