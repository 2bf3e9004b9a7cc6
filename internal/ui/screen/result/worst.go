package result

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const worstShown = 3

// worst returns the moments that have a card. There are none until the review is done.
func (p *page) worst() []*coach.Move {
	if done := p.review(); done != nil {
		return done.Worst(worstShown)
	}
	return nil
}

// drawWorst draws the worst moments.
func (p *page) drawWorst(c *render.Canvas) {
	w, r, panel := p.env.Words, p.review(), p.places().worst
	if r == nil {
		p.env.DrawReviewProgress(c, panel, p.session.Outcome.Review.Progress())
		return
	}
	widget.Panel(c, panel)
	room := layout.In(layout.Inset(panel, layout.Gap, layout.Tight), 0)
	widget.LabelIn(c, w.Review.Worst, room.CutTop(18), render.Start)
	worst := p.worst()
	if len(worst) == 0 {
		p.drawNoSlips(c, room.Rect, r)
	}
	for i, move := range worst {
		card, color := layout.In(layout.Inset(p.worstCard(i), layout.Hair, 2), layout.Tight), board.GradeColor(c, move.Grade)
		l := board.LatticeIn(c, card.CutLeft(card.H), game.Point{X: game.Width, Y: 10})
		board.DrawExcerpt(c, l, &move.Grid, move.Played.Piece(), color)
		lines := layout.Grid(layout.Centred(card.Rect, card.W, 66), 0, 1, 3)
		if p.env.Page.Tall {
			lines = layout.Grid(card.Rect, 0, 2, 4)
		}
		widget.Line(c, w.Grades[move.Grade.String()], lines.Next(), widget.Strong(c, widget.BodySize).In(color))
		widget.Line(c, fmt.Sprintf(w.Review.Piece, words.Number(move.Number)), lines.Next(), widget.Plain(c, widget.SmallSize))
		why := lines.Next()
		why.W = card.W
		widget.Fitted(c, w.Slips[string(move.Reason.Slip)].Title, why, widget.Quiet(c, widget.SmallSize))
	}
}

// drawNoSlips says that there were none and, in a race, where the time went.
func (p *page) drawNoSlips(c *render.Canvas, area render.Rect, r *coach.Report) {
	w, quiet := p.env.Words, widget.Quiet(c, widget.BodySize)
	if !r.IsRace() || r.Timing.FaultTime+r.Timing.PauseTime == 0 {
		widget.Centred(c, w.Review.NoSlips, area, quiet)
		return
	}
	faults, pauses := w.TimeLost(&r.Timing)
	for out := widget.WriteCentred(c, area); out.Next(); {
		out.Paragraph(w.Review.NoSlipsButTime, widget.Plain(c, widget.BodySize))
		out.Paragraph(faults+" · "+pauses, quiet)
	}
}
