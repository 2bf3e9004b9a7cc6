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
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// graded is what drills and second tries share: one piece to place, and the coach's verdict on that.
type graded struct {
	*trying.Screen
	scene    coach.Scene
	revealed bool   // the better placement is on show
	remark   string // follows the verdict
}

func newGraded(env *screen.Env) graded { return graded{Screen: trying.New(env, game.I)} }

func (g *graded) open(of trying.Series, c *challenge.Challenge) *trying.Screen {
	g.Series, g.scene = of, coach.SceneOf(c)
	g.Begin(c)
	return g.Screen
}

func (g *graded) retry() {
	g.revealed, g.Help = false, challenge.Unaided
	// A hint stays.
	if g.Guide != nil {
		g.Help = challenge.Hinted
	}
	g.Begin(g.Try.Challenge)
}

// reveal shows the answer or, the second time, has the player try it with its place outlined.
func (g *graded) reveal() {
	if !g.revealed {
		g.revealed = true
		return
	}
	better := g.Try.Verdict.Better
	g.retry()
	g.Search.Cancel()
	g.Try.Plan = []moves.Placement{better}
	g.SetHelp(challenge.NextPlace)
}

func (g *graded) hasVerdict() bool { return g.Try.IsOver() && !g.Try.Ungraded }

// Prepare goes back to the board as it was, once there is a verdict to show on it.
func (g *graded) Prepare(*input.Frame) (busy bool) {
	if g.hasVerdict() && g.Bench.Game == g.Loop.Game() {
		start := g.Earlier[0]
		g.Show(new(*start.Mark.Game()))
	}
	return false
}

// retryButtons lists the ways to try again, after a slip.
func (g *graded) retryButtons(t *widget.Table, column *layout.Places) {
	w := &g.Env.Words.Review
	label := w.Show
	if g.revealed {
		label = w.PlayIt
	}
	t.KeyButton(column.Next(), w.Retry, t.Bound(input.Restart), g.retry)
	t.KeyButton(column.Next(), label, t.Bound(input.Hint), g.reveal)
}

// drawUnder draws the board, and what the coach says under a label, over so many buttons. prompt is for while the piece is placed.
func (g *graded) drawUnder(c *render.Canvas, label, prompt string, buttons int) {
	w, v := g.Env.Words, &g.Try.Verdict
	room, _ := g.PanelRoom(buttons)
	if !g.hasVerdict() {
		g.DrawBench(c)
		for out := g.Write(c, room.Rect); out.Next(); {
			g.WriteHead(c, &out, label, w.Review.YourTurn)
			out.Paragraph(prompt, trying.Said(c))
			g.WriteWaiting(c, &out, g.scene.Incoming)
		}
		return
	}
	hidden := g.Try.IsLost() && !g.revealed
	well := g.DrawBench(c, g.Env.MarksOf(c, v, !hidden)...)
	why, better := w.Explain(v, &g.scene)
	if hidden {
		// Saying where would give the answer away.
		better = ""
		if v.Reason.Slip == coach.NoReason {
			why = w.Slips[string(coach.NoReason)].About
		}
	}
	for out := g.Write(c, room.Rect); out.Next(); {
		g.WriteHead(c, &out, label, "")
		out.Title(w.Grades[v.Grade.String()], board.GradeColor(c, v.Grade))
		out.Paragraph(why, trying.Stressed(c))
		out.Paragraph(better, trying.Said(c))
		out.Paragraph(g.remark, trying.Aside(c))
		g.WriteWaiting(c, &out, g.scene.Incoming)
	}
	if g.Try.Won {
		g.DrawConfetti(c, well)
	}
}
