package result

import (
	"fmt"
	"slices"

	"blockfall/internal/rank"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// drawPace draws a game's pace as bars, and the best game's as marks over them.
func drawPace(c *render.Canvas, area render.Rect, own, best rank.Rank, w *words.Words) {
	const margin = 16
	c.Fill(area, c.Theme.Panel)
	ui.Label(c, w.Result.Pace, area.X+margin, area.Y+24, render.Start)
	small := render.Style{Size: 13, Color: c.Theme.Quiet}
	if len(own.Pace) == 0 {
		small.Size, small.Align = 15, render.Centre
		c.Text(w.Result.NoPace, area.MidX(), area.MidY(), small)
		return
	}
	plot := render.Rect{X: area.X + margin, Y: area.Y + 46, W: area.W - 2*margin, H: area.H - 78}
	peak := slices.Max(own.Pace)
	top := float64(slices.Max(append([]int{1, peak}, best.Pace...)))
	column := func(i, count, pace int) render.Rect {
		width, height := plot.W/float64(count), plot.H*float64(max(pace, 0))/top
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
	c.Text(fmt.Sprintf(w.Result.PacePeak, words.Ratio(peak, 60, 2)), plot.Right(), area.Y+24, small)
	if len(best.Pace) > 0 {
		small.Align = render.Centre
		width := c.Text(w.Result.PaceBest, plot.MidX()+10, axis, small)
		c.Fill(render.Rect{X: plot.MidX() - width/2 - 10, Y: axis, W: 14, H: 2}, c.Theme.Quiet)
	}
}
