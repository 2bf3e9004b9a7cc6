package widget

import (
	"iter"
	"math"

	"blockfall/internal/ui/layout"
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
	s.MaxWidth = min(s.MaxWidth, width-layout.Hair)
	c.Text(h.Key, r.MidX(), raise(c, r, fill), s)
}

// drawHint draws a key from the left of an area, and its words after it.
func drawHint(c *render.Canvas, h Hint, area render.Rect) {
	capWidth := keyCapWidth(c, h.Key)
	drawKeyCap(c, h, area.X, area.MidY(), capWidth)
	c.Text(h.Does, area.X+capWidth+keyCapGap, area.MidY(), hintStyle(c))
}

func hintWidth(c *render.Canvas, h Hint) float64 {
	return keyCapWidth(c, h.Key) + keyCapGap + c.TextWidth(h.Does, hintStyle(c))
}

// hintRow returns how many of some hints fit side by side, and their width without the gaps.
func hintRow(c *render.Canvas, hints []Hint, room float64) (count int, width float64) {
	for _, h := range hints {
		next := width + hintWidth(c, h)
		if count > 0 && next+keyCapGap*float64(count+2) > room {
			break
		}
		count, width = count+1, next
	}
	return count, width
}

// placedHints yields hints with their areas, in centred rows. Those that an area has no row left for are left out.
func placedHints(c *render.Canvas, hints []Hint, area render.Rect) iter.Seq2[Hint, render.Rect] {
	return func(yield func(Hint, render.Rect) bool) {
		rest, rows := hints, int(area.H/layout.HintHeight)
		if all, _ := hintRow(c, hints, area.W); all == len(hints) {
			rows = 1
		}
		y := area.MidY() - float64(rows)*layout.HintHeight/2
		for ; rows > 0 && len(rest) > 0; rows-- {
			// Rows of about the same length look better than a full one over a stray hint.
			count, width := hintRow(c, rest, area.W)
			if even := layout.Rows(len(rest), rows); even < count {
				if others, _ := hintRow(c, rest[even:], area.W); others == len(rest)-even {
					count, width = hintRow(c, rest[:even], area.W)
				}
			}
			gap := min((area.W-width-2*keyCapGap)/float64(max(count-1, 1)), hintGap)
			x := area.MidX() - (width+gap*float64(count-1))/2
			for _, h := range rest[:count] {
				r := render.Rect{X: x, Y: y, W: hintWidth(c, h), H: layout.HintHeight}
				if !yield(h, r) {
					return
				}
				x += r.W + gap
			}
			rest, y = rest[count:], y+layout.HintHeight
		}
	}
}

// HintRows names keys in the middle of an area, in as many rows as they need.
func HintRows(c *render.Canvas, area render.Rect, hints ...Hint) {
	for h, r := range placedHints(c, hints, area) {
		drawHint(c, h, r)
	}
}

// The room that a panel of keys needs.
const (
	HintPanelWidth = 164
	hintPitch      = 30
	stackedPitch   = 46
)

func pitchIn(width float64) float64 {
	switch {
	case width < 62:
		// The words take two lines.
		return stackedPitch + TinySize
	case width < HintPanelWidth:
		return stackedPitch
	default:
		return hintPitch
	}
}

// HintPanelHeight returns the height of a panel of keys with no label.
func HintPanelHeight(width float64, hints ...Hint) float64 {
	height := 2.0 * layout.Hair
	for _, h := range hints {
		if h.Key != "" {
			height += pitchIn(width)
		}
	}
	return height
}

// HintPanel lists keys on a panel at the top of an area, under a label if there is one. In a narrow
// area each key stands over its words. Those that there is no room for are left out.
func HintPanel(c *render.Canvas, area render.Rect, label string, hints ...Hint) {
	const padding = 10
	stacked, pitch, head := area.W < HintPanelWidth, pitchIn(area.W), float64(layout.Hair)
	if label != "" && !stacked {
		head += labelHeight + layout.Tight
	}
	widest := 0.0
	for _, h := range hints {
		widest = max(widest, keyCapWidth(c, h.Key))
	}
	rows := math.Floor(min(HintPanelHeight(area.W, hints...)-2*layout.Hair, area.H-head-layout.Hair+0.1) / pitch)
	panel := layout.Top(area, head+pitch*rows+layout.Hair)
	Panel(c, panel)
	room := layout.In(layout.Inset(panel, padding, 0), 0)
	if top := room.CutTop(head); head > layout.Hair {
		LabelIn(c, label, layout.Bottom(top, labelHeight+layout.Hair), render.Start)
	}
	for _, h := range hints {
		if h.Key == "" || room.H < pitch {
			continue
		}
		row, width := room.CutTop(pitch), keyCapWidth(c, h.Key)
		if stacked {
			// Words touch their own key, and a line parts them from the next.
			if row.Y > panel.Y+head {
				c.Fill(layout.Top(row, 1), c.Theme.Line)
			}
			row = layout.Bottom(row, row.H-layout.Hair)
			width = min(width, panel.W-layout.Hair)
			drawKeyCap(c, h, row.MidX()-width/2, row.Y+keyCapHeight/2.0, width)
			under := layout.Bottom(row, row.H-keyCapHeight)
			Centred(c, h.Does, layout.Around(under, panel.W-2, under.H), Quiet(c, TinySize))
			continue
		}
		words := hintStyle(c)
		column := min(widest, row.W-keyCapGap-0.85*c.TextWidth(h.Does, words))
		drawKeyCap(c, h, row.X, row.MidY(), min(width, column))
		Line(c, h.Does, layout.Right(row, row.W-column-keyCapGap), words)
	}
}
