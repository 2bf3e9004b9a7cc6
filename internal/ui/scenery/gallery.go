package scenery

import (
	"image"
	"math"
	"slices"

	"blockfall/internal/ui/scenery/pixel"
	"blockfall/render"
)

// grid is the size of a picture in blocks.
type grid struct {
	size   image.Point
	shrink int // a thumbnail is painted this many times too large, and then made smaller
}

// gridFor returns the grid that covers so many pixels, and the pixels in a block's side.
// Sprites have one size in blocks, so a larger window gets larger blocks, and not more.
func gridFor(pixels image.Point) (g grid, block int) {
	const columns, rows = 190, 135 // about the fewest
	const smallestScale, mostShrink = 0.75, 4
	scale := min(float64(pixels.X)/columns, float64(pixels.Y)/rows)
	block = max(int(math.Round(scale)), 1)
	g.size = pixels.Add(image.Pt(block-1, block-1)).Div(block)
	g.shrink = min(int(math.Ceil(smallestScale/scale)), mostShrink)
	return g, block
}

// order is all that a painting depends on.
type order struct {
	view
	grid grid
	tone tone
	glow int // up to fullGlow, for a perfect clear

	from    view // what it is fading from
	lingers int  // the steps of that fade still to go
}

const fullGlow = 3

// gallery keeps the latest paintings, with the one last used at the end.
type gallery []kept

type kept struct {
	order    order
	painting *painting
}

const gallerySize = 8

func (g *gallery) get(o order) *painting {
	found := kept{order: o}
	if i := slices.IndexFunc(*g, func(k kept) bool { return k.order == o }); i >= 0 {
		found = (*g)[i]
		*g = slices.Delete(*g, i, i+1)
	} else {
		found.painting = g.paint(o)
	}
	if len(*g) == gallerySize {
		*g = slices.Delete(*g, 0, 1)
	}
	*g = append(*g, found)
	return found.painting
}

func (g *gallery) paint(o order) *painting {
	if o.lingers > 0 {
		from := g.get(order{view: o.from, grid: o.grid, tone: o.tone, glow: o.glow})
		to := g.get(order{view: o.view, grid: o.grid, tone: o.tone, glow: o.glow})
		return faded(from, to, float64(o.lingers)/(changeSteps+1))
	}
	p := newPainting(o)
	sites[o.place].paint(p)
	if o.glow > 0 {
		p.kindle(float64(o.glow) / fullGlow)
	}
	if o.grid.shrink > 1 {
		p.Sheet = shrunk(p.Sheet, o.grid)
	}
	p.tone.applyTo(p.Image)
	return p
}

// faded returns a painting with a share of an earlier one left over it.
func faded(from, to *painting, share float64) *painting {
	p := *to
	p.Sheet = pixel.NewSheet(to.Image.Rect.Size())
	copy(p.Image.Pix, to.Image.Pix)
	p.Shade(p.Image.Rect, func(x, y int) render.Color { return pixel.Thin(from.Image.RGBAAt(x, y), share) })
	return &p
}

// shrunk returns a sheet with each square of pixels made into their mean.
func shrunk(large pixel.Sheet, g grid) pixel.Sheet {
	small := pixel.NewSheet(g.size)
	small.Shade(small.Image.Rect, func(x, y int) (mean render.Color) {
		for i := range g.shrink * g.shrink {
			mean = render.Mix(mean, large.Image.RGBAAt(x*g.shrink+i%g.shrink, y*g.shrink+i/g.shrink), 1/float64(i+1))
		}
		return mean
	})
	return small
}
