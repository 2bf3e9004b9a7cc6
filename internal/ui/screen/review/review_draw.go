package review

import (
	"cmp"
	"fmt"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

var (
	accuracyPanel = render.Rect{X: 776, Y: piecesPanel.Y, W: 136, H: piecesPanel.H}
	countsPanel   = render.Rect{X: cardArea.X, Y: 398, W: 232, H: 192}
)

// Draw draws a move with its verdict, or how far the review has got.
func (s *Review) Draw(c *render.Canvas, commands *widget.Table) {
	if s.report == nil {
		s.env.DrawReviewProgress(c, render.Rect{X: 48, Y: 46, W: 864, H: 544}, s.jobs[s.side].Progress())
	} else {
		s.drawMove(c)
		s.drawFigures(c)
		s.drawTimeline(c)
	}
	commands.Draw(c)
}

func (s *Review) drawMove(c *render.Canvas) {
	w, m := s.env.Words, s.move()
	scene, marks := &m.Scene, s.env.MarksOf(c, &m.Verdict, true)
	said := card{title: w.Grades[m.Grade.String()], color: board.GradeColor(c, m.Grade), tag: cmp.Or(w.OpenerTitle(&m.Verdict), w.Feats[string(m.Feat)].Title)}
	said.label = fmt.Sprintf(w.Review.PieceOf, words.Number(m.Number), words.Number(len(s.report.Moves)))
	said.first, said.then = w.Explain(&m.Verdict, scene)
	if s.game.IsMatch() && s.bout().Turn != nil && s.bout().Turn.Move == m {
		said.tag = w.Rounds.Turned
	}
	if s.side != versus.First {
		marks[0].Legend = w.Rounds.Theirs
	}
	if s.step > 0 {
		step := &s.line[s.step-1]
		scene = &step.Scene
		marks = []board.Mark{{Placement: step.Placement, Color: c.Theme.Good, Legend: w.Review.BotsMove}}
		said = card{label: said.label, title: w.Review.BestLine, color: c.Theme.Good, first: fmt.Sprintf(w.Review.LineMove, s.step, len(s.line))}
		said.then = stepRemark(step, w)
	}
	drawScene(c, scene, s.env.Settings.Grid, marks...)
	said.draw(c)
	drawStakes(c, scene, w)
	drawPieces(c, piecesPanel, scene.Rules, scene.Held, scene.Queue, w)
}

// stepRemark says whether a move of the line needs hold, and what it earns.
func stepRemark(step *coach.Step, w *words.Words) (remark string) {
	if step.Holds(step.Placement) {
		remark = w.Review.HoldFirst + " "
	}
	_, earned := step.After(step.Placement)
	rows := min(earned.Rows.Count(), len(w.Review.Clears))
	switch {
	case earned.Perfect:
		return remark + w.Feats[string(coach.PerfectClear)].About
	case rows == 0:
		return remark
	case earned.Spin != fall.NoSpin:
		return remark + fmt.Sprintf(w.Review.LineSpins, w.Review.Clears[rows-1])
	default:
		return remark + fmt.Sprintf(w.Review.LineClears, w.Review.Clears[rows-1])
	}
}

// drawFigures draws the accuracy, the counts or the round, and the time.
func (s *Review) drawFigures(c *render.Canvas) {
	widget.Panel(c, accuracyPanel)
	accuracy := widget.Figure{Label: s.env.Words.Review.Accuracy, Value: words.Number(s.report.Accuracy()), Size: 35, Lettering: render.Blocks}
	accuracy.Draw(c, accuracyPanel.MidX(), accuracyPanel.Y+18, accuracyPanel.W-16, render.Centre)
	beside := countsPanel
	if s.game.IsMatch() {
		beside = roundsPanel
		s.drawRounds(c)
	} else {
		s.drawCounts(c)
	}
	x := beside.Right() + 12
	s.drawTime(c, render.Rect{X: x, Y: beside.Y, W: cardArea.Right() - x, H: beside.H})
}

func (s *Review) drawCounts(c *render.Canvas) {
	widget.Panel(c, countsPanel)
	x, width := countsPanel.X+14, countsPanel.W-28
	for grade, count := range s.report.Counts() {
		y, color := countsPanel.Y+21+35*float64(grade), board.GradeColor(c, coach.Grade(grade))
		c.Text(s.env.Words.Grades[coach.Grade(grade).String()], x, y, render.Style{Size: widget.SmallSize, Color: color})
		c.Text(words.Number(count), x+width, y, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Align: render.End})
		widget.Meter(c, render.Rect{X: x, Y: y + 12, W: width, H: 4}, float64(count)/float64(len(s.report.Moves)), color)
	}
}
