package render

import (
	"image"
	"image/draw"
	"math"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"blockfall/internal/base/must"
)

// Image paints the picture with no window. Only the edges of type differ a little from what a window shows.
func (c *Canvas) Image() *image.RGBA {
	p := printer{page: image.NewRGBA(image.Rectangle{Max: c.view.size}), fonts: c.fonts}
	for i := range c.marks {
		p.paint(p.page.Rect, &c.marks[i])
	}
	return p.page
}

// printer paints marks on an image in memory.
type printer struct {
	page *image.RGBA
	clip image.Rectangle

	// ink points at color, so that changing it allocates nothing.
	ink   image.Uniform
	color Color

	fonts      *fonts
	lines      map[runSpec][]image.Alpha
	lineBytes  int
	outlines   sfnt.Buffer
	rasterizer vector.Rasterizer
}

// mostLineBytes bounds the lines of type that a printer keeps.
const mostLineBytes = 2 << 20

// paint paints the part of a mark that is in an area of the page.
func (p *printer) paint(area image.Rectangle, m *mark) {
	p.clip, p.ink.C = area, &p.color
	switch {
	case m.picture != nil:
		p.mosaic(m)
	case m.run.text == "" || m.run.cell > 0:
		m.eachRect(p.fill)
	default:
		p.line(m)
	}
}

func (p *printer) fill(r image.Rectangle, color Color) {
	p.color = color
	draw.Draw(p.page, r.Intersect(p.clip), &p.ink, image.Point{}, draw.Over)
}

func (p *printer) mosaic(m *mark) {
	r := m.bounds.Intersect(p.clip)
	row := func(y int) []uint8 { return p.page.Pix[p.page.PixOffset(r.Min.X, y):][:4*r.Dx()] }
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if y > r.Min.Y && (y-m.pen.Y)%m.block != 0 {
			copy(row(y), row(y-1))
			continue
		}
		for x := r.Min.X; x < r.Max.X; x++ {
			p.page.SetRGBA(x, y, m.colorAt(image.Pt(x, y)))
		}
	}
}

// line paints type.
func (p *printer) line(m *mark) {
	p.color = m.color
	strikes := p.strikesOf(&m.run)
	for i := range strikes {
		r := strikes[i].Rect.Add(m.pen).Intersect(p.clip)
		draw.DrawMask(p.page, r, &p.ink, image.Point{}, &strikes[i], r.Min.Sub(m.pen), draw.Over)
	}
}

// strikesOf returns a mask for each strike of each glyph, placed round the pen. The glyphs and their places
// come from the shaping that the window uses.
func (p *printer) strikesOf(r *run) []image.Alpha {
	strikes, kept := p.lines[r.runSpec]
	if kept {
		return strikes
	}
	if p.lines == nil || p.lineBytes > mostLineBytes {
		p.lines, p.lineBytes = map[runSpec][]image.Alpha{}, 0
	}
	_, stack := p.fonts.choose(r.runSpec)
	for _, g := range text.AppendLazyGlyphs(nil, r.text, r.face, nil) {
		if g.ImageBounds.Empty() {
			continue
		}
		letter, _ := utf8.DecodeRuneInString(r.text[g.StartIndexInBytes:])
		from := stack.owner(letter).index()
		outline := must.Get(from.LoadGlyph(&p.outlines, sfnt.GlyphIndex(g.GID), fixed.Int26_6(r.size*64), nil))
		x, fraction := math.Modf(g.OriginX + g.OriginOffsetX)
		mask := p.rasterize(outline, fraction)
		p.lineBytes += len(mask.Pix)
		pen := image.Pt(int(x)+r.spacing(g.StartIndexInBytes), round(g.OriginOffsetY))
		for strike := range r.strikes(g.StartIndexInBytes) {
			strikes = append(strikes, image.Alpha{Pix: mask.Pix, Stride: mask.Stride, Rect: mask.Rect.Add(pen).Add(image.Pt(max(strike-1, 0), 0))})
		}
	}
	p.lines[r.runSpec] = strikes
	return strikes
}

// rasterize returns how much of each pixel round the pen an outline covers, moved right by part of a pixel.
func (p *printer) rasterize(outline sfnt.Segments, right float64) *image.Alpha {
	b := outline.Bounds()
	mask := image.NewAlpha(image.Rect(b.Min.X.Floor()-1, b.Min.Y.Floor(), b.Max.X.Ceil()+1, b.Max.Y.Ceil()))
	r := &p.rasterizer
	r.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	for _, segment := range outline {
		var x, y [len(segment.Args)]float32
		for i, point := range segment.Args {
			x[i] = float32(point.X)/64 + float32(right) - float32(mask.Rect.Min.X)
			y[i] = float32(point.Y)/64 - float32(mask.Rect.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			r.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			r.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.DrawOp = draw.Src
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
