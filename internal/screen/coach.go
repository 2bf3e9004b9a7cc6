package screen

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"sync/atomic"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// reviewJob is a review that runs in the background.
type reviewJob struct {
	result replay.Result // of the game
	done   atomic.Int64
	review atomic.Pointer[review.Review]
	cancel context.CancelFunc
}

// watchingWork is how often a screen looks at work in the background.
const watchingWork game.Millis = 50

// startReview keeps the result if the game is the player's own. Then it runs to its
// end whatever the player does next, on the cores that play leaves free.
func (r *Router) startReview(played *replay.Replay, own bool) *reviewJob {
	if job, ok := r.reviews[played.ID]; ok && job.result == played.Result {
		return job
	}
	maps.DeleteFunc(r.reviews, func(_ replay.ID, job *reviewJob) bool { return job.review.Load() != nil })
	ctx, cancel := context.WithCancel(r.alive)
	job := &reviewJob{result: played.Result, cancel: cancel}
	_, known := r.store.Reviewed(played.ID)
	keeps := own && !known && played.Unranked == "" && !played.Choice.ID.Mode().Rules.Sandbox && !played.Choice.Form().Trainer
	if keeps {
		job.cancel, r.reviews[played.ID] = func() {}, job
	}
	r.background.Go(func() {
		defer cancel()
		// The game has just been played or opened, so only a cancel can fail this.
		t, err := played.Open()
		if err != nil {
			return
		}
		if done, err := review.Of(ctx, t, max(runtime.NumCPU()/2, 1), &job.done); err == nil {
			if keeps {
				r.store.KeepReview(done, r.sources.Now())
			}
			job.review.Store(done)
		}
	})
	return job
}

func (j *reviewJob) needs() Needs {
	if j.review.Load() == nil {
		return Needs{Sleep: watchingWork}
	}
	return Needs{Sleep: still}
}

func (j *reviewJob) drawProgress(c *render.Canvas, area render.Rect, w *words.Words) {
	c.Fill(area, c.Theme.Panel)
	c.Text(w.Review.Reviewing, area.MidX(), area.MidY()-12, render.Style{Size: 16, Color: c.Theme.Quiet, Align: render.Centre})
	ui.Meter(c, render.Rect{X: area.MidX() - 120, Y: area.MidY() + 12, W: 240, H: 6}, float64(j.done.Load())/float64(max(j.result.Pieces, 1)), c.Theme.Accent)
}

func gradeColor(c *render.Canvas, g review.Grade) render.Color {
	t := &c.Theme
	return [...]render.Color{t.Good, t.Quiet, t.Gold, render.Mix(t.Gold, t.Bad, 0.6), t.Bad}[g]
}

const worstShown = 3

var worstArea = render.Rect{X: 120, Y: 494, W: 720, H: 108}

func worstCard(i int) render.Rect {
	return render.Rect{X: worstArea.X + 244*float64(i), Y: worstArea.Y, W: 232, H: worstArea.H}
}

// chosenMoment returns the move whose card was clicked or whose number was pressed.
func (j *reviewJob) chosenMoment(in *input.Frame) (*review.Move, bool) {
	r := j.review.Load()
	if digit, _ := in.Digit(); r != nil && (digit > 0 || in.Pointer.Pressed) {
		for i, m := range r.Worst(worstShown) {
			if digit == i+1 || ui.Clicked(in, worstCard(i)) {
				return m, true
			}
		}
	}
	return nil, false
}

// drawOnResult draws the accuracy and the worst moments.
func (j *reviewJob) drawOnResult(c *render.Canvas, w *words.Words) {
	r, accuracy := j.review.Load(), words.Dash
	if r != nil && len(r.Moves) > 0 {
		accuracy = words.Number(r.Accuracy())
	}
	ui.Figure{Label: w.Review.Accuracy, Value: accuracy, Size: 48}.Draw(c, worstArea.Right(), 72, 110, render.End)
	ui.Label(c, w.Review.Worst, worstArea.X, worstArea.Y-16, render.Start)
	if r == nil {
		j.drawProgress(c, worstArea, w)
		return
	}
	worst := r.Worst(worstShown)
	if len(worst) == 0 {
		c.Fill(worstArea, c.Theme.Panel)
		c.Text(w.Review.NoSlips, worstArea.MidX(), worstArea.MidY(), render.Style{Size: 16, Color: c.Theme.Quiet, Align: render.Centre})
	}
	for i, m := range worst {
		card := worstCard(i)
		c.Fill(card, c.Theme.Panel)
		drawThumbnail(c, m, card.X+50, card.MidY())
		x, style := card.X+100, render.Style{Size: 17, Color: gradeColor(c, m.Grade), Bold: true, MaxWidth: card.W - 108}
		c.Text(w.Grades[m.Grade.String()], x, card.Y+28, style)
		style.Size, style.Color, style.Bold = 14, c.Theme.Text, false
		c.Text(fmt.Sprintf(w.Review.Piece, words.Number(m.Number)), x, card.Y+55, style)
		style.Color = c.Theme.Quiet
		c.Text(w.Slips[string(m.Reason.Slip)].Title, x, card.Y+80, style)
	}
}

// drawThumbnail draws the rows round a placement.
func drawThumbnail(c *render.Canvas, m *review.Move, x, y float64) {
	const rows = 11
	l, piece := c.Lattice(x, y, 8, game.Point{X: game.Width, Y: rows}), m.Played.Piece()
	lowest := min(max(int(m.Played.Y)+5-rows, 0), game.Height-rows)
	l.Well(false)
	for row := range rows {
		l.Row(&m.Grid, lowest+row, row, 0.35)
	}
	piece.At.Y -= lowest
	l.Outline(piece.Shape(), piece.At, gradeColor(c, m.Grade))
}
