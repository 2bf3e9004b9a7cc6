package widget

import (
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

// keyCap draws a key from x, centred on y, and returns its width.
func keyCap(c *render.Canvas, h Hint, x, y float64) float64 {
	width := keyCapWidth(c, h.Key)
	drawKeyCap(c, h, x, y, width)
	return width
}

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

// hintRow names keys side by side in the middle of an area.
func hintRow(c *render.Canvas, area render.Rect, hints ...Hint) {
	x, gap := layOutHints(c, area, hints)
	for _, h := range hints {
		if h.Key != "" {
			capWidth := keyCap(c, h, x, area.MidY())
			c.Text(h.Does, x+capWidth+keyCapGap, area.MidY(), hintStyle(c))
			x += hintWidth(c, h) + gap
		}
	}
}

// layOutHints returns where a row of hints starts, and the gap between two, which shrinks if it must.
func layOutHints(c *render.Canvas, area render.Rect, hints []Hint) (x, gap float64) {
	total, gaps := 0.0, -1.0
	for _, h := range hints {
		if h.Key != "" {
			total += hintWidth(c, h)
			gaps++
		}
	}
	gap = min(max((area.W-total)/max(gaps, 1), keyCapGap), hintGap)
	return area.MidX() - (total+gap*gaps)/2, gap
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
	gaps := float64(len(pairs) - 1)
	gap := min(max((area.W-total)/max(gaps, 1), keyCapGap), hintGap)
	x := area.MidX() - (total+gap*gaps)/2
	for _, pair := range pairs {
		capWidth, width := pairWidths(c, pair)
		for row, h := range pair {
			if h.Key != "" {
				y := area.Y + area.H*(0.25+0.5*float64(row))
				drawKeyCap(c, h, x, y, capWidth)
				c.Text(h.Does, x+capWidth+keyCapGap, y, hintStyle(c))
			}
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
	for i := len(hints) - 1; i >= 0; i-- {
		h := hints[i]
		if h.Key == "" {
			continue
		}
		keyY := y
		if keyCapWidth(c, h.Key) > mostWidth {
			keyY -= underKey
		}
		keyCap(c, h, area.X, keyY)
		c.Text(h.Does, area.X+widest+gap, y, s)
		y = keyY
		y -= pitch
	}
	return y
}
