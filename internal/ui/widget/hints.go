package widget

import (
	"iter"
	"slices"

	"blockfall/render"
)

// Hint names a key and what it does. One with no key is not shown.
type Hint struct {
	Key, Does string
	Lit       bool // the key is down

	passive bool // a click on it does nothing
}

const (
	keyCapHeight = 23
	keyCapGap    = 8
	hintGap      = 22
)

func keyCapStyle(c *render.Canvas) render.Style {
	return render.Style{Size: TinySize, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: 110}
}

func hintStyle(c *render.Canvas) render.Style { return render.Style{Size: 14, Color: c.Theme.Quiet} }

func keyCapWidth(c *render.Canvas, key string) float64 {
	return max(c.TextWidth(key, keyCapStyle(c))+14, keyCapHeight+2)
}

// drawKeyCap draws a key from x, centred on y.
func drawKeyCap(c *render.Canvas, h Hint, x, y, width float64) {
	r := render.Rect{X: x, Y: y - keyCapHeight/2.0, W: width, H: keyCapHeight}
	fill := c.Theme.Line
	s := keyCapStyle(c)
	if h.Lit {
		fill = c.Theme.Lit
		s.Color = c.Theme.LitText
	}
	c.Text(h.Key, r.MidX(), raise(c, r, fill), s)
}

// HintBar is where a screen's hints stand.
var HintBar = render.Rect{X: 8, Y: 688, W: render.Width - 16, H: 30}

// drawHint draws a key of a given width, and its words after it.
func drawHint(c *render.Canvas, h Hint, x, y, capWidth float64) {
	if h.Key != "" {
		drawKeyCap(c, h, x, y, capWidth)
		c.Text(h.Does, x+capWidth+keyCapGap, y, hintStyle(c))
	}
}

// spread centres so many things of a total width in an area. It returns where they start, and the gap between two, which shrinks if it must.
func spread(area render.Rect, total float64, count int) (x, gap float64) {
	gaps := float64(count - 1)
	gap = min(max((area.W-total)/max(gaps, 1), keyCapGap), hintGap)
	return area.MidX() - (total+gap*gaps)/2, gap
}

// placedHints yields each of the table's hints, and where it starts along the bottom.
func (t *Table) placedHints(c *render.Canvas) iter.Seq2[Hint, float64] {
	return func(yield func(Hint, float64) bool) {
		total := 0.0
		for _, h := range t.hints {
			total += hintWidth(c, h)
		}
		x, gap := spread(HintBar, total, len(t.hints))
		for i := 0; i < len(t.hints) && yield(t.hints[i], x); i++ {
			x += hintWidth(c, t.hints[i]) + gap
		}
	}
}

func hintWidth(c *render.Canvas, h Hint) float64 {
	return keyCapWidth(c, h.Key) + keyCapGap + c.TextWidth(h.Does, hintStyle(c))
}

// HintPairs names keys in two rows in the middle of an area. Each pair is a column, whose keys are equally wide.
func HintPairs(c *render.Canvas, area render.Rect, pairs ...[2]Hint) {
	total := 0.0
	for _, pair := range pairs {
		_, width := pairWidths(c, pair)
		total += width
	}
	x, gap := spread(area, total, len(pairs))
	for _, pair := range pairs {
		capWidth, width := pairWidths(c, pair)
		for row, h := range pair {
			drawHint(c, h, x, area.Y+area.H*(0.25+0.5*float64(row)), capWidth)
		}
		x += width + gap
	}
}

// pairWidths returns the width of a pair's keys, and that of its whole column.
func pairWidths(c *render.Canvas, pair [2]Hint) (keys, whole float64) {
	keys = max(keyCapWidth(c, pair[0].Key), keyCapWidth(c, pair[1].Key))
	text := max(c.TextWidth(pair[0].Does, hintStyle(c)), c.TextWidth(pair[1].Does, hintStyle(c)))
	return keys, keys + keyCapGap + text
}

// HintColumn lists keys in an area, one above another, up from its bottom. A key that would
// leave its words no room has a line to itself. It returns the middle of the line above the list.
func HintColumn(c *render.Canvas, area render.Rect, hints ...Hint) float64 {
	const pitch, gap, underKey = 32, 12, 22
	mostWidth := max(area.W-100, 62)
	widest := 0.0
	for _, h := range hints {
		if width := keyCapWidth(c, h.Key); width <= mostWidth {
			widest = max(widest, width)
		}
	}
	s := hintStyle(c)
	s.MaxWidth = area.W - widest - gap
	y := area.Bottom() - keyCapHeight/2.0
	for _, h := range slices.Backward(hints) {
		if h.Key == "" {
			continue
		}
		keyY, width := y, keyCapWidth(c, h.Key)
		if width > mostWidth {
			keyY -= underKey
		}
		drawKeyCap(c, h, area.X, keyY, width)
		c.Text(h.Does, area.X+widest+gap, y, s)
		y = keyY - pitch
	}
	return y
}
