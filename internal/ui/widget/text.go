// Package widget holds the few widgets that screens share. Each is laid out in the
// units of package render.
package widget

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The sizes of text.
const (
	TinySize    = 13
	SmallSize   = 15
	BodySize    = 17
	LargeSize   = 22
	HeadingSize = 28
	TitleSize   = 42 // in block letters
)

// Label draws the small capitals that stand over a figure or a list.
func Label(c *render.Canvas, text string, x, y float64, align render.Align) {
	c.Text(text, x, y, LabelStyle(c.Theme.Quiet, align))
}

// LabelStyle is the style of Label.
func LabelStyle(color render.Color, align render.Align) render.Style {
	return render.Style{Size: TinySize, Color: color, Bold: true, Spaced: true, Align: align}
}

// HuedLabel draws the label at the head of a panel, in the panel's hue.
func HuedLabel(c *render.Canvas, text string, x, y, maxWidth float64, hue render.Color) {
	style := LabelStyle(Readable(c, HeadingHue(c, hue)), render.Start)
	style.MaxWidth = maxWidth
	c.Text(text, x, y, style)
}

// Figure is a number under its label.
type Figure struct {
	Label, Value string
	Live         words.Digits // in place of Value, for a figure that changes during play
	Size         float64      // of the value; 0 is the usual
	Lettering    render.Lettering
	Color        render.Color // of the value; zero is the theme's text
}

// Draw draws the figure in a column of the given width, from x in the
// direction of its alignment, with its label at y.
func (f Figure) Draw(c *render.Canvas, x, y, width float64, align render.Align) {
	s := render.Style{Size: f.Size, Color: f.Color, Bold: true, Align: align, MaxWidth: width, Lettering: f.Lettering}
	if s.Size == 0 {
		s.Size = HeadingSize
	}
	if s.Color.A == 0 {
		s.Color = c.Theme.Text
	}
	Label(c, f.Label, x, y, align)
	y += 18 + s.Size*0.36
	c.Text(f.Value, x, y, s)
	c.Digits(f.Live.Bytes(), x, y, s)
}

// Paragraph draws text in lines no wider than the style's MaxWidth, the first
// at y, and returns where a further line would go.
func Paragraph(c *render.Canvas, text string, x, y float64, s render.Style) float64 {
	if strings.Contains(text, "  ") || strings.ContainsFunc(text, unicode.IsControl) {
		text = strings.Join(strings.Fields(text), " ")
	}
	for {
		line := firstLine(c, text, s)
		c.Text(line, x, y, s)
		text = strings.TrimPrefix(text[len(line):], " ")
		y += s.Size * 1.45
		if text == "" {
			return y
		}
	}
}

// firstLine returns as much text as fits a line, broken at a space. A word longer
// than a line, such as a run of pieces or a path, breaks anywhere.
func firstLine(c *render.Canvas, text string, s render.Style) string {
	room := s.MaxWidth
	s.MaxWidth = 0
	end := 0
	for i := 1; i <= len(text); i++ {
		if i < len(text) && text[i] != ' ' {
			continue
		}
		if c.TextWidth(text[:i], s) > room {
			break
		}
		end = i
	}
	if end > 0 {
		return text[:end]
	}
	for g := uniseg.NewGraphemes(text); g.Next(); {
		_, next := g.Positions()
		if end > 0 && c.TextWidth(text[:next], s) > room {
			break
		}
		end = next
	}
	return text[:end]
}

// Shortened cuts a long value short, so that it does not crowd out the rest of its sentence.
func Shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Phrase draws a format with a figure in place of its %s. Unlike fmt, it allocates nothing.
func Phrase(c *render.Canvas, format string, figure words.Digits, x, y float64, s render.Style) {
	before, after, _ := strings.Cut(format, "%s")
	x += c.Text(before, x, y, s)
	s.Continues = before != ""
	x += c.Digits(figure.Bytes(), x, y, s)
	s.Continues = true
	c.Text(after, x, y, s)
}
