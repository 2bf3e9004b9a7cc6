package screen

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	paceParts     = 30
	fewestForPace = 10
)

// paceOf returns the pieces a minute over equal parts of a game. Each piece is
// spread over the time that it took, and each part takes in its neighbours, or
// a short game would be all spikes.
func paceOf(locks []game.Millis, length game.Millis) []int {
	if len(locks) < fewestForPace || length == 0 {
		return nil
	}
	placedBy := func(t game.Millis) float64 {
		n, _ := slices.BinarySearch(locks, t+1)
		if n == len(locks) {
			return float64(n)
		}
		from := game.Millis(0)
		if n > 0 {
			from = locks[n-1]
		}
		return float64(n) + float64(t-from)/float64(locks[n]-from)
	}
	pace := make([]int, paceParts)
	for i := range game.Millis(paceParts) {
		from, to := length*max(i-1, 0)/paceParts, length*min(i+2, paceParts)/paceParts
		pace[i] = int((placedBy(to)-placedBy(from))*float64(game.Minute)/float64(max(to-from, 1)) + 0.5)
	}
	return pace
}

// drawPace draws a game's pace as bars, and the best game's as marks over them.
func drawPace(c *render.Canvas, area render.Rect, e entry, w *words.Words) {
	const margin = 16
	c.Fill(area, c.Theme.Panel)
	ui.Label(c, w.Result.Pace, area.X+margin, area.Y+24, render.Start)
	small := render.Style{Size: 13, Color: c.Theme.Quiet}
	if len(e.Pace) == 0 {
		small.Size, small.Align = 15, render.Centre
		c.Text(w.Result.NoPace, area.MidX(), area.MidY(), small)
		return
	}
	plot := render.Rect{X: area.X + margin, Y: area.Y + 46, W: area.W - 2*margin, H: area.H - 78}
	peak := slices.Max(e.Pace)
	top := float64(slices.Max(append([]int{1, peak}, e.best.Pace...)))
	column := func(i, count, pace int) render.Rect {
		width, height := plot.W/float64(count), plot.H*float64(max(pace, 0))/top
		return render.Rect{X: plot.X + width*float64(i) + 1, Y: plot.Bottom() - height, W: width - 2, H: height}
	}
	for i, pace := range e.Pace {
		r := column(i, len(e.Pace), pace)
		c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Accent, 0.3))
		r.H = min(r.H, 3)
		c.Fill(r, c.Theme.Accent)
	}
	for i, pace := range e.best.Pace {
		r := column(i, len(e.best.Pace), pace)
		r.H = 2
		c.Fill(r, c.Theme.Quiet)
	}

	axis := plot.Bottom() + 16
	c.Text(words.RoughClock(0), plot.X, axis, small)
	small.Align = render.End
	c.Text(words.RoughClock(e.Time), plot.Right(), axis, small)
	c.Text(fmt.Sprintf(w.Result.PacePeak, words.Ratio(peak, 60, 2)), plot.Right(), area.Y+24, small)
	if len(e.best.Pace) > 0 {
		small.Align = render.Centre
		width := c.Text(w.Result.PaceBest, plot.MidX()+10, axis, small)
		c.Fill(render.Rect{X: plot.MidX() - width/2 - 10, Y: axis, W: 14, H: 2}, c.Theme.Quiet)
	}
}
