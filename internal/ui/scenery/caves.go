package scenery

import (
	"image"
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// seamCrystals is how many crystals wait in the walls. Each row that is dug lights one.
const seamCrystals = 10

// caves is a grotto with crystals and a lake.
type caves struct {
	Air, Vaults, Middle, Near, Rock, Lake pixel.Ramp
	Cyan, Pink, Green, Violet, Dull       pixel.Ramp
	Lights                                pixel.Ramp

	Inks                     pixel.Inks
	Lantern, Cart, Mushrooms pixel.Sprite
	Bat, Shard               pixel.Sprite
}

// gem is a cluster of crystals.
type gem struct {
	foot   image.Point
	height int
	lean   float64
	shades pixel.Ramp
}

func (g gem) heart() image.Point {
	sin, cos := math.Sincos(g.lean)
	return g.foot.Add(image.Pt(pixel.Part(g.height, sin/2), -pixel.Part(g.height, cos/2)))
}

func (a *caves) paint(p *painting) {
	level, ledge := p.y(0.8), p.y(0.85)
	p.bands(0, level, a.Air)
	a.vaults(p, level)
	a.spikes(p, p.y(0.4), 1, a.Middle)
	a.stalagmites(p, level)
	p.stars(level, 700, pixel.Ramp{a.Cyan[3], a.Green[3]})
	p.water(level, a.Lake, 0.35, a.Cyan[3])
	a.spikes(p, p.y(0.2), 2, a.Near)

	height := min(p.y(0.34), 56)
	giants := [...]gem{
		{image.Pt(p.left(0.45), ledge+3), height, 0.06, a.Cyan},
		{image.Pt(p.right(0.42), ledge+3), height * 9 / 10, -0.1, a.Pink},
	}
	a.walls(p, ledge)
	seam := a.seam(p, ledge-height-6)
	for _, g := range giants {
		p.glow(g.heart().X, g.heart().Y, g.height, g.shades[2], 0.4)
		a.cluster(p, g)
	}
	a.shore(p, ledge)
	a.lantern(p, p.left(0.75), p.y(0.3))
	a.lantern(p, p.right(0.8), p.y(0.22))
	p.Stamp(a.Bat, &a.Inks, p.left(1.45), p.y(0.36))
	p.Stamp(a.Bat, &a.Inks, p.right(1.5), p.y(0.44))

	p.light = a.Cyan[3]
	p.small = func(o overlay, t float64) { a.glints(o, giants[o.turn%2], 3, t) }
	p.great = func(o overlay, t float64) {
		newest := p.growth - 1
		if p.growth == 0 || p.growth == seamCrystals {
			newest = o.turn % seamCrystals
		}
		for _, g := range [...]gem{seam[newest], giants[newest%2]} {
			at := g.heart()
			o.halo(at.X, at.Y, g.height/2+5, g.shades[2], 0.12*swell(t))
			o.halo(at.X, at.Y, g.height*2/5+2, g.shades[2], 0.16*swell(t))
			o.halo(at.X, at.Y, g.height/4, g.shades[4], 0.25*swell(t))
			a.glints(o, g, 1+g.height/9, t)
		}
	}
}

// vaults draws arches of rock, one within another, that lead away to a faint light.
func (a *caves) vaults(p *painting, level int) {
	for i := range len(a.Vaults) - 1 {
		span := 0.34 + 0.2*float64(i)
		body, edge := p.hollow(a.Vaults[i+1]), p.hollow(render.Mix(a.Vaults[i+1], a.Vaults[0], 0.35))
		for x := range p.W {
			out := min(p.aside(x)/span, 1)
			drip := math.Pow(max(p.wave(x, 3, i), 0), 2) * float64(7+3*i)
			roof := level - int(float64(level)*(span+0.14)*math.Pow(1-out*out, 0.4)+5*p.wave(x, 11, i+4)-drip)
			roof = min(roof, level)
			p.Box(x, 0, 1, roof, body)
			if roof < level {
				p.Box(x, roof-2, 1, 2, edge)
			}
		}
	}
}

// stalagmites draws those on the far shore, and two pillars that reach the roof.
func (a *caves) stalagmites(p *painting, level int) {
	for side, x := range [...]int{p.left(1.12), p.right(1.2)} {
		for y := range level {
			out := float64(y)/float64(level)*2 - 1.15
			a.course(p, x, y, 2+int(9*out*out+2.5*pixel.Wave(float64(y)/4, side)), a.Middle)
		}
	}
	for i := range p.W / 13 {
		x := i*13 + pixel.Among(11, i, 8)
		height := pixel.Part(min(p.y(0.22), 44), (0.15+0.85*pixel.Chance(i, 9))*p.aside(x))
		for row := 0; row < height && height > 4; row++ {
			left := 1 - float64(row)/float64(height)
			a.course(p, x, level-1-row, int(0.8+left*left*float64(3+height/6)+pixel.Wave(float64(row)/3, i)), a.Middle)
		}
	}
}

// spikes draws stalactites, which are short in the middle.
func (a *caves) spikes(p *painting, longest, seed int, shades pixel.Ramp) {
	for i := range p.W/8 + 2 {
		x := i*8 + pixel.Among(7, i, seed) - 4
		luck := pixel.Chance(i, seed+20)
		length := pixel.Part(longest, (0.22+0.78*luck*luck)*(0.35+0.65*p.aside(x)))
		for row := range length {
			left := 1 - float64(row)/float64(length)
			a.course(p, x, row, int(left*math.Sqrt(left)*float64(5+length/8)+0.7*pixel.Wave(float64(row)/3, i)), shades)
		}
	}
}

// course draws one row of a dripstone, lit on the side that faces the middle.
func (a *caves) course(p *painting, x, y, half int, shades pixel.Ramp) {
	p.Box(x-half, y, 2*half+1, 1, shades[0])
	if x < p.W/2 {
		p.Box(x+half-half/2, y, half/2+1, 1, shades[1])
	} else {
		p.Box(x-half, y, half/2+1, 1, shades[1])
	}
}

// wall returns how far the rock reaches in from a side, at a row.
func (a *caves) wall(p *painting, side, y int) int {
	out := float64(y)/float64(p.H)*2 - 1.1
	return 4 + p.left(0.1+0.4*out*out) + int(6*pixel.Wave(float64(y)/7, 30+side))
}

func (a *caves) walls(p *painting, ledge int) {
	reach := p.margin*3/5 + 12
	p.rock(image.Rect(0, 0, reach, ledge+4), a.Rock, 1, func(x, y int) int { return a.wall(p, 0, y) - x })
	p.rock(image.Rect(p.W-reach, 0, p.W, ledge+4), a.Rock, -1, func(x, y int) int { return a.wall(p, 1, y) - (p.W - 1 - x) })
}

// seam draws the crystals in the walls above a row. They light from the top down, on each side in turn.
func (a *caves) seam(p *painting, bottom int) (seam [seamCrystals]gem) {
	for i := range seam {
		side := i % 2
		y := 14 + bottom*(i+1)/seamCrystals - side*2
		x := a.wall(p, side, y) + i/2%2*5 - 10
		if side == 1 {
			x = p.W - 1 - max(x, 5)
		}
		g := gem{foot: image.Pt(max(x, 5), y), height: len(a.Shard), shades: [...]pixel.Ramp{a.Green, a.Violet, a.Pink, a.Cyan, a.Violet}[i%5]}
		seam[i] = g
		if i < p.growth {
			p.glow(g.heart().X, g.heart().Y, 14, g.shades[2], 0.45)
		} else {
			g.shades = a.Dull
		}
		var inks pixel.Inks
		copy(inks['0':], g.shades)
		inks['r'], inks['R'] = a.Rock[2], a.Rock.Last()
		p.Stamp(a.Shard, &inks, g.foot.X, g.foot.Y+3)
	}
	return seam
}

func (a *caves) cluster(p *painting, g gem) {
	// Each has a lean and a share of the height. Those in front come last.
	prisms := [...][2]float64{{-0.5, 0.72}, {0.52, 0.64}, {0, 1}, {-0.95, 0.44}, {0.98, 0.4}, {0.2, 0.34}}
	for i, prism := range prisms {
		if g.height < 25 && i > 2 {
			break
		}
		length := float64(g.height) * prism[1]
		half := 1.2 + length*0.095
		x := g.foot.X + pixel.Part(g.height, prism[0]*0.13)
		p.Beam(x, g.foot.Y, g.lean+prism[0], length, half, func(along, across float64) render.Color {
			point := min((length-along)/(half*1.7), 1)
			side := across / (half*point + 0.01)
			shade := 1
			switch {
			case math.Abs(side) > 1:
				return render.Color{}
			case side < -0.4:
				shade = 2
			case side < -0.15:
				shade = 4
			case side < 0.5:
				shade = 2
			}
			if point < 1 || side < -0.4 {
				shade++
			}
			if along < length*0.3+across {
				shade--
			}
			return g.shades[min(shade, 4)]
		})
	}
}

// shore draws the banks of the lake, and what stands on them.
func (a *caves) shore(p *painting, ledge int) {
	reach := p.margin + 22
	bank := func(x int) int {
		in := float64(min(x, p.W-1-x)) / float64(reach)
		return ledge + int(math.Pow(in, 5)*float64(p.H-ledge)*0.6+1.5*p.wave(x, 6, 36))
	}
	for _, g := range [...]gem{{image.Pt(p.left(1)+6, 0), 19, 0.2, a.Violet}, {image.Pt(p.right(1)-8, 0), 17, -0.2, a.Green}} {
		g.foot.Y = bank(g.foot.X) + 3
		p.glow(g.heart().X, g.heart().Y, 20, g.shades[2], 0.35)
		a.cluster(p, g)
	}
	tops := make([]int, p.W)
	for x := range tops {
		tops[x] = min(bank(x), p.H-3-int(2*p.wave(x, 9, 37)))
	}
	p.rock(image.Rect(0, ledge-2, p.W, p.H), a.Rock, 0, func(x, y int) int { return (y - tops[x]) * 2 })
	p.glow(p.left(0.3), p.H-7, 12, a.Green[2], 0.3)
	p.Stamp(a.Mushrooms, &a.Inks, p.left(0.3), p.H-2)
	cart := p.right(0.55)
	p.Box(cart-22, p.H-3, p.W, 1, a.Inks['I'])
	for x := cart - 21; x < p.W; x += 5 {
		p.Box(x, p.H-2, 3, 1, a.Inks['b'])
	}
	p.Stamp(a.Cart, &a.Inks, cart, p.H-3)
}

func (a *caves) lantern(p *painting, x, y int) {
	p.glow(x, y, 19, a.Lights[0], 0.42)
	for link := range y - 4 {
		p.Dot(x, link, a.Inks["ki"[link/2%2]])
	}
	p.Stamp(a.Lantern, &a.Inks, x, y+5)
}

// glints makes stars come and go on a cluster, one after another.
func (a *caves) glints(o overlay, g gem, count int, t float64) {
	for i := range count {
		age := t*1.7 - 0.7*float64(i)/float64(count)
		if age < 0 || age > 1 {
			continue
		}
		at := g.heart().Add(image.Pt(pixel.Part(g.height, 0.7*pixel.Chance(i, o.turn)-0.35), pixel.Part(g.height, float64(i)/float64(count)*0.8-0.5)))
		o.sparkle(at.X, at.Y, pixel.Part(5, swell(age)), a.Lights[1], 1.2)
	}
}
