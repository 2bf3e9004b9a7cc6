package challenge

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// graded is what drills and second tries share: one piece to place, and the coach's verdict on that.
type graded struct {
	*Screen
	scene    coach.Scene
	revealed bool   // the better placement is on show
	remark   string // follows the verdict
}

func newGraded(env *screen.Env) graded { return graded{Screen: newScreen(env, game.I)} }

func (g *graded) open(of series, c *challenge.Challenge) *Screen {
	g.series, g.scene = of, coach.SceneOf(c)
	g.begin(c)
	return g.Screen
}

func (g *graded) retry() {
	g.revealed, g.help = false, challenge.Unaided
	// A hint stays.
	if g.guide != nil {
		g.help = challenge.Hinted
	}
	g.begin(g.try.Challenge)
}

// reveal shows the answer or, the second time, has the player try it with its place outlined.
func (g *graded) reveal() {
	if !g.revealed {
		g.revealed = true
		return
	}
	better := g.try.Verdict.Better
	g.retry()
	g.search.Cancel()
	g.try.Plan = []moves.Placement{better}
	g.setHelp(challenge.NextPlace)
}

func (g *graded) hasVerdict() bool { return g.try.IsOver() && !g.try.Ungraded }

// update goes back to the board as it was, once there is a verdict to show on it.
func (g *graded) update(*input.Frame) (busy bool) {
	if g.hasVerdict() && g.bench.Game == g.loop.Game() {
		start := g.earlier[0]
		g.show(new(*start.mark.Game()))
	}
	return false
}

// retryButtons lists the ways to try again, after a slip.
func (g *graded) retryButtons(t *widget.Table, column *layout.Places) {
	w := &g.env.Words.Review
	label := w.Show
	if g.revealed {
		label = w.PlayIt
	}
	t.KeyButton(column.Next(), w.Retry, t.Bound(input.Restart), g.retry)
	t.KeyButton(column.Next(), label, t.Bound(input.Hint), g.reveal)
}

// drawUnder draws the board, and what the coach says under a label, over so many buttons. prompt is for while the piece is placed.
func (g *graded) drawUnder(c *render.Canvas, label, prompt string, buttons int) {
	w, v := g.env.Words, &g.try.Verdict
	room, _ := g.panelRoom(buttons)
	if !g.hasVerdict() {
		g.drawBench(c)
		for out := g.write(c, room.Rect); out.Next(); {
			g.writeHead(c, &out, label, w.Review.YourTurn)
			out.Paragraph(prompt, said(c))
			g.writeWaiting(c, &out, g.scene.Incoming)
		}
		return
	}
	hidden := g.try.IsLost() && !g.revealed
	well := g.drawBench(c, g.env.MarksOf(c, v, !hidden)...)
	why, better := w.Explain(v, &g.scene)
	if hidden {
		// Saying where would give the answer away.
		better = ""
		if v.Reason.Slip == coach.NoReason {
			why = w.Slips[string(coach.NoReason)].About
		}
	}
	for out := g.write(c, room.Rect); out.Next(); {
		g.writeHead(c, &out, label, "")
		out.Title(w.Grades[v.Grade.String()], board.GradeColor(c, v.Grade))
		out.Paragraph(why, stressed(c))
		out.Paragraph(better, said(c))
		out.Paragraph(g.remark, aside(c))
		g.writeWaiting(c, &out, g.scene.Incoming)
	}
	if g.try.Won {
		board.DrawConfetti(c, layout.Grown(well, 20), g.sinceEnd)
	}
}
