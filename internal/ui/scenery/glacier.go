package scenery

import (
	"image"
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// fullAurora is the back-to-back at which the aurora is at its height.
const fullAurora = 3

// glacier is a wall of ice between mountains, under the aurora.
type glacier struct {
	Sky, Stars, Aurora, FarRock, FarSnow, Rock, Snow pixel.Ramp
	Ice, Lake, Drift, Needles, Lights                pixel.Ramp

	Inks              pixel.Inks
	Igloo, Bear, Berg pixel.Sprite
}

func (a *glacier) paint(p *painting) {
	level := p.y(0.76)
	p.bands(0, level, a.Sky)
	p.stars(p.y(0.55), 110, a.Stars)
	for curtain := range 2 {
		a.curtain(p, curtain)
	}
	high := min(p.y(0.43), 100)
	for _, far := range [...][2]float64{{0.5, 0.45}, {0.33, 0.66}, {0.68, 0.6}} {
		p.peak(p.x(far[0]), level-pixel.Part(high, far[1]), level, 0.85, a.FarRock, a.FarSnow)
	}
	p.mist(level-high/2, level, a.Sky.Last(), 0.5)
	steep := max(float64(high)/62, 1)
	p.peak(p.left(0.5), level-high*9/10, level, steep, a.Rock, a.Snow)
	p.peak(p.right(0.55), level-high, level, steep*1.05, a.Rock, a.Snow)
	a.iceWall(p, level)
	p.water(level, a.Lake, 0.42, a.Ice.Last())
	p.Stamp(a.Berg, &a.Inks, p.right(1.6), level+p.y(0.07)+3)
	a.floe(p, p.left(0.8)+8, level+p.y(0.09))
	a.foreground(p)

	p.light = a.Aurora[0]
	p.great = func(o overlay, t float64) { a.surge(o, p, t) }
	p.small = func(o overlay, t float64) {
		for i := range 14 {
			x := o.turn%2*(p.W-p.margin) + pixel.Among(p.margin, i, o.turn) + pixel.Part(2, math.Sin(t*6+float64(i)))
			y := level - pixel.Among(high, i, 50) + pixel.Part(12+i, t) - 12
			o.box(x, y, 1+i%2, 1+i%2, a.Snow.Last(), 1.6*swell(t))
		}
	}
}

// hem returns the row at which a curtain of the aurora ends, and the length of its ray there.
func (a *glacier) hem(p *painting, curtain, x int) (y, length int) {
	along := float64(x-p.W/2)/27 + float64(curtain)*2.4
	fold := math.Sin(along) + 0.45*math.Sin(along*2.3+1)
	y = p.y(0.19+0.13*float64(curtain)) + pixel.Part(min(p.y(0.06), 14), fold)
	ray := 0.6 + 0.2*p.wave(x, 9, curtain) + 0.2*p.wave(x, 2, curtain+2)
	return y, pixel.Part(p.y(0.27), ray*(1+0.17*float64(p.growth)))
}

func (a *glacier) curtain(p *painting, curtain int) {
	const steps = 8
	for x := range p.W {
		y, length := a.hem(p, curtain, x)
		strength := (0.5 + 0.16*float64(p.growth)) * (0.5 + 0.65*p.aside(x) + 0.3*p.wave(x, 19, curtain+4)) * (0.8 + 0.3*float64(curtain))
		if p.spare {
			strength *= 0.5
		}
		p.Box(x, y, 1, 2, pixel.Thin(a.Aurora[1], strength*0.3))
		for i := range steps {
			up, next := float64(i)/steps, float64(i+1)/steps
			from, to := pixel.Part(length, next*math.Sqrt(next)), pixel.Part(length, up*math.Sqrt(up))
			p.Box(x, y-from, 1, from-to, pixel.Thin(a.Aurora.Blend(next), math.Round(strength*(1-up*0.9)*12)/12))
		}
	}
}

// iceWall draws the front of the glacier, as slabs that are highest at the sides.
func (a *glacier) iceWall(p *painting, level int) {
	for i, x := 0, -2; x < p.W; i++ {
		width := 4 + pixel.Among(6, i, 20)
		height := pixel.Part(min(p.y(0.12), 30), 0.4+0.55*p.aside(x)*p.aside(x)+0.25*pixel.Chance(i, 21))
		tilt := pixel.Among(3, i, 22) - 1
		p.Shade(pixel.Rect(x, level-height-3, width, height+3), func(px, y int) render.Color {
			down := y - (level - height + tilt*(px-x)/3)
			switch {
			case down < 0:
				return render.Color{}
			case down < 2:
				return a.Ice.Last()
			case px == x+width-1:
				return a.Ice.Pick(0.35 - 0.4*float64(down)/float64(height))
			}
			return a.Ice.Pick(0.72 - 0.42*float64(down)/float64(height) - 0.2*float64(px-x)/float64(width) + 0.16*pixel.Chance(px, 23))
		})
		x += width
	}
}

func (a *glacier) floe(p *painting, x, y int) {
	for i, c := range [...]render.Color{pixel.Thin(a.Ice[2], 0.4), a.Ice[2], a.Ice[3], a.Drift[2]} {
		p.Oval(x, y+3-i, 16, 2, func(int, int, float64, float64) render.Color { return c })
	}
	p.Stamp(a.Bear, &a.Inks, x, y+1)
}

func (a *glacier) foreground(p *painting) {
	bank := func(x int) int { return p.H - 7 - int(float64(p.y(0.07))*p.aside(x)*p.aside(x)+2*p.wave(x, 18, 25)) }
	p.ridge(p.H, a.Drift[1:], bank)
	p.ridge(p.H, a.Drift[:2], func(x int) int { return p.H - 2 - int(5*p.aside(x)+3*p.wave(x, 23, 26)) })
	tall := min(p.y(0.3), 58)
	for _, tree := range [...]image.Point{{20, tall * 6 / 10}, {7, tall}, {p.W - 4, tall * 8 / 10}, {p.right(1.3), tall * 4 / 10}} {
		p.pine(tree.X, bank(tree.X)+6, tree.Y, a.Needles, a.Drift[1:])
	}
	x := p.right(0.62)
	p.Stamp(a.Igloo, &a.Inks, x, bank(x)+6)
	p.glow(x-6, bank(x)+4, 12, a.Lights[0], 0.35)
}

// surge sends a wave of light along the aurora, in from one side.
func (a *glacier) surge(o overlay, p *painting, t float64) {
	const rays, width = 22, 2
	first := pixel.Part(p.margin, t) - rays*width/3
	for i := range rays {
		x := first/width*width + i*width
		if o.turn%2 == 1 {
			x = p.W - width - x
		}
		y, length := a.hem(p, 1, x)
		strength := swell(t) * swell((float64(i)+0.5)/rays)
		length = pixel.Part(length, 0.6+0.8*strength)
		o.box(x, y-length, width, length, a.Aurora[3], 0.3*strength)
		o.box(x, y-length*3/5, width, length*3/5, a.Aurora[1], 0.4*strength)
		o.box(x, y-length/4, width, length/4+1, a.Aurora[0], 0.7*strength)
	}
}
