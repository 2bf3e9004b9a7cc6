package problem

import (
	"cmp"
	"slices"

	"blockfall/input"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// rated is the series of problems at the player's level. Only the first answer to each counts.
type rated struct {
	solving
	theme problem.Theme

	isNew, wasMissed bool // before it was served
	answered         bool
	change           int    // in the rating, by that answer
	sitting          []bool // the answers since the screen opened
}

// NewRated opens the problem that a route names, or else the next of its theme.
func NewRated(env *screen.Env, route screen.Solve) *trying.Screen {
	r := &rated{solving: newSolving(env), theme: route.Theme}
	r.Series, r.Closing = r, r.leave
	if route.First != nil {
		r.open(route.First)
	} else {
		r.next()
	}
	return r.Screen
}

func (r *rated) next() { r.open(r.Env.Profile.Problems().Next(r.theme)) }

func (r *rated) open(p *problem.Problem) {
	standing := r.Env.Profile.Problems()
	r.isNew, r.answered, r.change = !standing.HasMet(p), false, 0
	r.wasMissed = slices.ContainsFunc(standing.Missed, func(m problem.Miss) bool { return m.ID == p.ID })
	r.serve(p)
}

// answer counts the first answer, and no other.
func (r *rated) answer(solved bool) {
	if r.answered {
		return
	}
	before := r.skill().Points()
	r.Env.Profile.AnswerProblem(r.problem, solved)
	r.answered, r.change, r.sitting = true, r.skill().Points()-before, append(r.sitting, solved)
}

func (r *rated) skill() problem.Skill { return r.Env.Profile.Problems().In(r.theme) }

// leave counts a try that has begun as a miss, or else leaving would be a way to try again.
func (r *rated) leave() {
	r.turning.Cancel()
	if len(r.Earlier) > 0 {
		r.answer(false)
	}
}

func (r *rated) Prepare(in *input.Frame) (busy bool) { return r.followMiss(in) }

func (r *rated) Ended() {
	r.answer(r.Try.Won)
	if r.Try.IsLost() {
		r.explain()
	}
}

func (r *rated) hint() {
	r.answer(false)
	r.start(r.Try.Challenge, challenge.Hinted)
}

func (r *rated) startAgain() {
	r.leave()
	r.retry()
}

const ratedButtons = 4

// List lists the help while the problem is played, and then the ways on. Enter takes the one that the moment calls for.
func (r *rated) List(t *widget.Table) {
	w, column := &r.Env.Words.Problems, r.PanelButtons(ratedButtons)
	enter, restart := t.Nav(input.Confirm), t.Bound(input.Restart)
	button := func(label string, key widget.Key, lit bool, do func()) {
		t.Add(widget.Command{Key: key, Label: label, Area: column.Next(), ShowKey: true, Lit: lit}, do)
	}
	switch {
	case r.Try.Won:
		column.Next()
		button(w.Next, enter.Or(giveUpKey(t)), true, r.next)
	case r.Try.IsLost() && r.Help < challenge.Answered:
		button(w.ShowAnswer, enter.Or(t.Bound(input.Hint)), true, r.showAnswer)
		button(w.Next, giveUpKey(t), false, r.next)
	case r.Demo != nil:
		button(r.Env.Words.Learn.YourTurn, enter, true, r.retry)
		button(w.Next, giveUpKey(t), false, r.next)
	case r.Help == challenge.Answered:
		button(w.ShowAnswer, t.Bound(input.Hint), false, r.showAnswer)
		button(w.Next, r.onwardKey(t), true, r.next)
	case r.Help == challenge.Hinted:
		button(w.ShowAnswer, t.Bound(input.Hint), false, r.showAnswer)
		button(w.Next, giveUpKey(t), false, r.next)
	default:
		button(w.Hint, t.Bound(input.Hint), false, r.hint)
		button(w.GiveUp, giveUpKey(t), false, r.giveUp)
	}
	button(r.Env.Words.Play.Restart, restart, false, r.startAgain)
	r.LeaveButton(t, column.Next())
}

// onwardKey returns Enter, unless that could be steering the piece.
func (r *rated) onwardKey(t *widget.Table) widget.Key {
	return trying.ToolKey(t, input.Confirm, input.Undo).Or(giveUpKey(t))
}

func (r *rated) Paint(c *render.Canvas) {
	w := &r.Env.Words.Problems
	well, text, figures := r.drawPanels(c, ratedButtons)
	for out := r.Write(c, text); out.Next(); {
		r.writeGoal(c, &out, cmp.Or(w.Themes[string(r.theme)].Title, w.Title))
		r.writeStanding(c, &out)
	}
	r.drawRating(c, figures)
	if r.Try.Won && r.sitting[len(r.sitting)-1] {
		r.DrawConfetti(c, well)
	}
}

// writeStanding says how the problem has gone, or else whether it counts.
func (r *rated) writeStanding(c *render.Canvas, out *widget.Writer) {
	w, good := &r.Env.Words.Problems, trying.GoodNews(c)
	switch {
	case r.Try.Won && r.sitting[len(r.sitting)-1]:
		out.Paragraph(w.Solved, good)
	case r.Try.Won:
		out.Paragraph(w.SolvedLate, good)
	case r.Try.IsLost():
		r.writeMiss(c, out)
	case r.Help == challenge.Answered && r.Demo == nil:
		out.Paragraph(w.TryAnswer, trying.Said(c))
	case r.answered && r.Demo == nil && !r.sitting[len(r.sitting)-1]:
		out.Paragraph(w.CountedAsMiss, trying.Said(c))
	case r.answered:
	case r.wasMissed:
		out.Paragraph(w.Returns, trying.Aside(c))
	case !r.isNew:
		out.Paragraph(w.Known, trying.Aside(c))
	default:
		out.Paragraph(w.Counts, trying.Aside(c))
	}
	if r.answered {
		r.writeTheme(c, out)
	}
}

// drawRating draws the rating with its latest change, over the answers of this sitting.
func (r *rated) drawRating(c *render.Canvas, area render.Rect) {
	w, room := &r.Env.Words.Problems, layout.In(area, layout.Hair)
	label := room.CutTop(layout.Pad)
	if r.change != 0 {
		color := c.Theme.Good
		if r.change < 0 {
			color = c.Theme.Bad
		}
		label.W -= widget.Digits(c, words.Digits{}.Gap(r.change), label, widget.Strong(c, widget.BodySize).In(widget.Readable(c, color)).Aligned(render.End)) + layout.Hair
	}
	name := w.Rating
	if r.theme != problem.AnyTheme {
		name = w.InTheme
	}
	widget.LabelIn(c, name, label, render.Start)
	widget.Title(c, words.Number(r.skill().Points()), room.CutTop(42), c.Theme.Text)
	widget.LabelIn(c, w.Sitting, room.CutTop(layout.Pad), render.Start)
	widget.Outcomes{Won: r.sitting}.Draw(c, room.CutTop(18))
}
