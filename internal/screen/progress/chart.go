package progress

import (
	"math"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/mode"
	"blockfall/internal/rank"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/session"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// mostDots bounds a chart. With more games, each dot is the mean of several.
const mostDots = 100

// chart is figures of games in the order played, and the best so far.
type chart struct {
	title, empty string
	spell        func(int) string
	dots, bests  []int
	first, last  int64 // in Unix seconds
}

// plot takes games newest first, and charts those that have a figure.
func (ch *chart) plot(games []store.Game, lowerIsBetter bool, figureOf func(store.Game) (int, bool)) {
	var figures []int
	for _, g := range slices.Backward(games) {
		if figure, ok := figureOf(g); ok {
			if figures == nil {
				ch.first = g.Began
			}
			figures = append(figures, figure)
			ch.last = g.Began
		}
	}
	if figures == nil {
		return
	}
	best := figures[0]
	for group := range slices.Chunk(figures, (len(figures)+mostDots-1)/mostDots) {
		sum := 0
		for _, figure := range group {
			sum += figure
		}
		if lowerIsBetter {
			best = min(best, slices.Min(group))
		} else {
			best = max(best, slices.Max(group))
		}
		ch.dots = append(ch.dots, sum/len(group))
		ch.bests = append(ch.bests, best)
	}
}

// resultsChart charts the mode last played among the games, since scores and times share no scale.
func resultsChart(games []store.Game, specs map[string]mode.Spec, kit *view.Kit) chart {
	ch := chart{empty: kit.Words.Progress.NoChart}
	i := slices.IndexFunc(games, func(g store.Game) bool { return counts(g, specs[g.Key]) })
	if i < 0 {
		return ch
	}
	spec := specs[games[i].Key]
	ch.title = kit.Title(spec)
	ch.spell = func(figure int) string { return view.RankFigure(figure, spec.Ranking).String() }
	if spec.Kind == mode.MatchKind {
		ch.title = kit.Join(ch.title, kit.Words.Figures.AttackPerMinute)
		ch.spell = func(tenths int) string { return words.Ratio(tenths, 10, 1) }
	}
	key := spec.Key()
	ch.plot(games, spec.Ranking == mode.ByTime, func(g store.Game) (int, bool) {
		return figureOf(g.Result, spec), g.Key == key && counts(g, spec)
	})
	return ch
}

// figureOf returns what a game is charted by: its score, its time in a race, or in a match its attack a minute, in tenths.
func figureOf(r replay.Result, spec mode.Spec) int {
	if spec.Kind == mode.MatchKind {
		waits := game.Millis(max(r.Wins[versus.First]+r.Wins[versus.Second]-1, 0)) * (versus.Aftermath + versus.Countdown)
		return int(math.Round(float64(10*r.Attack*int(game.Minute)) / float64(max(r.Time-waits, 1))))
	}
	return rank.Rank{Score: r.Score, Time: r.Time}.Figure(spec.Ranking)
}

// accuracyChart charts the reviewed games, and returns the kind of slip that they have most of, if any.
func accuracyChart(games []store.Game, sessions *session.Manager, w *words.Words) (ch chart, commonest review.Slip) {
	ch = chart{title: w.Review.Accuracy, empty: w.Review.NoChart, spell: words.Number}
	slips := map[review.Slip]int{}
	ch.plot(games, false, func(g store.Game) (int, bool) {
		reviewed, ok := sessions.ReviewOf(g)
		for slip, count := range reviewed.Slips {
			slips[slip] += count
		}
		return reviewed.Accuracy, ok
	})
	for _, slip := range review.Slips() {
		if slip != review.NoReason && slips[slip] > slips[commonest] {
			commonest = slip
		}
	}
	return ch, commonest
}

func (ch *chart) draw(c *render.Canvas, area render.Rect, hue render.Color, w *words.Words) {
	ui.HuedPanel(c, area, hue)
	small := render.Style{Size: ui.TinySize, Color: c.Theme.Quiet}
	if ch.dots == nil {
		ui.Paragraph(c, ch.empty, area.MidX(), area.MidY()-8, render.Style{Size: ui.SmallSize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: area.W - 48})
		return
	}
	axis := area.W / 5
	plot := render.Rect{X: area.X + axis, Y: area.Y + 46, W: area.W - axis - 20, H: area.H - 80}
	least, most := min(slices.Min(ch.dots), slices.Min(ch.bests)), max(slices.Max(ch.dots), slices.Max(ch.bests))
	heightOf := func(figure int) float64 {
		if least == most {
			return plot.MidY()
		}
		return plot.Bottom() - plot.H*float64(figure-least)/float64(most-least)
	}
	ui.Label(c, ch.title, area.X+20, area.Y+23, render.Start)
	if len(ch.dots) == 1 {
		c.Text(ch.spell(ch.dots[0]), area.MidX(), area.MidY()-4, render.Style{Size: 56, Color: ui.Readable(c, hue), Lettering: render.Blocks, Align: render.Centre, MaxWidth: area.W - 40})
		small.Align = render.Centre
		c.Text(w.Progress.NoTrend, area.MidX(), area.MidY()+40, small)
		return
	}
	c.Text(time.Unix(ch.first, 0).Format(time.DateOnly), plot.X, plot.Bottom()+19, small)
	small.Align = render.End
	c.Text(time.Unix(ch.last, 0).Format(time.DateOnly), plot.Right(), plot.Bottom()+19, small)
	legend := c.Text(w.Progress.BestSoFar+"  "+ch.spell(ch.bests[len(ch.bests)-1]), plot.Right(), area.Y+23, small)
	c.Fill(render.Rect{X: plot.Right() - legend - 22, Y: area.Y + 22, W: 14, H: 2}, c.Theme.Gold)
	small.MaxWidth = axis - 18
	for _, figure := range slices.Compact([]int{least, most}) {
		c.Text(ch.spell(figure), plot.X-10, heightOf(figure), small)
		c.Fill(render.Rect{X: plot.X, Y: heightOf(figure), W: plot.W, H: 1}, c.Theme.Line)
	}

	pitch := plot.W / float64(len(ch.dots))
	size := min(max(pitch-1, 3), 7)
	for i, best := range ch.bests {
		x := plot.X + pitch*(float64(i)+0.5)
		y, before := heightOf(best), heightOf(ch.bests[max(i-1, 0)])
		c.Fill(render.Rect{X: x, Y: y - 1, W: min(pitch, plot.Right()-x), H: 2}, c.Theme.Gold)
		c.Fill(render.Rect{X: x - 1, Y: min(y, before) - 1, W: 2, H: max(y, before) - min(y, before) + 2}, c.Theme.Gold)
		c.Fill(render.Rect{X: x - size/2, Y: heightOf(ch.dots[i]) - size/2, W: size, H: size}, hue)
	}
}
