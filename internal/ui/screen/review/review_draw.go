package review

import (
	"cmp"
	"fmt"
	"strings"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/worth"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws a move with its verdict, once the game has been read.
func (s *Review) Draw(c *render.Canvas, commands *widget.Table) {
	if s.report == nil {
		s.env.DrawReviewProgress(c, layout.Centred(s.env.Page.Body().Rect, 420, 160), 0)
		commands.Draw(c)
		return
	}
	at := s.places()
	scene, marks, said := s.onShow(c)
	if s.game.IsMatch() {
		s.drawRounds(c)
		s.drawSides(c, scene, marks)
		s.drawChart(c)
	} else {
		s.drawScene(c, at.scene, scene, marks...)
		drawPieces(c, at.pieces, scene.Rules, scene.Held, scene.Queue, s.env.Words)
		s.drawFigures(c)
		s.drawTimeline(c)
	}
	said.draw(c, at.card)
	commands.Draw(c)
}

// onShow returns the board to draw, its marks and the words for it: those of the move, or of a step of its better line.
func (s *Review) onShow(c *render.Canvas) (scene *coach.Scene, marks []board.Mark, said card) {
	w, m := s.env.Words, s.move()
	scene, marks, said = &m.Scene, s.env.MarksOf(c, &m.Verdict, true), s.cardOf(c, m)
	if s.side != versus.First {
		marks[0].Legend = w.Rounds.Theirs
	}
	if !m.IsGraded() {
		marks[0].Color = c.Theme.Quiet
	}
	if s.step > 0 {
		step := &s.line[s.step-1]
		scene = &step.Scene
		marks = []board.Mark{{Placement: step.Placement, Color: c.Theme.Good, Legend: w.Review.BotsMove}}
		said = card{label: s.pieceLabel(), title: w.Review.BestLine, color: c.Theme.Good, first: fmt.Sprintf(w.Review.LineMove, s.step, len(s.line))}
		said.then = stepRemark(step, w)
	}
	if !s.game.IsMatch() {
		said.stakes = stakesOf(c, scene, w)
	}
	return scene, marks, said
}

func (s *Review) pieceLabel() string {
	return fmt.Sprintf(s.env.Words.Review.PieceOf, words.Number(s.move().Number), words.Number(len(s.report.Moves)))
}

// cardOf returns what the coach says of a move. Where a round was decided, that is why it was lost.
func (s *Review) cardOf(c *render.Canvas, m *coach.Move) card {
	w := s.env.Words
	k := card{label: s.pieceLabel(), title: words.Dash, color: c.Theme.Quiet, tag: cmp.Or(w.OpenerTitle(m.Opener), w.Feats[string(m.Feat)].Title)}
	k.first, k.then = w.Explain(&m.Verdict, &m.Scene)
	if !m.IsGraded() {
		return k
	}
	k.title, k.color = w.Grades[m.Grade.String()], board.GradeColor(c, m.Grade)
	k.then = strings.TrimSpace(k.then + " " + w.Cost(m, s.report.Timing.Usual))
	if m.Misdrop {
		k.tag = w.Review.Misdrop
	} else if m.Grade.IsSlip() {
		k.tag = w.Review.Decision
	}
	if m.Scale().Figure() == worth.Chance {
		k.chances = s.chancesOf(c, m)
	}
	if s.why.Move == m || s.why.Cause == coach.GaveUp && s.index == s.bout().First {
		s.tellWhy(c, &k)
	}
	return k
}

// chancesOf returns the chance to win after a move and, if it was a slip, after the better one.
func (s *Review) chancesOf(c *render.Canvas, m *coach.Move) []widget.Figure {
	w := &s.env.Words.Rounds
	chance := func(label string, of worth.Worth, color render.Color) widget.Figure {
		return widget.Figure{Label: label, Value: c.Format("%d%%", min(max(of.Percent(), 1), 99)), Color: widget.Readable(c, color), Lettering: render.Blocks, Size: widget.TitleSize}
	}
	if !m.Grade.IsSlip() {
		return []widget.Figure{chance(w.Chance, m.AsPlayed, c.Theme.Text)}
	}
	return []widget.Figure{chance(w.AtBest, m.AtBest, c.Theme.Good), chance(w.AsPlayed, m.AsPlayed, c.Theme.Bad)}
}

// tellWhy turns a move's card into that of its lost round.
func (s *Review) tellWhy(c *render.Canvas, k *card) {
	w := s.env.Words
	if s.why.IsSlip {
		k.stakes = []stake{{k.title, widget.Readable(c, k.color)}, {k.tag, c.Theme.Text}}
	} else {
		k.then = ""
	}
	k.label, k.title, k.tag, k.color = w.Rounds.WhyYouLost, "", "", c.Theme.Bad
	if s.side != versus.First {
		k.label = w.Rounds.WhyTheyLost
	}
	k.headline, k.first = w.Story(s.bout(), s.why)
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

// drawFigures draws a lone game's accuracy, its counts or the one thing to work on, and the time.
func (s *Review) drawFigures(c *render.Canvas) {
	at := s.places()
	widget.Panel(c, at.accuracy)
	accuracy := widget.Figure{Label: s.env.Words.Review.Accuracy, Value: accuracyOf(s.report.Review), Lettering: render.Blocks}
	accuracy.Draw(c, layout.Inset(at.accuracy, layout.Hair, 0), render.Centre)
	widget.Panel(c, at.counts)
	if s.focus != "" {
		s.drawFocus(c, at.counts)
	} else {
		s.drawCounts(c, at.counts)
	}
	s.drawTime(c, at.time)
}

// drawFocus names a weak game's one habit, where another game has its count of blunders.
func (s *Review) drawFocus(c *render.Canvas, panel render.Rect) {
	w := s.env.Words
	for out := widget.Write(c, layout.Grown(panel, -layout.Gap)); out.Next(); {
		out.HuedLabel(w.Review.OneThing, c.Theme.Accent)
		out.Paragraph(w.HabitTitle(s.focus), widget.Strong(c, widget.LargeSize))
		out.Paragraph(c.Format(w.Plural(w.Review.OneThingText, s.focusCount), s.focusCount), widget.Quiet(c, widget.SmallSize))
	}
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
