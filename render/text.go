package render

import (
	"image"
	"strings"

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
	Size     float64
	Color    Color
	Bold     bool
	Spaced   bool // with room between the letters, for capitals
	Align    Align
	MaxWidth float64 // if set, longer text is made smaller and then cut short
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
	// Accents and tails reach well outside the capitals.
	reach := image.Rect(-round(r.size/2), -round(r.size*1.5), round(r.width+r.size/2), round(r.size*0.6))
	c.marks = append(c.marks, mark{bounds: reach.Add(pen), color: s.Color, run: r, pen: pen, fit: r.size / (s.Size * c.view.scale)})
	return width
}

// TextWidth returns the width that Text would draw.
func (c *Canvas) TextWidth(text string, s Style) float64 { return c.fit(text, s).width / c.view.scale }

func (c *Canvas) fit(text string, s Style) run {
	spec := runSpec{text: text, size: s.Size * c.view.scale, bold: s.Bold, spaced: s.Spaced}
	// Hangul has no small capitals, and needs the room between the letters for its strokes.
	if s.Spaced && strings.ContainsFunc(text, isHangul) {
		spec.spaced, spec.size = false, spec.size*(1+letterSpacing)
	}
	r, room := c.fonts.shape(spec), s.MaxWidth*c.view.scale
	if room == 0 || r.width <= room {
		return r
	}
	// Widths are rounded, so they do not follow the size exactly.
	for smallest := spec.size * smallestFit; r.width > room && text != ""; r = c.fonts.shape(spec) {
		if spec.size > smallest {
			spec.size = max(spec.size*min(room/r.width, 0.98), smallest)
		} else {
			text = withoutLastCharacter(text)
			spec.text = text + "…"
		}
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
