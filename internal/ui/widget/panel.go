package widget

import (
	"strings"

	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Panel draws a panel with its edge and its shadow.
func Panel(c *render.Canvas, r render.Rect) {
	if c.Theme.Flat {
		c.Fill(r, c.Theme.Panel)
		return
	}
	shadow := render.Fade(render.Hex(0), 0.2)
	c.Fill(render.Rect{X: r.Right(), Y: r.Y + 4, W: 4, H: r.H - 4}, shadow)
	c.Fill(render.Rect{X: r.X + 4, Y: r.Bottom(), W: r.W, H: 4}, shadow)
	c.Fill(r, c.Theme.Panel)
	c.Outline(r, 1, c.Theme.Line)
}

// HuedPanel draws a panel with a stripe of colour along its top.
func HuedPanel(c *render.Canvas, r render.Rect, hue render.Color) {
	Panel(c, r)
	if !c.Theme.Flat {
		c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: 3}, hue)
	}
}

// plateOpacity lets a little of the scenery through, and keeps any text readable.
const plateOpacity = 0.9

// Strip darkens the scenery behind a header or the hints.
func Strip(c *render.Canvas, r render.Rect) { c.Fill(r, render.Fade(c.Theme.Backdrop, plateOpacity)) }

// Header draws the strip along the top of a page, with its title, and leaves room for a button. It returns the title's width.
func Header(c *render.Canvas, page layout.Page, title string, hue render.Color) float64 {
	Strip(c, page.Header())
	row := page.Within(page.Header())
	return Title(c, title, layout.Left(row, row.W-page.BackButton().W-layout.Pad), hue)
}

// Glow draws the lit edge round what is chosen.
func Glow(c *render.Canvas, r render.Rect, hue render.Color) {
	for i, opacity := range [...]float64{0.28, 0.12} {
		if !c.Theme.Flat {
			c.Outline(layout.Grown(r, 3+4*float64(i+1)), 4, render.Fade(hue, opacity))
		}
	}
	c.Outline(layout.Grown(r, 3), 3, render.Mix(hue, c.Theme.Text, 0.45))
}

// Readable returns a hue as a colour for text: nearer to the theme's text, if that is what it takes.
func Readable(c *render.Canvas, hue render.Color) render.Color { return WithContrast(c, hue, 7) }

// WithContrast is Readable for a chosen contrast against panels and the backdrop.
func WithContrast(c *render.Canvas, hue render.Color, contrast float64) render.Color {
	for share := 0.0; share < 1; share += 0.1 {
		color := render.Mix(hue, c.Theme.Text, share)
		if min(render.Contrast(color, c.Theme.Panel), render.Contrast(color, c.Theme.Backdrop)) >= contrast {
			return color
		}
	}
	return c.Theme.Text
}

// IsDaylight reports whether the theme has dark text on a light backdrop.
func IsDaylight(c *render.Canvas) bool {
	black := render.Hex(0)
	return render.Contrast(c.Theme.Backdrop, black) > render.Contrast(c.Theme.Text, black)
}

// HeadingHue returns the hue for large letters. Yellow and orange are brown once they are dark
// enough to read in daylight, so there the accent stands in for them.
func HeadingHue(c *render.Canvas, hue render.Color) render.Color {
	warm := hue.R >= hue.G && int(hue.G)-int(hue.B) > 40
	if warm && IsDaylight(c) {
		return c.Theme.Accent
	}
	return hue
}

// HeadingInk returns HeadingHue as a colour for text.
func HeadingInk(c *render.Canvas, hue render.Color) render.Color {
	return Readable(c, HeadingHue(c, hue))
}

func titleStyle(c *render.Canvas, hue render.Color) render.Style {
	return Blocks(c, TitleSize).In(WithContrast(c, HeadingHue(c, hue), 5.5))
}

// Title draws a heading in block letters, from the left of an area. It returns its width.
func Title(c *render.Canvas, text string, area render.Rect, hue render.Color) float64 {
	return Line(c, text, area, titleStyle(c, hue))
}

// Tag draws a few words on a lit label, and returns its width.
func Tag(c *render.Canvas, text string, x, y, size float64, align render.Align) float64 {
	s := render.Style{Size: size, Color: c.Theme.LitText, Bold: true, Align: render.Centre}
	r := render.Rect{Y: y - size*0.85, W: c.TextWidth(text, s) + size*1.4, H: size * 1.7}
	r.X = x - r.W*float64(align)/2
	c.Fill(r, c.Theme.Lit)
	c.Text(text, r.MidX(), y, s)
	return r.W
}

// Meter draws a bar that is filled from the left by a share from 0 to 1.
func Meter(c *render.Canvas, r render.Rect, share float64, color render.Color) {
	c.Fill(r, c.Theme.Line)
	r.W *= min(share, 1)
	c.Fill(r, color)
}

// Pips draws a row of small squares, of which the first are lit.
func Pips(c *render.Canvas, r render.Rect, lit, all int, color render.Color) {
	pitch := (r.W + 2) / float64(all)
	for i := range all {
		fill := c.Theme.Line
		if i < lit {
			fill = color
		}
		c.Fill(render.Rect{X: r.X + pitch*float64(i), Y: r.Y, W: pitch - 2, H: r.H}, fill)
	}
}

// Tone is the colour of a Bar's text, which is the same in every theme.
type Tone uint32

// The tones.
const (
	PausedTone Tone = 0xffff00
	OverTone   Tone = 0xff0000
	GoodTone   Tone = 0x5bd778
)

// Color returns the tone's colour.
func (t Tone) Color() render.Color { return render.Hex(uint32(t)) }

// Heading draws a black bar with a word in the colour of the lit button, as the top of a menu.
func Heading(c *render.Canvas, r render.Rect, text string) {
	black, color := render.Hex(0), c.Theme.Lit
	if render.Contrast(color, black) < 4.5 {
		color = PausedTone.Color()
	}
	c.Fill(r, black)
	c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: 3}, color)
	c.Text(text, r.MidX(), r.MidY()+1, render.Style{Size: TitleSize, Color: color, Lettering: render.PlainBlocks, Align: render.Centre, MaxWidth: r.W - 24})
}

// Bar draws the black bar that says PAUSED or GAME OVER. A tall, narrow one has a line for each word.
// In a flat theme it is the small bar of the original, in the middle of the area.
func Bar(c *render.Canvas, r render.Rect, text string, tone Tone) {
	const tall = 110
	s := render.Style{Size: 62, Color: tone.Color(), Lettering: render.PlainBlocks, Align: render.Centre, MaxWidth: r.W - 40}
	if c.Theme.Flat {
		width := min(r.W, 240)
		r = render.Rect{X: r.MidX() - width/2, Y: r.MidY() - 18, W: width, H: 36}
		c.Fill(r, render.Hex(0))
		c.Text(text, r.MidX(), r.MidY(), render.Style{Size: 28, Color: s.Color, Bold: true, Spaced: true, Align: render.Centre, MaxWidth: r.W - 20})
		return
	}
	c.Fill(r, render.Hex(0))
	c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: 3}, s.Color)
	c.Fill(render.Rect{X: r.X, Y: r.Bottom() - 3, W: r.W, H: 3}, s.Color)
	roomy := s
	roomy.MaxWidth = 0
	if first, second, two := strings.Cut(text, " "); two && r.H >= tall && c.TextWidth(text, roomy) > s.MaxWidth {
		s.Size = min(69, r.H*0.49)
		c.Text(first, r.MidX(), r.MidY()-s.Size*0.44, s)
		c.Text(second, r.MidX(), r.MidY()+s.Size*0.44, s)
		return
	}
	s.Size = min(s.Size, r.H*0.7)
	c.Text(text, r.MidX(), r.MidY(), s)
}

// InkOn returns black or white, whichever is easier to read on a colour.
func InkOn(fill render.Color) render.Color {
	black, white := render.Hex(0), render.Hex(0xffffff)
	if render.Contrast(black, fill) > render.Contrast(white, fill) {
		return black
	}
	return white
}
