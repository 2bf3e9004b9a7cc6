package review

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// In a match, the panel of rounds takes the place of the counts.
var (
	roundsPanel  = render.Rect{X: cardArea.X, Y: 398, W: 308, H: 192}
	sideStepper  = widget.Stepper{X: roundsPanel.X + 8, Y: roundsPanel.Y + 6, W: roundsPanel.W - 16, H: 36}
	roundStepper = widget.Stepper{X: sideStepper.X, Y: sideStepper.Y + 36, W: sideStepper.W, H: 36}
	storyArea    = render.Rect{X: sideStepper.X, Y: roundsPanel.Y + 102, W: sideStepper.W, H: 86}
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
	return t.Arrows(sideStepper)
}

func (s *Review) listRounds(t *widget.Table) {
	t.Step(t.Axis(input.PageUp, input.PageDown).Or(t.Arrows(roundStepper)), s.env.Words.Hints.Round, s.stepBout)
	if s.bout().Turn != nil {
		t.Key(t.Click(storyArea), "", func() { s.stepBout(0) })
	}
}

// drawRounds draws whose round this is, how it went and, if it was lost, where it turned.
func (s *Review) drawRounds(c *render.Canvas) {
	w, b, x := s.env.Words, s.bout(), roundsPanel.X+14
	widget.Panel(c, roundsPanel)
	sideStepper.Draw(c, s.env.SideName(c, s.game.Label, s.side, ""), false)
	roundStepper.Draw(c, w.Outcome(b), false)
	counts := b.Counts()
	slips := counts[coach.Inaccuracy] + counts[coach.Mistake] + counts[coach.Blunder]
	figures := fmt.Sprintf(w.Rounds.Figures, b.Accuracy(), words.Number(slips))
	c.Text(figures, roundsPanel.MidX(), roundsPanel.Y+90, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.Centre})
	style := render.Style{Size: widget.TinySize + 1, Color: c.Theme.Text, MaxWidth: roundsPanel.W - 28}
	if b.Lost {
		widget.Paragraph(c, w.Story(b), x, storyArea.Y+13, style)
		return
	}
	for i, f := range [...]widget.Figure{
		{Label: w.Figures.PiecesPerSecond, Live: board.PiecesPerSecond(b.Stats)},
		{Label: w.Figures.AttackPerMinute, Live: board.AttackPerMinute(b.Stats)},
	} {
		f.Draw(c, storyArea.X+storyArea.W*(0.25+0.5*float64(i)), storyArea.Y+24, storyArea.W/2, render.Centre)
	}
}
