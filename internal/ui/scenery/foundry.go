package scenery

import (
	"image"
	"math"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// foundry is an ironworks, with a furnace, gears and a ladle that pours.
type foundry struct {
	Sky, Smoke, Far, Near, Iron, Brass, Brick, Fire pixel.Ramp

	Inks        pixel.Inks
	Ladle, Hook pixel.Sprite
	Gauge       pixel.Sprite
	Castings    []pixel.Sprite
}

func (a *foundry) paint(p *painting) {
	floor := p.H - 13
	p.bands(0, p.y(0.76), a.Sky)
	p.Box(0, p.y(0.76), p.W, p.H, a.Far[0])
	a.works(p, p.y(0.76), 0, a.Far)
	p.mist(p.y(0.64), floor, a.Sky.Last(), 0.4)
	a.works(p, p.y(0.86), 1, a.Near)
	p.stars(floor, 420, a.Fire[2:4])

	a.gears(p)
	a.girder(p)
	splash := a.pour(p, floor)
	mouth, stack := a.furnace(p, floor)
	a.channel(p, floor)

	p.light = a.Fire[3]
	p.small = func(o overlay, t float64) {
		o.halo(splash.X, splash.Y, 9, a.Fire[3], 0.3*swell(t))
		o.spray(splash.X, splash.Y, 12, 17, a.Fire, t)
	}
	p.great = func(o overlay, t float64) {
		heat := swell(math.Sqrt(t))
		o.halo(mouth.X, mouth.Y, 24, a.Fire[2], 0.16*heat)
		o.halo(mouth.X, mouth.Y, 15, a.Fire[3], 0.25*heat)
		o.halo(stack.X, stack.Y-10, 18, a.Fire[2], 0.16*heat)
		a.flame(o, mouth.Add(image.Pt(0, 7)), 26*heat, t)
		a.flame(o, stack, 34*heat, t)
		o.spray(mouth.X, mouth.Y, 12, 26, a.Fire, t)
	}
}

// works draws one depth of sheds and chimneys, which stand on a row.
func (a *foundry) works(p *painting, ground, depth int, shades pixel.Ramp) {
	scale := min(p.H, 230)
	for i, x := 0, -6; x < p.W; i++ {
		width := 16 + pixel.Among(4, i, depth)*5
		top := ground - pixel.Part(scale, (0.03+0.09*pixel.Chance(i, depth+2))*(0.6+p.aside(x)))
		if i%2 == depth || depth == 0 && i%3 == 0 {
			tip := top - pixel.Part(scale, 0.08+0.13*pixel.Chance(i, depth+4)*(0.4+p.aside(x)))
			a.smoke(p, x+6, tip)
			p.tower(x+6, tip, top, 1+float64(depth), 2+float64(depth), all(shades[:2]))
			p.Box(x+4-depth, tip+1, 5+2*depth, 1, shades[1])
		}
		p.Box(x, top, width, p.H, shades[0])
		for column := range width {
			// Roofs are saw teeth, or the domes of tanks.
			rise := column % 7 * 2 / 3
			if i%3 == 1 {
				rise = pixel.Part(5, math.Sqrt(swell((float64(column)+0.5)/float64(width))))
			}
			p.Box(x+column, top-rise, 1, rise, shades[0])
			p.Dot(x+column, top-rise, shades[1])
		}
		if depth == 1 && !p.spare {
			a.windows(p, image.Rect(x+2, top+4, x+width-3, p.H-18), i)
		}
		x += width
	}
}

func (a *foundry) windows(p *painting, r image.Rectangle, seed int) {
	for y := r.Min.Y; y < r.Max.Y; y += 6 {
		for x := r.Min.X; x < r.Max.X; x += 4 {
			if lit := pixel.Chance((x-r.Min.X)/8+seed*9, y-r.Min.Y); lit > 0.45 {
				p.Box(x, y, 2, 3, pixel.Thin(a.Fire[3], lit*(0.25+0.75*p.aside(x))))
			}
		}
	}
}

// smoke draws a plume that the wind bends to the right.
func (a *foundry) smoke(p *painting, x, y int) {
	const puffs = 8
	for i := puffs - 1; i >= 0 && !p.spare; i-- {
		opacity := 0.5 * (1 - float64(i)/puffs)
		p.Oval(x+i*i/2+pixel.Among(3, i, y), y-2-i*4, 2+i, 2+i*2/3, func(_, _ int, u, v float64) render.Color {
			return pixel.Thin(a.Smoke.Pick(0.3+0.45*v+0.2*u), opacity)
		})
	}
}

func (a *foundry) gears(p *painting) {
	y := p.y(0.2)
	a.pipe(p, 2, 0, p.H)
	a.gear(p, p.left(0.2), y, 21, 12, a.Iron)
	a.gear(p, p.left(0.2)+30, y-6, 13, 8, a.Brass)
	if p.tall {
		a.gear(p, p.left(0.2)+8, y+31, 13, 8, a.Brass)
		a.gear(p, p.left(0.2)-2, y+55, 15, 10, a.Iron)
		a.gear(p, p.W-4, y-12, 17, 10, a.Brass)
	}
}

// gear draws a wheel with spokes, lit from below.
func (a *foundry) gear(p *painting, x, y, radius, teeth int, shades pixel.Ramp) {
	size := float64(radius)
	solid := func(dx, dy int) bool {
		out, angle := math.Sqrt(float64(dx*dx+dy*dy)), math.Atan2(float64(dy), float64(dx))
		switch {
		case out > size-3.2:
			return out < size+0.4 && math.Cos(angle*float64(teeth)) > -0.15
		case radius > 14 && out > size*0.3 && out < size*0.58:
			return math.Abs(math.Sin(angle*3))*out < size*0.27
		}
		return true
	}
	p.Shade(pixel.Rect(x-radius, y-radius, 2*radius+1, 2*radius+1), func(px, py int) render.Color {
		dx, dy := px-x, py-y
		switch {
		case !solid(dx, dy):
			return render.Color{}
		case !solid(dx, dy+1):
			return shades[3]
		case !solid(dx+1, dy), math.Abs(math.Hypot(float64(dx), float64(dy))-size*0.68+float64(21-radius)/4) < 0.5:
			return shades[2]
		}
		return shades[1]
	})
	p.Disc(x, y, radius/6+1, shades[0])
	p.Disc(x, y, radius/12, shades[3])
}

func (a *foundry) pipe(p *painting, x, top, bottom int) {
	p.tower(x, top, bottom, 2, 2, all(a.Iron[:3]))
	for y := bottom - 9; y > top; y -= 19 {
		p.tower(x, y, y+2, 3, 3, all(a.Iron[1:]))
	}
}

// girder draws the truss along the top, and the hooks that hang from it.
func (a *foundry) girder(p *painting) {
	for x := p.W/2%14 - 14; x < p.W; x += 14 {
		p.Line(x, 0, x+7, 7, a.Iron[1])
		p.Line(x+7, 7, x+14, 0, a.Iron[1])
	}
	p.Box(0, 0, p.W, 1, a.Iron[1])
	p.Box(0, 7, p.W, 2, a.Iron[1])
	p.Box(0, 9, p.W, 1, a.Iron[2])
	a.chain(p, p.right(1.45), p.y(0.26))
	p.Stamp(a.Hook, &a.Inks, p.right(1.45), p.y(0.26)+len(a.Hook))
}

func (a *foundry) chain(p *painting, x, bottom int) {
	p.Box(x-3, 8, 7, 4, a.Iron[0])
	for y := 12; y < bottom; y += 4 {
		p.Box(x-1, y, 3, 3, a.Iron[1])
		p.Box(x, y+1, 1, 1, a.Iron[3])
		p.Dot(x, y+3, a.Iron[0])
	}
}

// pour draws the ladle and its stream, and returns where that lands.
func (a *foundry) pour(p *painting, floor int) (splash image.Point) {
	x := p.left(0.65) + 4
	bottom := floor - min(p.y(0.22), 60)
	lip := image.Pt(x-13, bottom-14)
	p.glow(lip.X, floor, 32, a.Fire[2], 0.5)
	p.glow(lip.X+4, lip.Y, 20, a.Fire[2], 0.4)
	a.chain(p, x+1, bottom-len(a.Ladle)+1)
	p.Stamp(a.Ladle, &a.Inks, x, bottom)
	for y := lip.Y; y < floor; y++ {
		at := lip.X - min(int(math.Sqrt(float64(y-lip.Y))), 3)
		p.Box(at-1, y, 4, 1, a.Fire[2])
		p.Box(at, y, 2, 1, a.Fire[3+pixel.Among(2, y/3, 30)])
	}
	splash = image.Pt(lip.X-2, floor-2)
	p.Disc(splash.X, floor, 5, a.Fire[3])
	p.Disc(splash.X, floor, 3, a.Fire[4])
	for i := 0; i < 16 && !p.spare; i++ {
		p.Dot(splash.X+pixel.Among(23, i, 31)-11, floor-3-pixel.Among(12, i, 32), a.Fire[2+i%3])
	}
	return splash
}

// furnace draws the blast furnace, and returns where its mouth and the top of its stack are.
func (a *foundry) furnace(p *painting, floor int) (mouth, stack image.Point) {
	x := p.right(0.5)
	hearth := floor - 27
	shoulder := hearth - min(p.y(0.24), 62)
	stack = image.Pt(x, shoulder-min(p.y(0.13), 34))
	mouth = image.Pt(x, floor-9)
	p.glow(x, stack.Y, 16, a.Fire[2], 0.45)
	p.Oval(x, stack.Y, 3, 4, func(_, _ int, u, v float64) render.Color { return a.Fire.Pick(1 - 0.55*math.Hypot(u, v)) })
	for _, side := range [...]int{-1, 1} {
		a.pipe(p, x+side*21, shoulder+12, floor)
		p.Beam(x+side*21, shoulder+13, -float64(side)*math.Pi/4, 24, 2.3, func(_, across float64) render.Color { return a.Iron[:3].Pick(0.5 - across/4) })
	}
	plates := func(y int) pixel.Ramp {
		if (hearth-y)%11 < 2 {
			return a.Brass
		}
		return a.Iron
	}
	p.tower(x, stack.Y, shoulder, 4, 5, plates)
	p.tower(x, stack.Y, stack.Y+2, 6, 6, all(a.Brass))
	p.tower(x, shoulder-5, shoulder, 5, 10, plates)
	p.tower(x, shoulder, hearth, 10, 15, plates)
	for i := -1; i <= 1; i++ {
		p.Box(x+i*5-1, hearth-9, 3, 6, a.Fire[2])
		p.Box(x+i*5-1, hearth-6, 3, 3, a.Fire[3])
	}
	p.Stamp(a.Gauge, &a.Inks, x, hearth-13)
	a.hearth(p, image.Rect(x-17, hearth, x+18, floor), mouth)
	return mouth, stack
}

// hearth draws brickwork with an arch full of fire.
func (a *foundry) hearth(p *painting, r image.Rectangle, mouth image.Point) {
	p.Shade(r, func(x, y int) render.Color {
		row := (y - r.Min.Y) / 3
		column := x - r.Min.X + row%2*3
		dx := float64(x - mouth.X)
		arch := math.Hypot(dx, float64(min(y-mouth.Y, 0)))
		switch {
		case arch < 9:
			return a.Fire.Pick(0.42 + float64(y-mouth.Y+6)/26 - math.Abs(dx)/30 + 0.35*pixel.Chance(x-mouth.X, 35))
		case arch < 11:
			return a.Iron[0]
		case (y-r.Min.Y)%3 == 2 || column%6 == 0:
			return a.Brick[0]
		}
		return a.Brick[1+pixel.Among(2, column/6, row)]
	})
	p.Box(r.Min.X-1, r.Min.Y, r.Dx()+2, 2, a.Iron[1])
	p.Box(r.Min.X-1, r.Min.Y, r.Dx()+2, 1, a.Iron[3])
	p.glow(mouth.X, mouth.Y, 28, a.Fire[2], 0.4)
}

// channel draws the floor, with its run of molten iron and the pieces that were cast from it.
func (a *foundry) channel(p *painting, floor int) {
	for i, x := 0, p.left(0.45)+22; x < p.right(0.5)-32; i, x = i+1, x+23 {
		p.Stamp(a.Castings[i%len(a.Castings)], &a.Inks, x, floor)
	}
	p.Box(0, floor, p.W, p.H, a.Iron[0])
	p.Box(0, floor, p.W, 1, a.Iron[3])
	p.Box(0, floor+1, p.W, 2, a.Iron[1])
	p.Shade(pixel.Rect(0, floor+4, p.W, 5), func(x, y int) render.Color {
		if (x+24-p.W/2%24)%24 < 3 {
			return a.Iron[1]
		}
		return a.Fire.Pick(0.45*pixel.Mottle(float64(x)/7, float64(y)/1.5) + 0.5*p.aside(x))
	})
	p.Box(0, floor+9, p.W, 1, a.Iron[2])
}

// flame draws tongues of fire that rise from a point.
func (a *foundry) flame(o overlay, foot image.Point, height, t float64) {
	for i := -3; i <= 3; i++ {
		tongue := height * (1 - 0.2*math.Abs(float64(i))) * (0.7 + 0.3*pixel.Wave(t*4+float64(i)*1.7, o.turn))
		for layer, share := range [...]float64{1, 0.7, 0.4} {
			length := int(tongue * share)
			o.box(foot.X+2*i-1, foot.Y-length, 2, length, a.Fire[2+layer], 1)
		}
	}
}
