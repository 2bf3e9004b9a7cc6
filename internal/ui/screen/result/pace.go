package result

import (
	"fmt"
	"slices"

	"blockfall/internal/record/rank"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawPace draws a game's pace as bars, and the best game's as marks over them.
func drawPace(c *render.Canvas, area render.Rect, own, best rank.Rank, w *words.Words) {
	const margin = 16
	widget.Panel(c, area)
	head := layout.In(layout.Top(layout.Grown(area, -margin), layout.Pad), layout.Tight)
	head.CutLeft(widget.LabelIn(c, w.Result.Pace, head.Rect, render.Start))
	small := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet}
	if len(own.Pace) == 0 {
		widget.Centred(c, w.Result.NoPace, layout.Grown(area, -margin), widget.Quiet(c, widget.SmallSize))
		return
	}
	plot := render.Rect{X: area.X + margin, Y: area.Y + 46, W: area.W - 2*margin, H: area.H - 78}
	peak := slices.Max(own.Pace)
	top := float64(slices.Max(append([]int{1, peak}, best.Pace...)))
	column := func(i, bars, pace int) render.Rect {
		width, height := plot.W/float64(bars), plot.H*float64(max(pace, 0))/top
		return render.Rect{X: plot.X + width*float64(i) + 1, Y: plot.Bottom() - height, W: width - 2, H: height}
	}
	for i, pace := range own.Pace {
		r := column(i, len(own.Pace), pace)
		c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Accent, 0.3))
		r.H = min(r.H, 3)
		c.Fill(r, c.Theme.Accent)
	}
	for i, pace := range best.Pace {
		r := column(i, len(best.Pace), pace)
		r.H = 2
		c.Fill(r, c.Theme.Quiet)
	}

	axis := plot.Bottom() + 16
	c.Text(words.RoughClock(0), plot.X, axis, small)
	small.Align = render.End
	c.Text(words.RoughClock(own.Time), plot.Right(), axis, small)
	if peakText := fmt.Sprintf(w.Result.PacePeak, words.Ratio(peak, 60, 2)); c.TextWidth(peakText, small) <= head.W {
		widget.Line(c, peakText, head.Rect, small)
	}
	if len(best.Pace) > 0 {
		small.Align = render.Centre
		width := c.Text(w.Result.PaceBest, plot.MidX()+10, axis, small)
		c.Fill(render.Rect{X: plot.MidX() - width/2 - 10, Y: axis, W: 14, H: 2}, c.Theme.Quiet)
	}
}

// drawSmallPace draws a game's pace as columns of blocks.
func drawSmallPace(c *render.Canvas, area render.Rect, pace []int, hue render.Color) {
	const rows = 9
	peak, pitch := slices.Max(pace), area.W/float64(len(pace))
	for i, p := range pace {
		height := max(p*rows/max(peak, 1), 1)
		for row := range height {
			color := render.Mix(hue, c.Theme.Panel, 0.45)
			if row == height-1 {
				color = hue
			}
			c.Fill(render.Rect{X: area.X + pitch*float64(i), Y: area.Bottom() - area.H/rows*float64(row+1), W: pitch - 2, H: area.H/rows - 2}, color)
		}
	}
}
