package scenery

import (
	"image"
	"math"
	"math/bits"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// orchard is apple trees and a windmill, among fields.
type orchard struct {
	Sky, Sun, Cloud, Far, Fields, Hill, Meadow pixel.Ramp
	Leaves, FarLeaves, Bark, Plaster, Flowers  pixel.Ramp

	Inks                                     pixel.Inks
	Apple, Basket, Cap, Door, Balloon, Sheep pixel.Sprite
	Barn                                     pixel.Sprite
}

func (a *orchard) paint(p *painting) {
	horizon := p.y(0.6)
	a.heavens(p, horizon)
	a.fields(p, horizon)
	a.hill(p)
	meadow := func(x int) int { return p.y(0.89) - int(float64(p.y(0.04))*p.aside(x)*p.aside(x)+2*p.wave(x, 30, 5)) }
	a.fence(p, meadow)
	p.ridge(p.H, a.Meadow[1:], meadow)
	a.grass(p, meadow)

	ground, radius := p.y(0.94), min(p.y(0.23), 33)
	crown := image.Pt(p.left(0.42), ground-radius-min(p.y(0.17), 36))
	apples := a.tree(p, crown, radius, ground)
	a.ladder(p, crown.X+radius*2/3, crown.Y+radius/2, ground+1)
	p.Stamp(a.Basket, &a.Inks, crown.X-15, ground+4)
	p.Stamp(a.Apple, &a.Inks, crown.X+10, ground+5)
	a.tree(p, image.Pt(p.W-5, p.H-27), 16, p.H-2)

	p.light = a.Sun[0]
	p.great = func(o overlay, t float64) { a.windfall(o, apples, ground, t) }
	p.small = func(o overlay, t float64) {
		for i := range 7 {
			from := apples[(o.turn*7+i)%len(apples)]
			drift := pixel.Part(16, t) + pixel.Part(2, math.Sin(t*7+float64(i)))
			o.box(from.X+drift, from.Y+pixel.Part(18+2*i, t), 2, 1+i%2, a.Flowers[i%2], 3*(1-t))
		}
	}
}

func (a *orchard) heavens(p *painting, horizon int) {
	p.bands(0, horizon+8, a.Sky)
	row := func(share float64) int { return pixel.Part(horizon, share) }
	p.glow(p.left(0.5), row(0.22), 27, a.Sun[1], 0.6)
	p.Disc(p.left(0.5), row(0.22), 10, a.Sun[0])
	p.Disc(p.left(0.5), row(0.22), 8, a.Sun[1])
	p.cloud(p.left(1.45), row(0.42), 42, 12, a.Cloud)
	p.cloud(p.right(0.2), row(0.2), 38, 10, a.Cloud)
	p.cloud(p.right(1.5), row(0.72), 36, 9, a.Cloud)
	p.cloud(p.x(0.43), row(0.84), 26, 5, a.Cloud)
	if p.tall {
		p.cloud(p.left(0.2), row(0.72), 40, 11, a.Cloud)
		p.Stamp(a.Balloon, &a.Inks, p.right(0.5), row(0.48))
	} else {
		p.Stamp(a.Balloon, &a.Inks, p.right(1.3), row(0.38))
	}
}

// fields draws the far hills, and a patchwork below them.
func (a *orchard) fields(p *painting, horizon int) {
	p.ridge(horizon+14, a.Far, func(x int) int { return horizon - int(9*p.aside(x)+6*p.wave(x, 24, 1)) })
	for tier := range 2 {
		skyline := func(x int) int { return horizon + 6 + tier*p.y(0.06) - int(4*p.wave(x, 34, 2+tier)) }
		for x := range p.W {
			top := skyline(x)
			p.Shade(image.Rect(x, top, x+1, p.y(0.82)), func(x, y int) render.Color {
				slant := x - p.W/2 + (y-top)*(2-4*tier) + 4096
				field := slant / (26 + 12*tier)
				if p.spare || y == top || slant%(26+12*tier) < 2 || field%3 == 0 && (y-top)%3 == 0 {
					return a.Fields[0]
				}
				return a.Fields[1+(field+tier)%(len(a.Fields)-1)]
			})
		}
		for x := p.W / 2 % 5; x < p.W && !p.spare; x += 5 {
			if p.wave(x, 11, 7+tier) > 0.25 {
				a.puff(p, x, skyline(x)-1, 2+pixel.Among(2, x-p.W/2, tier), a.FarLeaves, 0.5)
			}
		}
	}
	p.Stamp(a.Barn, &a.Inks, max(p.left(1.55), 80), horizon+10+p.y(0.06))
}

// hill draws the slope with its rows of trees, and the windmill at its top.
func (a *orchard) hill(p *painting) {
	mill := p.right(0.52)
	skyline := func(x int) int {
		out := float64(x-mill) / 52
		return p.y(0.77) - int(float64(p.y(0.13))*math.Exp(-out*out)+2*p.wave(x, 40, 9))
	}
	p.ridge(p.H, a.Hill[1:], skyline)
	for i := 0; i < p.W && !p.spare; i++ {
		x := pixel.Among(p.W, i, 10)
		p.Box(x, skyline(x)+3+pixel.Among(p.y(0.22), i, 11), 2+i%3, 1, pixel.Thin(a.Hill[i%2*2], 0.5))
	}
	a.windmill(p, mill, skyline(mill)+3)
	p.Stamp(a.Sheep, &a.Inks, mill-16, skyline(mill)+16)
	p.Stamp(a.Sheep, &a.Inks, mill-3, skyline(mill)+21)
	for i, x := 0, mill-40; x > 0; i, x = i+1, x-21 {
		ground, radius := skyline(x)+5+i%2*p.y(0.04), 5+i%2*2
		p.Box(x-radius+2, ground, 2*radius, 1, a.Hill[0])
		p.Box(x-1, ground-5, 2, 5, a.Bark[1])
		a.puff(p, x, ground-radius-3, radius, a.Leaves[1:], 0.5)
		for j := range radius {
			sin, cos := math.Sincos(float64(j)*2.4 + float64(i))
			p.Dot(x+pixel.Part(j, sin*0.8), ground-radius-3+pixel.Part(j, cos*0.8), a.Inks['r'])
		}
	}
}

func (a *orchard) windmill(p *painting, x, ground int) {
	top := ground - 28
	p.Box(x-9, ground, 26, 1, a.Hill[0])
	p.tower(x, top, ground, 5, 9, all(a.Plaster))
	p.Stamp(a.Door, &a.Inks, x, ground)
	p.Box(x-1, ground-17, 3, 3, a.Bark[0])
	p.Stamp(a.Cap, &a.Inks, x, top+1)
	for i := range 4 {
		p.Beam(x, top-2, math.Pi/4+float64(i)*math.Pi/2, 27, 6.5, func(along, across float64) render.Color {
			switch {
			case math.Abs(across) < 0.8:
				return a.Bark[1]
			case across < 0 || along < 7:
				return render.Color{}
			case across > 5.5 || int(along*math.Sqrt2+0.5)%7 == 3:
				return a.Plaster[0]
			}
			return a.Plaster.Last()
		})
	}
	p.Disc(x, top-2, 1, a.Bark[0])
}

func (a *orchard) fence(p *painting, ground func(x int) int) {
	for x := range p.W {
		y := ground(x)
		p.Dot(x, y-3, a.Plaster[1])
		p.Dot(x, y-6, a.Plaster[2])
		if (x+9-p.W/2%9)%9 == 0 {
			p.Box(x-1, y-8, 1, 9, a.Plaster.Last())
			p.Box(x, y-8, 1, 9, a.Plaster[1])
		}
	}
}

func (a *orchard) grass(p *painting, top func(x int) int) {
	p.ridge(p.H, a.Meadow[:1], func(x int) int { return p.H - 3 - int(6*p.aside(x)*p.aside(x)) - pixel.Among(3, x, 14) })
	for i := 0; i < p.W*p.H/260 && !p.spare; i++ {
		x := pixel.Among(p.W, i, 15)
		y := top(x) + 3 + pixel.Among(p.H-top(x), i, 16)
		switch {
		case i%3 > 0:
			p.Box(x, y-1, 1, 2, a.Meadow[i%2*2])
			p.Dot(x+2, y, a.Meadow[i%2*2])
		case p.aside(x) > 0.45:
			p.cross(x, y, 1, a.Flowers[i/3%len(a.Flowers)])
			p.Dot(x, y, a.Sun[0])
		}
	}
}

// puff draws a ball of leaves, lit from the top left.
func (a *orchard) puff(p *painting, x, y, radius int, shades pixel.Ramp, light float64) {
	p.Oval(x, y, radius+1, radius, func(px, py int, u, v float64) render.Color {
		leaf := pixel.Chance((px-x+py%2+64)/2, py-y) - 0.5
		if p.spare {
			leaf = 0
		}
		if u*u+v*v > 0.9+0.4*leaf {
			return render.Color{}
		}
		return shades.Pick(light - 0.12*u - 0.27*v + 0.14*leaf)
	})
}

// tree draws an apple tree, and returns where its apples hang.
func (a *orchard) tree(p *painting, crown image.Point, radius, ground int) (apples []image.Point) {
	girth := float64(radius) / 9
	p.Oval(crown.X+4, ground, radius, 3, func(int, int, float64, float64) render.Color { return a.Meadow[0] })
	for _, lean := range [...]float64{-0.7, 0.6} {
		p.Beam(crown.X, crown.Y+radius*6/5, lean, float64(radius)*0.8, girth/2, func(float64, float64) render.Color { return a.Bark[0] })
	}
	p.tower(crown.X, crown.Y, ground, girth*0.7, girth*1.1, all(a.Bark))
	p.tower(crown.X, ground-4, ground+1, girth*1.1, girth*2.2, all(a.Bark))
	// Both puffs and apples lie on a sunflower's spiral, which spreads them evenly.
	spot := func(i, count int, reach float64) (u, v float64) {
		sin, cos := math.Sincos(float64(i) * 2.39996)
		out := reach * math.Sqrt((float64(i)+0.5)/float64(count))
		return sin * out, cos * out * 0.85
	}
	const puffs = 24
	for i := puffs - 1; i >= 0; i-- {
		u, v := spot(i, puffs, 0.85)
		a.puff(p, crown.X+pixel.Part(radius, u), crown.Y+pixel.Part(radius, v), radius*3/10+i%2, a.Leaves, 0.5-0.2*u-0.3*v)
	}
	count := radius*radius/60 + 2
	for i := range count {
		u, v := spot(i, count, 0.9)
		apple := crown.Add(image.Pt(pixel.Part(radius, -u), pixel.Part(radius, v)+3))
		p.Stamp(a.Apple, &a.Inks, apple.X, apple.Y)
		if apple.X > 2 {
			apples = append(apples, apple)
		}
	}
	return append(apples, crown)
}

func (a *orchard) ladder(p *painting, x, top, ground int) {
	for y := top; y < ground; y++ {
		left := x + (y-top)/5
		if (y-top)%5 == 2 {
			p.Box(left, y, 6, 1, a.Inks['b'])
		}
		p.Dot(left, y, a.Inks['B'])
		p.Dot(left+6, y, a.Inks['B'])
	}
}

// windfall lets apples fall one after another, and bounce. No two share a lane, where they would flicker.
func (a *orchard) windfall(o overlay, apples []image.Point, ground int, t float64) {
	const falling, bouncing, lane = 0.35, 0.2, 5
	var taken uint64
	for i := range apples {
		from := apples[(o.turn*7+i)%len(apples)]
		x := from.X/lane*lane + lane/2
		age := t - 0.05*float64(bits.OnesCount64(taken))
		if age < 0 || taken>>(x/lane)&1 == 1 {
			continue
		}
		taken |= 1 << (x / lane)
		fallen := min(age/falling, 1)
		y := from.Y + pixel.Part(ground+i%3*2-from.Y, fallen*fallen) - pixel.Part(6, swell((age-falling)/bouncing))
		opacity := (1 - t) * 6
		o.box(x-2, y-4, 5, 3, a.Inks['r'], opacity)
		o.box(x-1, y-5, 3, 5, a.Inks['r'], opacity)
		o.box(x, y-6, 2, 1, a.Inks['g'], opacity)
		o.box(x-1, y-4, 1, 2, a.Inks['R'], opacity)
	}
}
