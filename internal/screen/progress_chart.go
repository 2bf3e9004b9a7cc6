package screen

import (
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/mode"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// mostDots bounds a chart. With more games, each dot is the mean of several.
const mostDots = 160

// chart is one mode's results in the order played, and the best so far.
type chart struct {
	choice      mode.Choice
	dots, bests []int
	first, last int64 // in Unix seconds
}

// newChart takes games newest first.
func newChart(games []store.Game, choice mode.Choice) chart {
	ch, key := chart{choice: choice}, choice.Key()
	var figures []int
	for _, g := range slices.Backward(games) {
		if g.Key == key && counts(g, choice) {
			if figures == nil {
				ch.first = g.Began
			}
			figure := figureOf(g.Result.Score, g.Result.Time, choice)
			if choice.ID == mode.Versus {
				figure = g.Result.Attack * int(game.Minute) / int(max(g.Result.Time, 1))
			}
			figures, ch.last = append(figures, figure), g.Began
		}
	}
	best := figures[0]
	for group := range slices.Chunk(figures, (len(figures)+mostDots-1)/mostDots) {
		sum := 0
		for _, figure := range group {
			sum += figure
		}
		if choice.ID.Mode().Ranking == mode.ByTime {
			best = min(best, slices.Min(group))
		} else {
			best = max(best, slices.Max(group))
		}
		ch.dots, ch.bests = append(ch.dots, sum/len(group)), append(ch.bests, best)
	}
	return ch
}

func (ch *chart) draw(c *render.Canvas, area render.Rect, w *words.Words) {
	c.Fill(area, c.Theme.Panel)
	small := render.Style{Size: 13, Color: c.Theme.Quiet}
	if ch.dots == nil {
		small.Size, small.Align = 16, render.Centre
		c.Text(w.Progress.NoChart, area.MidX(), area.MidY(), small)
		return
	}
	plot := render.Rect{X: area.X + 100, Y: area.Y + 46, W: area.W - 120, H: area.H - 80}
	least, most := min(slices.Min(ch.dots), slices.Min(ch.bests)), max(slices.Max(ch.dots), slices.Max(ch.bests))
	heightOf := func(figure int) float64 {
		if least == most {
			return plot.MidY()
		}
		return plot.Bottom() - plot.H*float64(figure-least)/float64(most-least)
	}
	title := titleOf(ch.choice, w)
	if ch.choice.ID == mode.Versus {
		title += " · " + w.Figures.AttackPerMinute
	}
	ui.Label(c, title, area.X+20, area.Y+20, render.Start)
	c.Text(time.Unix(ch.first, 0).Format(time.DateOnly), plot.X, plot.Bottom()+19, small)
	small.Align = render.End
	c.Text(time.Unix(ch.last, 0).Format(time.DateOnly), plot.Right(), plot.Bottom()+19, small)
	legend := c.Text(w.Progress.BestSoFar+"  "+spellFigure(ch.bests[len(ch.bests)-1], ch.choice), plot.Right(), area.Y+20, small)
	c.Fill(render.Rect{X: plot.Right() - legend - 22, Y: area.Y + 19, W: 14, H: 2}, c.Theme.Gold)
	small.MaxWidth = 76
	for _, figure := range slices.Compact([]int{least, most}) {
		c.Text(spellFigure(figure, ch.choice), plot.X-10, heightOf(figure), small)
		c.Fill(render.Rect{X: plot.X, Y: heightOf(figure), W: plot.W, H: 1}, c.Theme.Line)
	}

	pitch := plot.W / float64(len(ch.dots))
	size := min(max(pitch-1, 3), 7)
	for i, best := range ch.bests {
		x, y, before := plot.X+pitch*(float64(i)+0.5), heightOf(best), heightOf(ch.bests[max(i-1, 0)])
		c.Fill(render.Rect{X: x, Y: y - 1, W: min(pitch, plot.Right()-x), H: 2}, c.Theme.Gold)
		c.Fill(render.Rect{X: x - 1, Y: min(y, before) - 1, W: 2, H: max(y, before) - min(y, before) + 2}, c.Theme.Gold)
		c.Fill(render.Rect{X: x - size/2, Y: heightOf(ch.dots[i]) - size/2, W: size, H: size}, c.Theme.Accent)
	}
}
