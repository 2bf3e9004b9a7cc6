package render

import (
	"image"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

// Presenter paints canvases on an image that keeps its pixels between frames.
// It repaints only what differs from the last one, so a still screen costs
// nothing.
type Presenter struct {
	target   *ebiten.Image
	painted  painted
	clipped  *ebiten.Image // the area of the target that is being painted
	glyphs   []text.LazyGlyph
	textures textures
	ink      Color // kept here, so that passing it on allocates nothing
}

// Present brings the target up to date.
func (p *Presenter) Present(target *ebiten.Image, c *Canvas) {
	if target != p.target {
		p.target = target
		p.painted.marks = p.painted.marks[:0]
	}
	if areas := p.painted.update(c, p.paintIn); len(areas) > 0 {
		p.unclip()
		p.textures.keepOnly(c.marks)
	}
}

func (p *Presenter) paintIn(area image.Rectangle, m *mark) {
	if p.clipped == nil || p.clipped.Bounds() != area {
		p.unclip()
		p.clipped = p.target.RecyclableSubImage(area)
	}
	p.paint(p.clipped, m)
}

func (p *Presenter) unclip() {
	if p.clipped != nil {
		p.clipped.Recycle()
		p.clipped = nil
	}
}

// Touch makes the window show its picture again although nothing changed, by
// repainting one pixel as it is.
func (p *Presenter) Touch() {
	if len(p.painted.marks) > 0 {
		p.paint(p.target, &mark{bounds: image.Rect(0, 0, 1, 1), color: colorAt(p.painted.marks, image.Point{})})
	}
}

func (p *Presenter) paint(dst *ebiten.Image, m *mark) {
	if m.picture != nil {
		p.textures.paint(dst, m)
		return
	}
	if m.run.text == "" || m.run.cell > 0 {
		m.eachRect(func(r image.Rectangle, color Color) {
			p.ink = color
			vector.FillRect(dst, float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy()), &p.ink, false)
		})
		return
	}
	// Glyphs are placed from the top of their line, and only ever moved by
	// whole pixels, which keeps them sharp.
	top := m.pen.Y - int(m.run.face.Metrics().HAscent)
	p.glyphs = text.AppendLazyGlyphs(p.glyphs[:0], m.run.text, m.run.face, nil)
	var op ebiten.DrawImageOptions
	op.ColorScale.ScaleWithColor(&m.color)
	for _, g := range p.glyphs {
		glyph := g.Image()
		if glyph == nil {
			continue
		}
		x := m.pen.X + g.ImageBounds.Min.X + m.run.spacing(g.StartIndexInBytes)
		for strike := range m.run.strikes(g.StartIndexInBytes) {
			op.GeoM.Reset()
			op.GeoM.Translate(float64(x+max(strike-1, 0)), float64(top+g.ImageBounds.Min.Y))
			dst.DrawImage(glyph, &op)
		}
	}
}

// spacing returns how far the room between letters moves a glyph to the right.
func (r *run) spacing(index int) int {
	if !r.spaced {
		return 0
	}
	return round(float64(utf8.RuneCountInString(r.text[:index])) * letterSpacing * r.size)
}

// strikes returns how often a glyph is drawn. The Hangul font has one thin weight,
// so a second strike firms it up, and further ones, each a pixel on, make it bold.
func (r *run) strikes(index int) int {
	letter, _ := utf8.DecodeRuneInString(r.text[index:])
	switch {
	case !isHangul(letter):
		return 1
	case r.bold:
		return 2 + int(r.size/20)
	default:
		return 2
	}
}
