package review

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func (s *Review) bout() *coach.Bout { return &s.report.Bouts[s.report.BoutOf(s.index)] }

// openBout goes to where a round turned, or else to its first piece.
func (s *Review) openBout(i int) {
	b := &s.report.Bouts[i]
	if b.Turn != nil {
		s.goTo(b.Turn.Move.Number - 1)
	} else {
		s.goTo(b.First)
	}
}

func (s *Review) stepBout(by int) {
	s.openBout(widget.Wrap(s.report.BoutOf(s.index), by, len(s.report.Bouts)))
}

// switchSide shows the other player, in the same round.
func (s *Review) switchSide() {
	if s.report != nil {
		s.round = s.bout().Number
	}
	s.side, s.report, s.step = s.side.Other(), nil, 0
	s.startJob(s.env.Sessions.StartRivalReview)
	s.takeReport()
}

func (s *Review) sideArrows(t *widget.Table) widget.Key {
	if s.report == nil {
		return widget.Key{}
	}
	side, _, _, _ := roundParts(s.places().counts)
	return t.Arrows(side)
}

func (s *Review) listRounds(t *widget.Table) {
	_, roundStepper, _, storyArea := roundParts(s.places().counts)
	t.Step(t.Axis(input.PageUp, input.PageDown).Or(t.Arrows(roundStepper)), s.env.Words.Hints.Round, s.stepBout)
	if s.bout().Turn != nil {
		t.Key(t.Click(storyArea), "", func() { s.stepBout(0) })
	}
}

// drawRounds draws whose round this is, how it went and, if it was lost, where it turned.
func (s *Review) drawRounds(c *render.Canvas, panel render.Rect) {
	w, b := s.env.Words, s.bout()
	sideStepper, roundStepper, line, story := roundParts(panel)
	sideStepper.Draw(c, s.env.SideName(c, s.game.Label, s.side, ""), false)
	roundStepper.Draw(c, w.Outcome(b), false)
	counts := b.Counts()
	slips := counts[coach.Inaccuracy] + counts[coach.Mistake] + counts[coach.Blunder]
	figures := fmt.Sprintf(w.Rounds.Figures, b.Accuracy(), words.Number(slips))
	widget.Line(c, figures, line, widget.Quiet(c, widget.TinySize).Aligned(render.Centre))
	if b.Lost {
		widget.Beside(c, w.Story(b), layout.Inset(story, layout.Tight, 0), widget.Plain(c, widget.SmallSize))
		return
	}
	for i, f := range [...]widget.Figure{
		{Label: w.Figures.PiecesPerSecond, Live: board.PiecesPerSecond(b.Stats)},
		{Label: w.Figures.AttackPerMinute, Live: board.AttackPerMinute(b.Stats)},
	} {
		f.Draw(c, layout.Row(story, layout.Hair, 2).At(i), render.Centre)
	}
}
