package render

import (
	"image"
	"iter"
)

// Canvas records a picture as a list of marks. It needs no window, and
// comparing two lists tells what has to be redrawn.
type Canvas struct {
	Look

	view  View
	fonts *fonts
	marks []mark
}

// mark is a filled rectangle or, if it has a run, a line of text or, if it has a picture, a mosaic.
type mark struct {
	bounds image.Rectangle // holds every pixel that it touches
	color  Color
	run    run
	pen    image.Point // the start of the text's baseline, or a mosaic's top left corner
	fit    float64
	bevel  int   // of a cell, in pixels
	skin   *Skin // in place of the bevel
	joins  bool  // it goes on the line of the mark before

	picture *image.RGBA // opaque, as the mark's colour then is
	block   int         // the side of one of its pixels
}

// NewCanvas returns an empty canvas.
func NewCanvas() *Canvas { return &Canvas{fonts: newFonts()} }

// Prepare parses the usual fonts ahead of the first picture. Any goroutine may call it.
func (c *Canvas) Prepare() {
	c.fonts.regular.source()
	c.fonts.bold.source()
}

// Begin starts a new picture, filled with the backdrop.
func (c *Canvas) Begin(v View, look Look) {
	c.view = v
	c.Look = look
	c.marks = c.marks[:0]
	c.fill(image.Rectangle{Max: v.size}, c.Theme.Backdrop)
}

// Window returns the whole window in layout units.
func (c *Canvas) Window() Rect {
	width, height := c.view.ToUnits(c.view.size)
	return Rect{W: width, H: height}
}

// Fill draws a rectangle.
func (c *Canvas) Fill(r Rect, color Color) { c.fill(c.view.ToPixels(r), color) }

// Outline draws a line of the given thickness along the inside of a rectangle.
func (c *Canvas) Outline(r Rect, thickness float64, color Color) {
	c.outline(c.view.ToPixels(r), c.view.thickness(thickness), color)
}

// Line is a line of text in a picture.
type Line struct {
	Text   string
	Box    image.Rectangle // from the start to the end of its capitals, in pixels
	Color  Color
	Under  [2]Color        // what is behind its two ends
	Ground image.Rectangle // the panel, button or other shape that its middle stands on
	Fit    float64         // the share of its size that it was left with, to fit
}

// Lines yields each line of text in the picture, but for those that are painted over.
func (c *Canvas) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for i := range c.marks {
			if c.marks[i].joins || c.marks[i].run.text == "" {
				continue
			}
			m := c.marks[i]
			box := image.Rect(0, -round(m.run.size*capHeight), round(m.run.width), 0).Add(m.pen)
			for _, next := range c.marks[i+1:] {
				if !next.joins {
					break
				}
				m.run.text += next.run.text
				box.Max.X = next.pen.X + round(next.run.width)
			}
			if anyHides(c.marks[i:], box) {
				continue
			}
			y := (box.Min.Y + box.Max.Y) / 2
			under := [...]Color{colorAt(c.marks[:i], image.Pt(box.Min.X, y)), colorAt(c.marks[:i], image.Pt(box.Max.X-1, y))}
			if !yield(Line{Text: m.run.text, Box: box, Color: m.color, Under: under, Ground: groundOf(c.marks[:i], box), Fit: m.fit}) {
				return
			}
		}
	}
}

// groundOf returns the last shape under the middle of a line that is at least as tall as it, and is no mere tint.
func groundOf(marks []mark, line image.Rectangle) image.Rectangle {
	middle := line.Min.Add(line.Max).Div(2)
	for i := len(marks) - 1; i >= 0; i-- {
		m := &marks[i]
		if m.run.text == "" && m.color.A > 0x80 && middle.In(m.bounds) && min(m.bounds.Dx(), m.bounds.Dy()) >= line.Dy() {
			return m.bounds
		}
	}
	return image.Rectangle{}
}

// Shapes yields the rectangles of a colour.
func (c *Canvas) Shapes(color Color) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for i := range c.marks {
			if m := &c.marks[i]; m.color == color && m.run.text == "" && !yield(m.bounds) {
				return
			}
		}
	}
}

// ColorAt returns the colour of a pixel, leaving out text.
func (c *Canvas) ColorAt(p image.Point) Color { return colorAt(c.marks, p) }

func colorAt(marks []mark, p image.Point) (color Color) {
	for i := range marks {
		if m := &marks[i]; p.In(m.bounds) && m.run.text == "" {
			over := m.colorAt(p)
			rest := Fade(color, 1-float64(over.A)/0xff)
			color = Color{R: rest.R + over.R, G: rest.G + over.G, B: rest.B + over.B, A: 0xff}
		}
	}
	return color
}

// Len returns how many rectangles and lines of text the picture has.
func (c *Canvas) Len() int { return len(c.marks) }

// Rewind takes back all that was drawn since the picture had so many marks.
func (c *Canvas) Rewind(length int) { c.marks = c.marks[:length] }

// Veil lays a colour over the whole window.
func (c *Canvas) Veil(color Color) { c.fill(image.Rectangle{Max: c.view.size}, color) }

func (c *Canvas) fill(r image.Rectangle, color Color) {
	if !r.Empty() && color.A > 0 {
		c.marks = append(c.marks, mark{bounds: r, color: color})
	}
}

func (c *Canvas) outline(r image.Rectangle, thickness int, color Color) {
	in := r.Inset(thickness)
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), color)
	c.fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), color)
	c.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), color)
	c.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), color)
}

// eachRect gives fill the rectangles that a mark is made of. Type has none.
func (m *mark) eachRect(fill func(image.Rectangle, Color)) {
	if m.run.cell > 0 {
		m.eachBlock(fill)
		return
	}
	r, b := m.bounds, m.bevel
	fill(r, m.color)
	if m.skin != nil {
		m.skin.eachStroke(r, m.color, fill)
		return
	}
	if b == 0 {
		return
	}
	fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+b, r.Max.Y), lighter(m.color, 0.2))
	fill(image.Rect(r.Max.X-b, r.Min.Y, r.Max.X, r.Max.Y), darker(m.color, 0.18))
	fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+b), lighter(m.color, 0.45))
	fill(image.Rect(r.Min.X, r.Max.Y-b, r.Max.X, r.Max.Y), darker(m.color, 0.34))
	if r.Dx() >= 14 {
		fill(image.Rect(2*b, 2*b, 3*b, 3*b).Add(r.Min), lighter(m.color, 0.6))
	}
}

// hides reports whether a mark is a mosaic or an opaque rectangle over all of an area.
func (m *mark) hides(area image.Rectangle) bool {
	return m.run.text == "" && m.color.A == 0xff && area.In(m.bounds)
}

func anyHides(marks []mark, area image.Rectangle) bool {
	for i := range marks {
		if marks[i].hides(area) {
			return true
		}
	}
	return false
}
