package review

import (
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

func plotIn(timeline render.Rect) render.Rect { return layout.Grown(timeline, -layout.Tight) }

// span returns the moves on the timeline: the game's or, in a match, the round's.
func (s *Review) span() (first, count int) {
	if s.game.IsMatch() {
		return s.bout().First, len(s.bout().Moves)
	}
	return 0, len(s.report.Moves)
}

// pointedAt returns the move at a place on the timeline. It prefers the worst slip that is within a few pixels.
func (s *Review) pointedAt(x float64) int {
	const reach = 3
	plot := plotIn(s.places().timeline)
	first, count := s.span()
	at := func(x float64) int {
		return first + min(max(int((x-plot.X)/plot.W*float64(count)), 0), count-1)
	}
	moves, chosen := s.report.Moves, at(x)
	for i := at(x - reach); i <= at(x+reach); i++ {
		if moves[i].Grade.IsSlip() && moves[i].Grade > moves[chosen].Grade {
			chosen = i
		}
	}
	return chosen
}

// barOf returns the height of the bar for some moves, as a share, and its colour. It shows their worst slip,
// or else the time that they lost in a race.
func (s *Review) barOf(c *render.Canvas, from, to int) (float64, render.Color) {
	worst, lost := coach.Best, 0.0
	timing := &s.report.Timing
	for i := from; i < to; i++ {
		worst = max(worst, s.report.Moves[i].Grade)
		lost = max(lost, float64(timing.Pieces[i].FaultTime+timing.Pieces[i].PauseTime))
	}
	height := [...]float64{0.08, 0.16, 0.42, 0.7, 1}[worst]
	switch {
	case worst.IsSlip():
		return height, board.GradeColor(c, worst)
	case lost > 0 && s.report.IsRace():
		return min(0.16+0.6*lost/float64(max(timing.Usual, 1)), 1), c.Theme.Accent
	default:
		return height, render.Mix(c.Theme.Quiet, c.Theme.Panel, 0.5)
	}
}

// drawTimeline draws a bar for each move or, in a long game, for the worst of several. It marks the best
// moments, and shades a lost round from where it turned.
func (s *Review) drawTimeline(c *render.Canvas) {
	const mostBars = 230
	panel := s.places().timeline
	plot := plotIn(panel)
	first, count := s.span()
	middleOf := func(index int) float64 { return plot.X + plot.W*(float64(index-first)+0.5)/float64(count) }
	widget.Panel(c, panel)
	if s.game.IsMatch() && s.bout().Turn != nil {
		x := middleOf(s.bout().Turn.Move.Number - 1)
		c.Fill(render.Rect{X: x, Y: panel.Y + 1, W: panel.Right() - 1 - x, H: panel.H - 2}, render.Fade(c.Theme.Bad, 0.18))
	}
	bars := min(count, mostBars)
	pitch := plot.W / float64(bars)
	for bar := range bars {
		share, color := s.barOf(c, first+bar*count/bars, first+(bar+1)*count/bars)
		width, height := min(pitch-1, 12), plot.H*share
		c.Fill(render.Rect{X: plot.X + pitch*(float64(bar)+0.5) - width/2, Y: plot.Bottom() - height, W: width, H: height}, color)
	}
	for _, m := range s.finest {
		if index := m.Number - 1; index >= first && index < first+count {
			c.Fill(render.Rect{X: middleOf(index) - 4, Y: plot.Y, W: 8, H: 8}, c.Theme.Good)
		}
	}
	c.Fill(render.Rect{X: middleOf(s.index) - 1, Y: panel.Y - 4, W: 2, H: panel.H + 8}, c.Theme.Text)
}
