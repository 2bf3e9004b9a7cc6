package result

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/review"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

const worstShown = 3

var worstArea = render.Rect{X: 120, Y: 494, W: 720, H: 108}

func worstCard(i int) render.Rect {
	return render.Rect{X: worstArea.X + 244*float64(i), Y: worstArea.Y, W: 232, H: worstArea.H}
}

// worst returns the moments that have a card. There are none until the review is done.
func (m *menu) worst() []*review.Move {
	if done := m.job().Review(); done != nil {
		return done.Worst(worstShown)
	}
	return nil
}

// drawReview draws the accuracy and the worst moments.
func (m *menu) drawReview(c *render.Canvas) {
	w, r := m.env.Words, m.job().Review()
	accuracy := words.Dash
	if r != nil && len(r.Moves) > 0 {
		accuracy = words.Number(r.Accuracy())
	}
	ui.Figure{Label: w.Review.Accuracy, Value: accuracy, Size: 48}.Draw(c, worstArea.Right(), 72, 110, render.End)
	ui.Label(c, w.Review.Worst, worstArea.X, worstArea.Y-16, render.Start)
	if r == nil {
		m.env.DrawReviewProgress(c, worstArea, m.job().Progress())
		return
	}
	worst := m.worst()
	if len(worst) == 0 {
		c.Fill(worstArea, c.Theme.Panel)
		c.Text(w.Review.NoSlips, worstArea.MidX(), worstArea.MidY(), render.Style{Size: 16, Color: c.Theme.Quiet, Align: render.Centre})
	}
	for i, move := range worst {
		card := worstCard(i)
		c.Fill(card, c.Theme.Panel)
		drawThumbnail(c, move, card.X+50, card.MidY())
		x := card.X + 100
		style := render.Style{Size: 17, Color: view.GradeColor(c, move.Grade), Bold: true, MaxWidth: card.W - 108}
		c.Text(w.Grades[move.Grade.String()], x, card.Y+28, style)
		style = render.Style{Size: 14, Color: c.Theme.Text, MaxWidth: style.MaxWidth}
		c.Text(fmt.Sprintf(w.Review.Piece, words.Number(move.Number)), x, card.Y+55, style)
		style.Color = c.Theme.Quiet
		c.Text(w.Slips[string(move.Reason.Slip)].Title, x, card.Y+80, style)
	}
}

// drawThumbnail draws the rows round a placement.
func drawThumbnail(c *render.Canvas, m *review.Move, x, y float64) {
	const rows = 11
	l := c.Lattice(x, y, 8, game.Point{X: game.Width, Y: rows})
	piece := m.Played.Piece()
	lowest := min(max(int(m.Played.Y)+5-rows, 0), game.Height-rows)
	l.Well(false)
	for row := range rows {
		l.Row(&m.Grid, lowest+row, row, 0.35)
	}
	piece.At.Y -= lowest
	l.Outline(piece.Shape(), piece.At, view.GradeColor(c, m.Grade))
}
