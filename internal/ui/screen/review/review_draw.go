package review

import (
	"cmp"
	"fmt"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws a move with its verdict, or how far the review has got.
func (s *Review) Draw(c *render.Canvas, commands *widget.Table) {
	if s.report == nil {
		s.env.DrawReviewProgress(c, layout.Centred(s.env.Page.Body().Rect, 420, 160), s.jobs[s.side].Progress())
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
	at := s.places()
	s.drawScene(c, at.scene, scene, marks...)
	said.stakes = stakesOf(c, scene, w)
	said.draw(c, at.card)
	drawPieces(c, at.pieces, scene.Rules, scene.Held, scene.Queue, w)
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
	at := s.places()
	widget.Panel(c, at.accuracy)
	accuracy := widget.Figure{Label: s.env.Words.Review.Accuracy, Value: words.Number(s.report.Accuracy()), Lettering: render.Blocks}
	accuracy.Draw(c, layout.Inset(at.accuracy, layout.Hair, 0), render.Centre)
	widget.Panel(c, at.counts)
	if s.game.IsMatch() {
		s.drawRounds(c, at.counts)
	} else {
		s.drawCounts(c, at.counts)
	}
	s.drawTime(c, at.time)
}

func (s *Review) drawCounts(c *render.Canvas, panel render.Rect) {
	counts := s.report.Counts()
	rows := layout.Grid(layout.Grown(panel, -layout.Gap), layout.Hair, 1, len(counts))
	for grade, count := range counts {
		row, color := layout.In(rows.Next(), 0), board.GradeColor(c, coach.Grade(grade))
		widget.Meter(c, row.CutBottom(layout.Hair), float64(count)/float64(len(s.report.Moves)), color)
		widget.Line(c, s.env.Words.Grades[coach.Grade(grade).String()], row.Rect, widget.Plain(c, widget.SmallSize).In(color))
		widget.Line(c, words.Number(count), row.Rect, widget.Plain(c, widget.SmallSize).Aligned(render.End))
	}
}
