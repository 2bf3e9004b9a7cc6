package review

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

func (s *Review) bout() *coach.Bout { return &s.report.Bouts[s.report.BoutOf(s.index)] }

// decidingIn returns the index of the move that decided a round, as far as that is known, or else of its first.
func decidingIn(b *coach.Bout) int {
	if why := b.Why(); why.Move != nil {
		return why.Move.Number - 1
	}
	if turn := b.Turn(); turn != nil {
		return turn.Move.Number - 1
	}
	return b.First
}

// openBout goes to what decided a round, and goes on looking for that.
func (s *Review) openBout(i int) {
	b := &s.report.Bouts[i]
	s.round, s.follows = b.Number, true
	s.show(decidingIn(b))
}

// switchSide shows the other player, in the same round.
func (s *Review) switchSide() {
	if s.report != nil {
		s.round = s.bout().Number
	}
	s.side, s.report, s.step, s.follows = s.side.Other(), nil, 0, true
	s.startJob(s.env.Sessions.StartRivalReview)
	s.takeReport()
}

// roundParts returns the parts of the strip of rounds, and which of them have a square. Those are the nearest that fit.
func (s *Review) roundParts() (title, accuracy render.Rect, squares layout.Places, first, count int) {
	const side = 26
	room := layout.In(layout.Inset(s.places().counts, layout.Gap, 0), layout.Tight)
	title, accuracy = room.CutLeft(layout.Clamp(room.W/4, 104, 150)), room.CutRight(layout.Clamp(room.W/4, 84, 120))
	count = min(len(s.report.Bouts), int((room.W+layout.Hair)/(side+layout.Hair)))
	first = min(max(s.report.BoutOf(s.index)-count/2, 0), len(s.report.Bouts)-count)
	row := layout.Left(layout.Around(room.Rect, room.W, side), layout.Span(count, side, layout.Hair))
	return title, accuracy, layout.Row(row, layout.Hair, count), first, count
}

func (s *Review) listRounds(t *widget.Table) {
	t.Step(t.Axis(input.PageUp, input.PageDown), s.env.Words.Hints.Round, func(by int) {
		s.openBout(widget.Wrap(s.report.BoutOf(s.index), by, len(s.report.Bouts)))
	})
	_, _, squares, first, count := s.roundParts()
	for i := range count {
		t.Key(t.Click(squares.At(i)), "", func() { s.openBout(first + i) })
	}
}

// drawRounds draws which round this is, who won each, and its accuracy.
func (s *Review) drawRounds(c *render.Canvas) {
	w, bouts := s.env.Words, s.report.Bouts
	title, accuracy, squares, first, count := s.roundParts()
	widget.Panel(c, s.places().counts)
	widget.Fitted(c, c.Format(w.Rounds.OfAll, s.bout().Number, bouts[len(bouts)-1].Number), title, widget.Strong(c, widget.BodySize))
	for i := first; i < first+count; i++ {
		square, mark, color := squares.Next(), words.Dash, c.Theme.Quiet
		if bouts[i].Won {
			mark, color = w.Rounds.WonMark, c.Theme.Good
		} else if bouts[i].Lost {
			mark, color = w.Rounds.LostMark, c.Theme.Bad
		}
		if &bouts[i] == s.bout() {
			c.Outline(layout.Grown(square, 2), 2, c.Theme.Text)
			square = layout.Grown(square, -2)
		}
		c.Fill(square, color)
		widget.Line(c, mark, square, widget.Strong(c, widget.TinySize).In(widget.InkOn(color)).Aligned(render.Centre))
	}
	figure := fmt.Sprintf("%s %s", w.Review.Accuracy, accuracyOf(s.bout().Review))
	widget.Fitted(c, figure, accuracy, widget.Quiet(c, widget.SmallSize).Aligned(render.End))
}

// accuracyOf returns a dash until every move is graded.
func accuracyOf(r *coach.Review) string {
	if !r.IsGraded() {
		return words.Dash
	}
	return words.Number(r.Accuracy())
}
