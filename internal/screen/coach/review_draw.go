package coach

import (
	"fmt"

	"blockfall/internal/review"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// Draw draws a move with its verdict, or how far the review has got.
func (s *Review) Draw(c *render.Canvas, commands *ui.Table) {
	if s.review == nil {
		s.env.DrawReviewProgress(c, render.Rect{X: 120, Y: 46, W: 720, H: 540}, s.job.Progress())
	} else {
		s.drawMove(c)
		s.drawCounts(c)
		s.drawTimeline(c)
	}
	commands.Draw(c)
}

func pieceOf(of *review.Review, m *review.Move, w *words.Words) string {
	return fmt.Sprintf(w.Review.PieceOf, words.Number(m.Number), words.Number(len(of.Moves)))
}

func (s *Review) drawMove(c *render.Canvas) {
	w, m := s.env.Words, s.move()
	scene, marks := &m.Scene, marksOf(c, &m.Verdict, true, w)
	said := verdictCard(c, pieceOf(s.review, m, w), &m.Verdict, scene, w)
	if s.step > 0 && s.line.Ready {
		step := &s.line.Value[s.step-1]
		scene = &step.Scene
		marks = []marked{{Placement: step.Placement, color: c.Theme.Good, legend: w.Review.BotsMove}}
		said = card{label: said.label, title: w.Review.BestLine, color: c.Theme.Good, first: fmt.Sprintf(w.Review.LineMove, s.step, len(s.line.Value))}
		if scene.Holds(step.Placement) {
			said.then = w.Bot.HoldFirst
		}
	}
	drawScene(c, scene, s.env.Settings.Grid, marks...)
	said.draw(c)
	drawPieces(c, scene.Rules, scene.Held, scene.Queue, w)
}

func (s *Review) drawCounts(c *render.Canvas) {
	ui.Panel(c, render.Rect{X: lessonCard.X, Y: 410, W: lessonCard.W, H: 178})
	x, y := lessonCard.X+14, 432.0
	ui.Label(c, s.env.Words.Review.Accuracy, x, y, render.Start)
	c.Text(words.Number(s.review.Accuracy()), lessonCard.Right()-14, y, render.Style{Size: ui.HeadingSize, Color: c.Theme.Text, Bold: true, Align: render.End})
	for grade, count := range s.review.Counts() {
		y += 27
		color := view.GradeColor(c, review.Grade(grade))
		c.Text(s.env.Words.Grades[review.Grade(grade).String()], x, y, render.Style{Size: ui.SmallSize, Color: color, MaxWidth: 92})
		c.Fill(render.Rect{X: x + 100, Y: y - 6, W: 260 * float64(count) / float64(len(s.review.Moves)), H: 12}, color)
		c.Text(words.Number(count), lessonCard.Right()-14, y, render.Style{Size: ui.SmallSize, Color: c.Theme.Text, Align: render.End})
	}
}

// drawTimeline draws a bar for each move or, in a long game, for the worst of several.
func (s *Review) drawTimeline(c *render.Canvas) {
	const mostBars = 190
	moves, plot := s.review.Moves, timelinePlot()
	ui.Panel(c, reviewTimeline)
	bars := min(len(moves), mostBars)
	pitch := plot.W / float64(bars)
	for bar := range bars {
		worst := review.Best
		for i := bar * len(moves) / bars; i < (bar+1)*len(moves)/bars; i++ {
			worst = max(worst, moves[i].Grade)
		}
		color := view.GradeColor(c, worst)
		height := plot.H * [...]float64{0.08, 0.16, 0.42, 0.7, 1}[worst]
		if !worst.IsSlip() {
			color = render.Mix(c.Theme.Quiet, c.Theme.Panel, 0.5)
		}
		width := min(pitch-1, 12)
		c.Fill(render.Rect{X: plot.X + pitch*(float64(bar)+0.5) - width/2, Y: plot.Bottom() - height, W: width, H: height}, color)
	}
	x := plot.X + plot.W*(float64(s.index)+0.5)/float64(len(moves))
	c.Fill(render.Rect{X: x - 1, Y: reviewTimeline.Y - 4, W: 2, H: reviewTimeline.H + 8}, c.Theme.Text)
}
