package render

import (
	"fmt"
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Align says which point of a line of text its position gives.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Centre
	End
)

// Style is how a line of text looks. Lengths are in layout units.
type Style struct {
	Size      float64
	Color     Color
	Bold      bool
	Spaced    bool // in capitals, with room between them
	Align     Align
	MaxWidth  float64 // if set, longer text is made smaller and then cut short
	Lettering Lettering
	Continues bool // it goes on the line that was drawn just before
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(align Align) Style {
	s.Align = align
	return s
}

// In returns the style in another colour.
func (s Style) In(color Color) Style {
	s.Color = color
	return s
}

const (
	capHeight     = 0.72 // of the font size
	letterSpacing = 0.08
	smallestFit   = 0.7 // of the size asked for
)

// Text draws one line, with the middle of its capitals at y, and returns its
// width.
func (c *Canvas) Text(text string, x, y float64, s Style) float64 {
	if text == "" {
		return 0
	}
	r := c.fit(text, s)
	width := r.width / c.view.scale
	pen := c.view.point(x-width*float64(s.Align)/2, y+r.size/c.view.scale*capHeight/2)
	fit := r.size / (s.Size * c.view.scale)
	if s.Lettering != Type {
		// Large letters are as large as their room lets them be.
		fit = 1
	}
	c.marks = append(c.marks, mark{bounds: r.reach().Add(pen), color: s.Color, run: r, pen: pen, fit: fit, joins: s.Continues})
	return width
}

// Digits draws a figure as Text would, but a character at a time. So a clock needs
// no new string or shaping in each frame, and only the digits that change are repainted.
func (c *Canvas) Digits(figure []byte, x, y float64, s Style) (units float64) {
	if s.Lettering != Type && !c.Theme.Flat {
		return c.blockDigits(figure, x, y, s)
	}
	spec := runSpec{size: s.Size * c.view.scale, bold: s.Bold || s.Lettering != Type}
	first := len(c.marks)
	width := 0.0
	for range 2 {
		c.marks = c.marks[:first]
		width = 0
		for rest := figure; len(rest) > 0; rest = rest[len(spec.text):] {
			spec.text = digitAt(rest)
			r := c.fonts.shape(spec)
			fit := spec.size / (s.Size * c.view.scale)
			c.marks = append(c.marks, mark{color: s.Color, run: r, pen: image.Pt(round(width), 0), fit: fit, joins: width > 0 || s.Continues})
			width += r.width
		}
		room := s.MaxWidth * c.view.scale
		tooWide := room > 0 && width > room
		if !tooWide {
			break
		}
		spec.size = math.Floor(spec.size * room / width)
	}
	start := c.view.point(x-width/c.view.scale*float64(s.Align)/2, y+spec.size/c.view.scale*capHeight/2)
	for i := range c.marks[first:] {
		m := &c.marks[first+i]
		m.pen = m.pen.Add(start)
		m.bounds = m.run.reach().Add(m.pen)
	}
	return width / c.view.scale
}

// digitAt returns a figure's first character, as part of a constant.
func digitAt(figure []byte) string {
	const digits = "0123456789:.,%+−—×?"
	letter, size := utf8.DecodeRune(figure)
	if i := strings.IndexRune(digits, letter); i >= 0 {
		return digits[i : i+size]
	}
	return digits[len(digits)-1:]
}

// Format returns fmt.Sprintf of up to three numbers, from a cache.
func (c *Canvas) Format(format string, numbers ...int) string {
	spec := formatSpec{format: format}
	copy(spec.numbers[:], numbers)
	text, ok := c.fonts.formats[spec]
	if !ok {
		args := []any{spec.numbers[0], spec.numbers[1], spec.numbers[2]}
		text = fmt.Sprintf(format, args[:len(numbers)]...)
		c.fonts.formats[spec] = text
	}
	return text
}

// reach returns the pixels round its pen that a run may touch: accents and tails go
// well outside the capitals.
func (r *run) reach() image.Rectangle {
	if r.cell > 0 {
		return image.Rect(0, -(letterRows+2)*r.cell, int(r.width)+r.cell, 2*r.cell)
	}
	return image.Rect(-round(r.size/2), -round(r.size*1.5), round(r.width+r.size/2), round(r.size*0.6))
}

// TextWidth returns the width that Text would draw.
func (c *Canvas) TextWidth(text string, s Style) float64 { return c.fit(text, s).width / c.view.scale }

func (c *Canvas) fit(text string, s Style) run {
	if blocks, ok := c.blockRun(text, s); ok {
		return blocks
	}
	spec := runSpec{text: text, size: s.Size * c.view.scale, bold: s.Bold || s.Lettering != Type, spaced: s.Spaced, capitals: s.Spaced, script: c.Script}
	// Square characters need the room between the letters for their strokes.
	if s.Spaced && strings.ContainsFunc(text, isSquare) {
		spec.spaced = false
		spec.size *= 1 + letterSpacing
	}
	r := c.fonts.shape(spec)
	room := s.MaxWidth * c.view.scale
	if room == 0 || r.width <= room {
		return r
	}
	// Widths are rounded, so they do not follow the size exactly.
	smallest := spec.size * smallestFit
	if s.Lettering != Type {
		smallest /= 2
	}
	for r.width > room && text != "" {
		if spec.size > smallest {
			spec.size = max(spec.size*min(room/r.width, 0.98), smallest)
		} else {
			text = withoutLastCharacter(text)
			spec.text = text + "…"
		}
		r = c.fonts.shape(spec)
	}
	return r
}

func withoutLastCharacter(text string) string {
	last := 0
	for g := uniseg.NewGraphemes(text); g.Next(); {
		last, _ = g.Positions()
	}
	return text[:last]
}
