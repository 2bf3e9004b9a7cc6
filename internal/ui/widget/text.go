// Package widget holds the few widgets that screens share. Each is laid out in the
// units of package render.
package widget

import (
	"cmp"
	"math"
	"strings"

	"blockfall/internal/ui/layout"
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

// The heights of a label's line, and of a line of a paragraph for each unit of its size.
const (
	labelHeight = 18
	leading     = 1.42
)

// Plain returns the style of ordinary text.
func Plain(c *render.Canvas, size float64) render.Style {
	return render.Style{Size: size, Color: c.Theme.Text}
}

// Strong returns the style of bold text.
func Strong(c *render.Canvas, size float64) render.Style {
	return render.Style{Size: size, Color: c.Theme.Text, Bold: true}
}

// Quiet returns the style of a remark.
func Quiet(c *render.Canvas, size float64) render.Style {
	return render.Style{Size: size, Color: c.Theme.Quiet}
}

// Blocks returns the style of block letters.
func Blocks(c *render.Canvas, size float64) render.Style {
	return render.Style{Size: size, Color: c.Theme.Text, Lettering: render.Blocks}
}

// anchor returns where text of an alignment is placed from, in an area.
func anchor(area render.Rect, align render.Align) float64 { return area.X + area.W*float64(align)/2 }

// Line draws one line of text through the middle of an area, no wider than that. It returns its width.
func Line(c *render.Canvas, text string, area render.Rect, s render.Style) float64 {
	s.MaxWidth = max(area.W, 1)
	return c.Text(text, anchor(area, s.Align), area.MidY(), s)
}

// Fitted is Line for text that takes a smaller size of the scale where it has to.
func Fitted(c *render.Canvas, text string, area render.Rect, s render.Style) float64 {
	for _, smaller := range [...]float64{LargeSize, BodySize, SmallSize, TinySize} {
		if smaller < s.Size && c.TextWidth(text, s) > area.W {
			s.Size = smaller
		}
	}
	return Line(c, text, area, s)
}

// Digits is Line for a figure that changes during play.
func Digits(c *render.Canvas, figure words.Digits, area render.Rect, s render.Style) float64 {
	s.MaxWidth = area.W
	return c.Digits(figure.Bytes(), anchor(area, s.Align), area.MidY(), s)
}

// LabelIn draws a label in an area. Where that is tight, its letters stand closer.
func LabelIn(c *render.Canvas, text string, area render.Rect, align render.Align) float64 {
	return labelIn(c, text, area, LabelStyle(c.Theme.Quiet, align))
}

func labelIn(c *render.Canvas, text string, area render.Rect, s render.Style) float64 {
	s.Spaced = c.TextWidth(text, s) <= area.W
	return Line(c, text, area, s)
}

// Label draws the small capitals that stand over a figure or a list.
func Label(c *render.Canvas, text string, x, y float64, align render.Align) {
	c.Text(text, x, y, LabelStyle(c.Theme.Quiet, align))
}

// LabelStyle is the style of Label.
func LabelStyle(color render.Color, align render.Align) render.Style {
	return render.Style{Size: TinySize, Color: color, Bold: true, Spaced: true, Align: align}
}

// Figure is a number under its label.
type Figure struct {
	Label, Value string
	Live         words.Digits // in place of Value, for a figure that changes during play
	Size         float64      // of the value; 0 is the usual
	Lettering    render.Lettering
	Color        render.Color // of the value; zero is the theme's text
}

// Height returns the height of the figure with its label.
func (f Figure) Height() float64 {
	return labelHeight + layout.Tight + cmp.Or(f.Size, HeadingSize)*0.72 + layout.Hair
}

// Draw draws the figure under its label, in the middle of an area's height.
func (f Figure) Draw(c *render.Canvas, area render.Rect, align render.Align) {
	s := render.Style{Size: cmp.Or(f.Size, HeadingSize), Color: cmp.Or(f.Color, c.Theme.Text), Bold: true, Align: align, Lettering: f.Lettering}
	room := layout.In(layout.Around(area, area.W, f.Height()), 0)
	LabelIn(c, f.Label, room.CutTop(labelHeight), align)
	Fitted(c, f.Value, room.Rect, s)
	Digits(c, f.Live, room.Rect, s)
}

// DrawRow draws the figure in one line, with its label at the left and its value at the right.
func (f Figure) DrawRow(c *render.Canvas, area render.Rect) {
	s := render.Style{Size: cmp.Or(f.Size, BodySize), Color: cmp.Or(f.Color, c.Theme.Text), Bold: true, Align: render.End}
	start := c.Len()
	width := Line(c, f.Value, area, s) + Digits(c, f.Live, area, s)
	c.Rewind(start)
	// The label keeps its room as the digits change.
	LabelIn(c, f.Label, layout.Left(area, area.W-max(width, 2.6*s.Size)-layout.Hair), render.Start)
	Line(c, f.Value, area, s)
	Digits(c, f.Live, area, s)
}

// Shortened cuts a long value short, so that it does not crowd out the rest of its sentence.
func Shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Phrase is Line for a format with a figure in place of its %s. Unlike fmt, it allocates nothing.
func Phrase(c *render.Canvas, format string, figure words.Digits, area render.Rect, s render.Style) {
	start := c.Len()
	width := phraseAt(c, format, figure, area.X, area.MidY(), s)
	if width > area.W {
		c.Rewind(start)
		s.Size = math.Floor(s.Size * area.W / width)
		phraseAt(c, format, figure, area.X, area.MidY(), s)
	}
}

func phraseAt(c *render.Canvas, format string, figure words.Digits, x, y float64, s render.Style) (width float64) {
	before, after, _ := strings.Cut(format, "%s")
	width = c.Text(before, x, y, s)
	s.Continues = before != ""
	width += c.Digits(figure.Bytes(), x+width, y, s)
	s.Continues = true
	return width + c.Text(after, x+width, y, s)
}
