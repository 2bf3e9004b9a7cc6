package challenge

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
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
func (g *graded) retryButtons(t *widget.Table, column *widget.Places) {
	w := &g.env.Words.Review
	label := w.Show
	if g.revealed {
		label = w.PlayIt
	}
	t.KeyButton(column.Next(), w.Retry, t.Bound(input.Restart), g.retry)
	t.KeyButton(column.Next(), label, t.Bound(input.Hint), g.reveal)
}

// drawUnder draws the board, and what the coach says under a label. prompt is for while the piece is placed.
func (g *graded) drawUnder(c *render.Canvas, label, prompt string) {
	w, v := g.env.Words, &g.try.Verdict
	if !g.hasVerdict() {
		g.bench.Draw(c)
		out := startPanel(c, board.BenchPanel, g.bench.Hue, label, w.Review.YourTurn)
		out.paragraph(prompt, c.Theme.Text, false)
		g.drawWaiting(c, &out)
		return
	}
	hidden := g.try.IsLost() && !g.revealed
	g.bench.Draw(c, g.env.MarksOf(c, v, !hidden)...)
	why, better := w.Explain(v, &g.scene)
	if hidden {
		// Saying where would give the answer away.
		better = ""
		if v.Reason.Slip == coach.NoReason {
			why = w.Slips[string(coach.NoReason)].About
		}
	}
	out := startPanel(c, board.BenchPanel, g.bench.Hue, label, "")
	style := render.Style{Size: widget.TitleSize, Color: board.GradeColor(c, v.Grade), Lettering: render.Blocks, MaxWidth: out.area.W}
	c.Text(w.Grades[v.Grade.String()], out.area.X, out.area.Y+48, style)
	out.y += 18
	out.paragraph(why, c.Theme.Text, true)
	out.paragraph(better, c.Theme.Text, false)
	out.paragraph(g.remark, c.Theme.Quiet, false)
	g.drawWaiting(c, &out)
	if g.try.Won {
		board.DrawConfetti(c, widget.Grown(board.BenchWell, 20), g.sinceEnd)
	}
}

func (g *graded) drawWaiting(c *render.Canvas, out *panelWriter) {
	if rows := g.scene.Incoming; rows > 0 {
		out.paragraph(c.Format(g.env.Words.Review.Waiting, rows), widget.Readable(c, c.Theme.Bad), true)
	}
}
