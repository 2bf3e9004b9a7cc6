package progress

import (
	"math"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// mostDots bounds a chart. With more games, each dot is the mean of several.
const mostDots = 100

// averagedGames is how many games a recent average is of.
const averagedGames = 10

// chart is figures of games in the order played, with a line through them: the best so far, or a recent average.
type chart struct {
	title, empty string
	spell        func(int) string
	dots, line   []int
	averages     bool   // that is what the line is
	old          []bool // for each dot of a trend
	first, last  int64  // in Unix seconds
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
		ch.line = append(ch.line, best)
	}
}

// resultsChart charts the mode last played among the games, since scores and times share no scale.
func resultsChart(games []store.Game, specs map[string]mode.Spec, kit *board.Kit) chart {
	ch := chart{empty: kit.Words.Progress.NoChart}
	i := slices.IndexFunc(games, func(g store.Game) bool { return counts(g, specs[g.Key]) })
	if i < 0 {
		return ch
	}
	spec := specs[games[i].Key]
	ch.title = kit.Title(spec)
	ch.spell = func(figure int) string { return board.RankFigure(figure, spec.Ranking).String() }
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
		return int(math.Round(float64(10*r.Attack*int(game.Minute)) / float64(max(playingTime(r), 1))))
	}
	return rank.Rank{Score: r.Score, Time: r.Time}.Figure(spec.Ranking)
}

// playingTime returns a game's time, without the waits between a match's rounds.
func playingTime(r replay.Result) game.Millis {
	waits := max(r.Wins[versus.First]+r.Wins[versus.Second]-1, 0)
	return r.Time - game.Millis(waits)*(versus.Aftermath+versus.Countdown)
}

// sample is one game's figure.
type sample struct {
	figure int
	began  int64
	method int
	old    bool // that is an earlier one than today's
}

// plotTrend takes samples oldest first, and charts them with their recent average. No dot or average mixes two methods.
func (ch *chart) plotTrend(samples []sample) {
	if len(samples) == 0 {
		return
	}
	ch.averages = true
	ch.first, ch.last = samples[0].began, samples[len(samples)-1].began
	perDot := (len(samples) + mostDots - 1) / mostDots
	byMethod, inDot := map[int][]int{}, 0
	for i, s := range samples {
		byMethod[s.method] = append(byMethod[s.method], s.figure)
		figures := byMethod[s.method]
		inDot++
		if inDot == perDot || i == len(samples)-1 || samples[i+1].method != s.method {
			ch.dots = append(ch.dots, meanOfLast(inDot, figures))
			ch.line = append(ch.line, meanOfLast(averagedGames, figures))
			ch.old = append(ch.old, s.old)
			inDot = 0
		}
	}
}

func meanOfLast(most int, figures []int) int {
	figures = figures[max(len(figures)-most, 0):]
	sum := 0
	for _, figure := range figures {
		sum += figure
	}
	return (sum + len(figures)/2) / len(figures)
}

func (ch *chart) isOld(dot int) bool { return ch.old != nil && ch.old[dot] }

func (ch *chart) draw(c *render.Canvas, area render.Rect, hue render.Color, w *words.Words) {
	widget.HuedPanel(c, area, hue)
	small := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet}
	head := layout.In(layout.Top(layout.Inset(area, layout.Pad, layout.Gap), 20), layout.Roomy+layout.Tight)
	head.CutLeft(widget.LabelIn(c, ch.title, head.Rect, render.Start))
	under := layout.Bottom(layout.Inside(area, 0).Rect, area.H-52)
	if ch.dots == nil {
		widget.Centred(c, ch.empty, under, widget.Quiet(c, widget.SmallSize))
		return
	}
	axis := layout.Clamp(area.W/5, 72, 96)
	plot := render.Rect{X: area.X + axis, Y: area.Y + 44, W: area.W - axis - layout.Pad, H: area.H - 76}
	least, most := min(slices.Min(ch.dots), slices.Min(ch.line)), max(slices.Max(ch.dots), slices.Max(ch.line))
	heightOf := func(figure int) float64 {
		if least == most {
			return plot.MidY()
		}
		return plot.Bottom() - plot.H*float64(figure-least)/float64(most-least)
	}
	if len(ch.dots) == 1 {
		remark := w.Progress.NoTrend
		if ch.isOld(0) {
			remark = w.Progress.OldMethod
		}
		for out := widget.WriteCentred(c, under); out.Next(); {
			out.Title(ch.spell(ch.dots[0]), hue)
			out.Paragraph(remark, small)
		}
		return
	}
	ch.drawLegend(c, head.Rect, plot, w)
	small.Align = render.End
	small.MaxWidth = axis - 18
	for _, figure := range slices.Compact([]int{least, most}) {
		c.Text(ch.spell(figure), plot.X-10, heightOf(figure), small)
		c.Fill(render.Rect{X: plot.X, Y: heightOf(figure), W: plot.W, H: 1}, c.Theme.Line)
	}

	ch.drawDots(c, plot, hue, heightOf)
}

// drawLegend draws the dates, and says what the line and any hollow dots are.
func (ch *chart) drawLegend(c *render.Canvas, head, plot render.Rect, w *words.Words) {
	small, last, y := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet}, ch.latest(), plot.Bottom()+19
	start, x := time.Unix(ch.first, 0).Format(time.DateOnly), plot.X
	if slices.Contains(ch.old, true) {
		c.Outline(render.Rect{X: plot.X, Y: y - 3.5, W: 7, H: 7}, 1.5, c.Theme.Quiet)
		start, x = w.Progress.OldMethod, plot.X+13
	}
	x += c.Text(start, x, y, small)
	small.Align = render.End
	if end := time.Unix(ch.last, 0).Format(time.DateOnly); x+layout.Gap+c.TextWidth(end, small) <= plot.Right() {
		c.Text(end, plot.Right(), y, small)
	}
	name := w.Progress.BestSoFar
	if ch.averages {
		name = w.Progress.Average
	}
	text := name + "  " + ch.spell(ch.line[last])
	if c.TextWidth(text, small) > head.W {
		text = ch.spell(ch.line[last])
	}
	if c.TextWidth(text, small) <= head.W {
		width := widget.Line(c, text, head, small)
		c.Fill(render.Rect{X: head.Right() - width - 22, Y: head.MidY() - 1, W: 14, H: 2}, ch.lineColor(c, last))
	}
}

// latest returns the last dot of the present method, or the very last if none is.
func (ch *chart) latest() int {
	for dot := len(ch.dots) - 1; dot >= 0; dot-- {
		if !ch.isOld(dot) {
			return dot
		}
	}
	return len(ch.dots) - 1
}

func (ch *chart) lineColor(c *render.Canvas, dot int) render.Color {
	if ch.isOld(dot) {
		return c.Theme.Quiet
	}
	return c.Theme.Gold
}

// drawDots draws the dots over their line, which breaks where the method changes.
func (ch *chart) drawDots(c *render.Canvas, plot render.Rect, hue render.Color, heightOf func(int) float64) {
	pitch := plot.W / float64(len(ch.dots))
	size := min(max(pitch-1, 3), 7)
	for i, figure := range ch.line {
		x, y, color := plot.X+pitch*(float64(i)+0.5), heightOf(figure), ch.lineColor(c, i)
		before := y
		if i > 0 && ch.isOld(i-1) == ch.isOld(i) {
			before = heightOf(ch.line[i-1])
		}
		c.Fill(render.Rect{X: x, Y: y - 1, W: min(pitch, plot.Right()-x), H: 2}, color)
		c.Fill(render.Rect{X: x - 1, Y: min(y, before) - 1, W: 2, H: max(y, before) - min(y, before) + 2}, color)
		dot := render.Rect{X: x - size/2, Y: heightOf(ch.dots[i]) - size/2, W: size, H: size}
		if ch.isOld(i) {
			c.Outline(dot, 1.5, c.Theme.Quiet)
		} else {
			c.Fill(dot, hue)
		}
	}
}
