package review

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Draw draws the scene, and what the coach says.
func (a *Attempt) Draw(c *render.Canvas, commands *widget.Table) {
	w := a.env.Words
	said := card{label: a.exercise.title(), title: w.Review.YourTurn, color: c.Theme.Accent, first: w.Review.FindBetter}
	held, queue := a.scene.Held, a.scene.Queue
	switch {
	case a.verdict.Ready:
		said = a.drawVerdict(c)
	case a.verdict.Running():
		drawScene(c, &a.scene, a.env.Settings.Grid, mark{Placement: a.played, color: c.Theme.Quiet, legend: w.Review.Yours, solid: true})
	default:
		a.drawPlacing(c)
		held, queue = a.piecesNow()
		if a.hint.Ready {
			said.first = a.exercise.hintText(a.hint.Value)
		}
	}
	board.DrawConfetti(c, widget.Grown(sceneWell, 40), board.CelebrationTime-a.celebrating)
	said.draw(c)
	drawStakes(c, &a.scene, w)
	panel := piecesPanel
	panel.W = cardArea.W
	drawPieces(c, panel, a.scene.Rules, held, queue, w)
	commands.Draw(c)
}

// drawVerdict draws the placement, and returns the card that goes with it.
func (a *Attempt) drawVerdict(c *render.Canvas) card {
	w, v := a.env.Words, &a.verdict.Value
	said := verdictCard(c, a.exercise.title(), v, &a.scene, w)
	hidden := a.slipped() && !a.revealed
	if hidden {
		// Saying where would give the answer away.
		said.then = ""
		if v.Reason.Slip == coach.NoReason {
			said.first = w.Slips[string(coach.NoReason)].About
		}
	}
	drawScene(c, &a.scene, a.env.Settings.Grid, marksOf(c, v, !hidden, w)...)
	widget.Paragraph(c, a.remark, cardArea.X, 440, render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: cardArea.W})
	return said
}

func (a *Attempt) drawPlacing(c *render.Canvas) {
	g := a.loop.Game()
	k, w := a.env.Keys, &a.env.Words.Hints
	style := render.WellStyle{Rim: c.Theme.Accent, Ghost: true, Grid: a.env.Settings.Grid, Marked: a.guide, Headroom: board.Headroom(g.Rules())}
	well := c.Falling(g, wellFor(g.Rules()), style)
	board.DrawWaiting(c, a.scene.Incoming, wellFor(g.Rules()))
	if a.hint.Ready {
		board.DrawHintedColumns(c, well, a.hint.Value)
	}
	hints := []widget.Hint{
		{Key: k.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move}, {Key: k.ActionLabel(input.TurnCCW, input.TurnCW), Does: w.Rotate},
		{Key: k.ActionLabel(input.SoftDrop), Does: w.SoftDrop}, {Key: k.ActionLabel(input.HardDrop), Does: w.HardDrop},
	}
	if g.Rules().Hold {
		hints = append(hints, widget.Hint{Key: k.ActionLabel(input.Hold), Does: w.Hold})
	}
	widget.HintColumn(c, render.Rect{X: cardArea.X, Y: sceneWell.Y, W: cardArea.W, H: sceneWell.H}, hints...)
}

// piecesNow returns hold and the queue as they stand, without any piece that the player could not see then.
func (a *Attempt) piecesNow() (held game.Kind, queue []game.Kind) {
	g := a.loop.Game()
	held, _ = g.Held()
	piece, _ := g.Piece()
	if held != a.scene.Held && a.scene.Held == game.Empty {
		return held, a.scene.Queue[1:]
	}
	return held, append([]game.Kind{piece.Kind}, a.scene.Queue[1:]...)
}
