package review

import (
	"fmt"
	"math"

	"blockfall/internal/ai/moves"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	keyRow        = 25
	keyLabelWidth = 66
)

// drawTime draws what the piece's keys and hesitation cost, over the game's totals.
func (s *Review) drawTime(c *render.Canvas, panel render.Rect) {
	w, timing := s.env.Words, &s.report.Timing
	p := &timing.Pieces[s.index]
	widget.Panel(c, panel)
	row := render.Rect{X: panel.X + 14, Y: panel.Y + 34, W: panel.W - 28, H: keyRow}
	head := layout.In(layout.Top(layout.Inset(panel, 14, layout.Tight), keyRow), layout.Tight)
	if lost := p.FaultTime + p.PauseTime; lost > 0 {
		style := render.Style{Size: widget.SmallSize, Color: widget.Readable(c, c.Theme.Accent), Bold: true, Align: render.End}
		head.CutRight(widget.Line(c, fmt.Sprintf(w.Time.Lost, words.Seconds(lost)), head.Rect, style))
	}
	widget.LabelIn(c, w.Time.Title, head.Rect, render.Start)

	text := widget.Plain(c, widget.SmallSize)
	switch {
	case p.PauseTime > 0:
		said := layout.Top(row, keyRow*math.Ceil(260/row.W))
		widget.Beside(c, fmt.Sprintf(w.Time.Hesitated, words.Seconds(p.Took), words.Seconds(timing.Usual)), said, text)
		row.Y = said.Bottom()
	case !p.Fault:
		widget.Line(c, fmt.Sprintf(w.Time.Took, words.Seconds(p.Took)), row, text)
	}
	rule := layout.Top(layout.Bottom(layout.Inset(panel, 14, 0), 48), 1)
	small := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, MaxWidth: row.W}
	rowsLeft := func() int { return int((rule.Y - row.Y) / keyRow) }
	if p.Fault && rowsLeft() >= 2 {
		row.Y = s.drawKeys(c, row, w.Time.Pressed, p.Pressed, c.Theme.Bad, rowsLeft()/2)
		row.Y = s.drawKeys(c, row, w.Time.Shorter, p.Shorter, c.Theme.Good, rowsLeft())
	}
	if timing.SlowRepeat && p.FaultTime > 0 && p.TapsToWall() && rowsLeft() >= 2 {
		widget.Beside(c, w.Time.SlowRepeat, layout.Top(row, rule.Y-row.Y), small)
	}
	c.Fill(rule, c.Theme.Line)
	faults, pauses := w.TimeLost(timing)
	c.Text(faults, row.X, rule.Y+14, small)
	c.Text(pauses, row.X, rule.Y+33, small)
}

// drawKeys draws a label and a cap for each key, in up to so many rows. It returns where a further row would go.
func (s *Review) drawKeys(c *render.Canvas, row render.Rect, label string, keys []moves.Key, hue render.Color, rows int) float64 {
	const padding, gap, roomForMore = 6, 4, 28
	c.Text(label, row.X, row.MidY(), render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, MaxWidth: keyLabelWidth - 4})
	style := render.Style{Size: widget.TinySize, Color: c.Theme.Text, Bold: true}
	names, x := s.env.Words.KeyNames(keys), row.X+keyLabelWidth
	for i, name := range names {
		width := c.TextWidth(name, style) + 2*padding
		if x+width > row.Right() && rows > 1 {
			x, row.Y = row.X+keyLabelWidth, row.Y+keyRow
			rows--
		}
		end := row.Right()
		if rows == 1 && i < len(names)-1 {
			end -= roomForMore
		}
		if x+width > end {
			c.Text(fmt.Sprintf("+%d", len(names)-i), x, row.MidY(), style)
			break
		}
		key := render.Rect{X: x, Y: row.Y + 2, W: width, H: keyRow - 4}
		c.Fill(key, c.Theme.Line)
		c.Fill(render.Rect{X: x, Y: key.Bottom() - 2, W: width, H: 2}, hue)
		c.Text(name, x+padding, key.MidY()-1, style)
		x += width + gap
	}
	return row.Bottom()
}
