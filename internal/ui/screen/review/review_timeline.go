package review

import (
	"slices"

	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// plot returns the part of the timeline that the moves share.
func (s *Review) plot() render.Rect {
	room := layout.In(layout.Grown(s.places().timeline, -layout.Tight), 0)
	if s.game.IsMatch() {
		room.CutLeft(namesWidth)
	}
	return room.Rect
}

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
	plot := s.plot()
	first, count := s.span()
	at := func(x float64) int {
		return first + min(max(int((x-plot.X)/plot.W*float64(count)), 0), count-1)
	}
	moves, chosen := s.report.Moves, at(x)
	for i := at(x - reach); i <= at(x+reach); i++ {
		if slices.Contains(s.shown, &moves[i]) && moves[i].Grade > moves[chosen].Grade {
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
		m := &s.report.Moves[i]
		grade := m.Grade
		if s.focus != "" && !slices.Contains(s.shown, m) {
			grade = min(grade, coach.Good)
		}
		worst = max(worst, grade)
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

// drawTimeline draws a bar for each move or, in a long game, for the worst of several. It marks the best moments.
func (s *Review) drawTimeline(c *render.Canvas) {
	const mostBars = 230
	plot := s.plot()
	first, count := s.span()
	widget.Panel(c, s.places().timeline)
	bars := min(count, mostBars)
	pitch := plot.W / float64(bars)
	for bar := range bars {
		share, color := s.barOf(c, first+bar*count/bars, first+(bar+1)*count/bars)
		width, height := min(pitch-1, 12), plot.H*share
		c.Fill(render.Rect{X: plot.X + pitch*(float64(bar)+0.5) - width/2, Y: plot.Bottom() - height, W: width, H: height}, color)
	}
	s.drawCursor(c)
}

// drawCursor marks the best moments and the move on show, and says how far the grading has got.
func (s *Review) drawCursor(c *render.Canvas) {
	panel, plot := s.places().timeline, s.plot()
	first, count := s.span()
	middleOf := func(index int) float64 { return plot.X + plot.W*(float64(index-first)+0.5)/float64(count) }
	for _, m := range s.finest {
		if index := m.Number - 1; index >= first && index < first+count {
			c.Fill(render.Rect{X: middleOf(index) - 3, Y: plot.Y - 3, W: 6, H: 6}, c.Theme.Good)
		}
	}
	if !s.isDone() {
		widget.Meter(c, layout.Bottom(panel, 3), float64(s.graded)/float64(len(s.report.Moves)), c.Theme.Accent)
	}
	c.Fill(render.Rect{X: middleOf(s.index) - 1, Y: panel.Y - 4, W: 2, H: panel.H + 8}, c.Theme.Text)
}
