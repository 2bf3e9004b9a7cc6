package scenery

import (
	"image"
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// harbour is a bay at sunset, with a lighthouse on a cliff.
type harbour struct {
	Sky, Sun, Sea, Cloud, LowCloud, Far, Near pixel.Ramp
	Rock, Turf, White, Red, Wood, Lights      pixel.Ramp

	Inks                                   pixel.Inks
	Lantern, Door, Cottage, Trawler, Yacht pixel.Sprite
	Skiff, Gull, Lamp, Cargo, Buoy         pixel.Sprite
}

func (a *harbour) paint(p *painting) {
	horizon := p.y(0.62)
	sun := image.Pt(p.left(0.62), horizon-6)
	a.heavens(p, horizon, sun)
	a.coast(p, horizon)
	p.water(horizon, a.Sea, 0.3, a.Sun[0])
	a.glitter(p, sun.X, horizon)
	p.Stamp(a.Skiff, &a.Inks, p.left(1.5), horizon+4)
	p.Stamp(a.Skiff, &a.Inks, p.x(0.44), horizon+2)
	a.float(p, a.Yacht, p.right(0.5)-66, horizon+p.y(0.15))
	a.float(p, a.Buoy, p.x(0.56), p.y(0.93))
	lamp := a.lighthouse(p, a.cliff(p, horizon))
	a.pier(p)

	p.light = a.Lights[0]
	p.great = func(o overlay, t float64) { a.sweep(o, lamp, p.x(0.42), t) }
	p.small = func(o overlay, t float64) {
		o.halo(lamp.X, lamp.Y, 9, a.Lights[1], 0.35*swell(t))
		o.sparkle(lamp.X, lamp.Y, pixel.Part(13, swell(t)), a.Lights[1], 1)
	}
}

func (a *harbour) heavens(p *painting, horizon int, sun image.Point) {
	p.bands(0, horizon, a.Sky)
	if !p.daylight {
		p.stars(horizon*2/5, 170, a.White[2:])
	}
	radius := 8 + p.margin/8
	p.glow(sun.X, sun.Y, radius*3, a.Sun[1], 0.55)
	p.Oval(sun.X, sun.Y, radius, radius, func(_, _ int, _, v float64) render.Color { return a.Sun.Pick(0.62 - v*0.6) })
	row := func(share float64) int { return pixel.Part(horizon, share) }
	p.cloud(p.left(0.5), row(0.33), 50, 10, a.Cloud)
	p.cloud(p.left(1.7), row(0.17), 30, 6, a.Cloud)
	p.cloud(p.right(1.35), row(0.44), 44, 8, a.Cloud)
	p.cloud(p.right(0.1), row(0.2), 36, 7, a.Cloud)
	p.cloud(p.left(0.05), row(0.68), 34, 5, a.LowCloud)
	p.cloud(p.left(1.4), row(0.78), 38, 4, a.LowCloud)
	p.cloud(p.right(1.9), row(0.72), 28, 4, a.LowCloud)
	for i, at := range [...][2]float64{{0.7, 0.5}, {0.92, 0.57}, {0.42, 0.55}} {
		p.Stamp(a.Gull, &a.Inks, p.left(at[0])+i, row(at[1]))
	}
}

// coast draws the far side of the bay, and its town.
func (a *harbour) coast(p *painting, horizon int) {
	rising := func(x int, from float64) float64 { return min(float64(x-p.x(from))/float64(p.x(0.25)), 1) }
	p.ridge(horizon, a.Far, func(x int) int { return horizon - int(rising(x, 0.46)*(14+5*p.wave(x, 17, 3)+p.wave(x, 5, 4))) })
	p.ridge(horizon, a.Near, func(x int) int { return horizon - int(rising(x, 0.6)*(9+3*p.wave(x, 12, 5))) })
	for x := p.x(0.66); x < p.W && !p.spare; x += 3 {
		p.Dot(x, horizon-1-pixel.Among(1+int(5*rising(x, 0.62)), x-p.W, 6), pixel.Thin(a.Lights[0], 1.4*pixel.Chance(x-p.W, 7)))
	}
}

// glitter draws the sun's path on the sea.
func (a *harbour) glitter(p *painting, x, horizon int) {
	length := (p.H - horizon) * 3 / 4
	for row := 0; row < length; row += 2 {
		fade := 1 - float64(row)/float64(length)
		half := 1 + int(float64(6+p.margin/8)*fade*(0.5+0.7*pixel.Chance(row, 8)))
		p.Box(x-half+pixel.Among(7, row, 9)-3, horizon+row, 2*half, 1, pixel.Thin(a.Sun.Pick(fade), 0.3+0.7*fade))
	}
}

// float draws something that is afloat, with its shadow on the water.
func (a *harbour) float(p *painting, sprite pixel.Sprite, x, level int) {
	width := len(sprite[0])
	for row := range 3 {
		half := width * (4 - row) / 10
		p.Box(x-half+row%2, level+row*3/2, 2*half, 1, pixel.Thin(a.Sea.Last(), 0.75))
	}
	p.Stamp(sprite, &a.Inks, x, level)
	p.Box(x-width/2, level-1, width, 1, pixel.Thin(a.White.Last(), 0.25))
}

// cliff draws the headland, and returns the row of its top.
func (a *harbour) cliff(p *painting, horizon int) (top int) {
	top = horizon + p.y(0.04)
	if p.tall {
		top = horizon - p.y(0.1)
	}
	brink := p.right(0.5) - 23
	face := func(y int) int {
		down := float64(y-top) / float64(p.H-top)
		return brink - int(down*down*26+7*pixel.Wave(float64(y-top)/5, 11)) + 4
	}
	for y := p.y(0.84); y < p.H; y += 2 {
		p.Box(face(y)-3-pixel.Among(7, y, 12), y, 12, 1, pixel.Thin(a.White.Last(), 0.4))
	}
	p.rock(image.Rect(brink-32, top, p.W, p.H), a.Rock, -1, func(x, y int) int { return x - face(y) })
	for x := face(top) - 1; x < p.W; x++ {
		p.Box(x, top, 1, 2+pixel.Among(3, (x-p.W)/2, 13), a.Turf[0])
		p.Box(x, top-1, 1, 2, a.Turf[1])
	}
	a.stairs(p, p.right(0.5), top+6)
	return top
}

// stairs draws flights that zigzag down the cliff, with a lantern at each turn.
func (a *harbour) stairs(p *painting, x, top int) {
	const steps = 8
	for flight := 0; top+flight*2*steps < p.H; flight++ {
		way := flight%2*2 - 1
		from := image.Pt(x-way*steps-4, top+flight*2*steps)
		for step := range steps {
			p.Box(from.X+way*2*step-1, from.Y+2*step, 4, 2, a.Wood[1])
			p.Box(from.X+way*2*step-1, from.Y+2*step, 4, 1, pixel.Thin(a.Wood[2], 0.7))
		}
		if flight > 0 {
			p.glow(from.X-way*2, from.Y-5, 8, a.Lights[0], 0.4)
			p.Box(from.X-way*2, from.Y-4, 1, 4, a.Wood[1])
			p.Box(from.X-way*2, from.Y-6, 2, 2, a.Lights[0])
		}
	}
}

// lighthouse draws it with its keeper's cottage, and returns where its lamp is.
func (a *harbour) lighthouse(p *painting, ground int) (lamp image.Point) {
	x := p.right(0.5)
	height := min(p.y(0.3), 60)
	top := ground - height
	lamp = image.Pt(x, top-7)
	p.glow(lamp.X, lamp.Y, 20, a.Lights[0], 0.5)
	p.Stamp(a.Cottage, &a.Inks, x+16, ground)
	for post := x - 20; post < x-6; post += 3 {
		p.Box(post, ground-5, 1, 4, a.White[1])
	}
	p.Box(x-20, ground-4, 14, 1, a.White[1])
	p.tower(x, top, ground, 5, 8.4, func(y int) pixel.Ramp {
		if (y-top)*5/height%2 == 1 {
			return a.Red
		}
		return a.White
	})
	for _, storey := range [...]int{1, 5} {
		p.Box(x-1, top+height*storey/10-1, 2, 4, a.Inks['k'])
		p.Box(x-1, top+height*storey/10, 2, 2, a.Lights[0])
	}
	p.Stamp(a.Door, &a.Inks, x, ground)
	p.Stamp(a.Lantern, &a.Inks, x, top+1)
	return lamp
}

func (a *harbour) pier(p *painting) {
	deck, end := p.H-15, p.left(0.85)+14
	a.float(p, a.Trawler, end+16, p.H-6)
	for x := end - 4; x > -3; x -= 12 {
		p.Line(x, deck+3, x-11, deck+11, a.Wood[0])
		p.Line(x-11, deck+3, x, deck+11, a.Wood[0])
		p.Box(x, deck-3, 3, 16, a.Wood[0])
		p.Box(x, deck-3, 1, 16, a.Wood[1])
		p.Box(x, deck-4, 3, 1, a.Wood[2])
		p.Box(x-2, deck+13, 7, 1, pixel.Thin(a.White.Last(), 0.3))
	}
	p.Box(0, deck, end, 3, a.Wood[1])
	p.Box(0, deck, end, 1, a.Wood[2])
	for x := end - 3; x > 0; x -= 4 {
		p.Box(x, deck+1, 1, 2, a.Wood[0])
	}
	p.glow(7, deck-19, 11, a.Lights[0], 0.45)
	p.Stamp(a.Lamp, &a.Inks, 7, deck)
	p.Stamp(a.Cargo, &a.Inks, 22, deck)
}

// sweep turns the lighthouse's beam from the sea, past the player and on to the land.
func (a *harbour) sweep(o overlay, lamp image.Point, reach int, t float64) {
	const slices = 22
	facing, across := math.Sincos(math.Pi * (t*t*1.15 - 0.15))
	strength := min(t*6, (1-t)*5, 1)
	length := -pixel.Part(reach, across)
	for i := range slices {
		from, to := length*i/slices, length*(i+1)/slices
		x, width := lamp.X+min(from, to), max(to-from, from-to)
		half := 2 + pixel.Part(i, 0.5+0.35*facing)
		opacity := strength * (1 - float64(i)/slices)
		o.box(x, lamp.Y-half, width, 2*half+1, a.Lights[0], 0.42*opacity)
		o.box(x, lamp.Y-half/2, width, half/2*2+1, a.Lights[1], 0.6*opacity)
	}
	o.halo(lamp.X, lamp.Y, 8+pixel.Part(9, facing*facing), a.Lights[1], 0.35*strength)
	o.sparkle(lamp.X, lamp.Y, 5+pixel.Part(14, facing*facing), a.Lights[1], strength)
}
