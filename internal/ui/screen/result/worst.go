package result

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const worstShown = 3

var worstArea = render.Rect{X: left, Y: 482, W: width, H: 108}

func worstCard(i int) render.Rect {
	return render.Rect{X: worstArea.X + 292*float64(i), Y: worstArea.Y, W: 280, H: worstArea.H}
}

// worst returns the moments that have a card. There are none until the review is done.
func (p *page) worst() []*coach.Move {
	if done := p.review(); done != nil {
		return done.Worst(worstShown)
	}
	return nil
}

// drawWorst draws the worst moments.
func (p *page) drawWorst(c *render.Canvas) {
	w, r := p.env.Words, p.review()
	widget.Label(c, w.Review.Worst, worstArea.X, worstArea.Y-16, render.Start)
	if r == nil {
		p.env.DrawReviewProgress(c, worstArea, p.session.Outcome.Review.Progress())
		return
	}
	worst := p.worst()
	if len(worst) == 0 {
		p.drawNoSlips(c, r)
	}
	for i, move := range worst {
		card := worstCard(i)
		widget.Panel(c, card)
		l := c.Lattice(card.X+50, card.MidY(), 8, game.Point{X: game.Width, Y: 11})
		board.DrawExcerpt(c, l, &move.Grid, move.Played.Piece(), board.GradeColor(c, move.Grade))
		x := card.X + 100
		style := render.Style{Size: widget.BodySize, Color: board.GradeColor(c, move.Grade), Bold: true, MaxWidth: card.W - 108}
		c.Text(w.Grades[move.Grade.String()], x, card.Y+28, style)
		style = render.Style{Size: widget.SmallSize, Color: c.Theme.Text, MaxWidth: style.MaxWidth}
		c.Text(fmt.Sprintf(w.Review.Piece, words.Number(move.Number)), x, card.Y+55, style)
		style.Color = c.Theme.Quiet
		c.Text(w.Slips[string(move.Reason.Slip)].Title, x, card.Y+80, style)
	}
}

// drawNoSlips says that there were none and, in a race, where the time went.
func (p *page) drawNoSlips(c *render.Canvas, r *coach.Report) {
	w := p.env.Words
	style := render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, Align: render.Centre}
	widget.Panel(c, worstArea)
	if !r.IsRace() || r.Timing.FaultTime+r.Timing.PauseTime == 0 {
		c.Text(w.Review.NoSlips, worstArea.MidX(), worstArea.MidY(), style)
		return
	}
	faults, pauses := w.TimeLost(&r.Timing)
	c.Text(faults+" · "+pauses, worstArea.MidX(), worstArea.MidY()+15, style)
	style.Color = c.Theme.Text
	c.Text(w.Review.NoSlipsButTime, worstArea.MidX(), worstArea.MidY()-15, style)
}
