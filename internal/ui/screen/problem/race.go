package problem

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/problem"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// How long a board stays as it ended, before the next problem of a race. The clock stands meanwhile.
const (
	solvedTime game.Millis = 450
	missedTime game.Millis = 1100
)

// racing is the series of a Rush or a Streak.
type racing struct {
	solving
	race problem.Race
	dice game.Rand

	served   []*problem.Problem
	outcomes []bool
	solved   int
	left     game.Millis // of a Rush
	begun    bool        // its clock runs from the first key

	over  bool
	place int // in the ranks, from 1
}

// NewRace opens a race on its first problem.
func NewRace(env *screen.Env, race problem.Race) *trying.Screen {
	r := &racing{solving: newSolving(env), race: race}
	r.Series, r.Closing = r, r.finish
	r.restart()
	return r.Screen
}

func (r *racing) restart() {
	r.dice = game.NewRand(r.Env.Sessions.Seed(), 0)
	r.served, r.outcomes, r.solved, r.left, r.begun, r.over = nil, nil, 0, problem.RushTime, false, false
	r.next()
}

func (r *racing) next() {
	r.served = append(r.served, r.race.Next(r.solved, r.served, &r.dice))
	r.serve(r.served[len(r.served)-1])
}

func (r *racing) missed() int { return len(r.outcomes) - r.solved }

// finish ends the race and keeps its score, unless that is done.
func (r *racing) finish() {
	if r.over {
		return
	}
	r.over, r.SinceEnd = true, 0
	r.place = r.Env.Profile.NoteRace(r.race, r.solved, r.missed())
	if r.place == 1 {
		r.Env.Cues.Play(sound.Record)
	}
}

// stop ends the race in the middle of a problem, which is neither solved nor missed.
func (r *racing) stop() {
	r.finish()
	if r.IsLive() {
		r.Try.Miss.Fault = referee.OutOfTime
		r.Env.Cues.Play(sound.Finish)
	}
}

func (r *racing) Prepare(in *input.Frame) (busy bool) {
	if r.over {
		return r.followMiss(in) || r.SinceEnd < solvedTime
	}
	r.begun = r.begun || r.Env.Steers(in)
	if r.race == problem.Rush && r.begun && r.IsLive() && !in.Away {
		r.left = max(r.left-in.Elapsed, 0)
	}
	switch {
	case r.left == 0:
		r.stop()
	case r.Try.Won && r.SinceEnd >= solvedTime, r.Try.IsLost() && r.SinceEnd >= missedTime:
		r.next()
	}
	return r.race == problem.Rush && r.begun || !r.IsLive()
}

func (r *racing) Ended() {
	if r.over {
		return
	}
	r.Env.Profile.MeetProblem(r.problem, r.Try.Won)
	r.outcomes, r.begun = append(r.outcomes, r.Try.Won), true
	switch {
	case r.Try.Won:
		r.solved++
	case r.race == problem.Rush:
		r.left, r.miss = max(r.left-problem.RushPenalty, 0), r.Try.Miss
	default:
		r.explain()
		r.finish()
	}
}

const raceButtons = 3

// List lists the ways to give up or, at the end, the ways on.
func (r *racing) List(t *widget.Table) {
	w, column := &r.Env.Words.Problems, r.PanelButtons(raceButtons)
	if !r.over {
		column.Next()
		t.Add(widget.Command{Key: giveUpKey(t), Label: w.GiveUp, Area: column.Next(), ShowKey: true, Off: !r.IsLive()}, r.giveUp)
		if len(r.outcomes) > 0 {
			t.KeyButton(column.Next(), w.End, t.LeaveKey(true), r.stop)
		} else {
			r.LeaveButton(t, column.Next())
		}
		return
	}
	again := widget.Command{Key: trying.ToolKey(t, input.Confirm, input.Restart).Or(t.Bound(input.Restart)), Label: w.Again, ShowKey: true, Lit: true}
	t.KeyButton(column.Next(), w.ShowAnswer, t.Bound(input.Hint), r.revealLast)
	again.Area = column.Next()
	t.Add(again, r.restart)
	r.LeaveButton(t, column.Next())
}

// revealLast shows the answer to the problem that the race ended on, which is then no longer new.
func (r *racing) revealLast() {
	if len(r.outcomes) < len(r.served) {
		r.Env.Profile.MeetProblem(r.problem, false)
	}
	r.showAnswer()
}

func (r *racing) Paint(c *render.Canvas) {
	w := &r.Env.Words.Problems
	well, text, figures := r.drawPanels(c, raceButtons)
	for out := r.Write(c, text); out.Next(); {
		r.writeGoal(c, &out, w.Races[string(r.race)].Title)
		r.writeStanding(c, &out)
	}
	r.drawFigures(c, figures)
	if r.over && r.Help == challenge.Unaided {
		r.drawResult(c, well)
	}
}

func (r *racing) writeStanding(c *render.Canvas, out *widget.Writer) {
	w := &r.Env.Words.Problems
	switch {
	case r.Try.Won:
		out.Paragraph(w.Solved, trying.GoodNews(c))
	case r.Try.IsLost() && !r.over:
		out.Paragraph(w.Penalty, trying.BadNews(c))
		out.Paragraph(r.Env.Words.MissOf(r.miss), trying.Said(c))
	case r.Try.IsLost() && r.race == problem.Streak && r.missed() > 0:
		r.writeMiss(c, out)
	case r.over && r.Help == challenge.Unaided && r.missed() > 0:
		out.Paragraph(w.MissesReturn, trying.Aside(c))
	case r.over:
		r.writeTheme(c, out)
	case !r.begun && r.race == problem.Rush:
		out.Paragraph(w.Waits, trying.Aside(c))
	}
}

// drawFigures draws the score and any clock, over the latest answers.
func (r *racing) drawFigures(c *render.Canvas, area render.Rect) {
	const hurry = 15 * game.Second
	w, room := &r.Env.Words.Problems, layout.In(area, layout.Hair)
	widget.Outcomes{Won: r.outcomes}.Draw(c, room.CutBottom(18))
	score, clock := layout.Split(room.Rect, 0.42, r.Env.Page.Tall)
	widget.Figure{Label: w.Score, Live: words.Digits{}.Number(r.solved), Size: widget.TitleSize, Lettering: render.Blocks}.Draw(c, score, render.Start)
	if r.race != problem.Rush {
		return
	}
	left := widget.Figure{Label: w.Time, Live: words.Digits{}.RoughClock(r.left + game.Second - 1), Size: widget.TitleSize, Lettering: render.Blocks}
	if r.left <= hurry {
		left.Color = widget.Readable(c, c.Theme.Bad)
	}
	left.Draw(c, clock, render.Start)
}

// drawResult draws the score over the top of the well, with its medal and its rank.
func (r *racing) drawResult(c *render.Canvas, well render.Rect) {
	w, box := r.Env.Words, layout.Top(well, 116)
	if r.place == 1 {
		r.DrawConfetti(c, well)
	}
	widget.HuedPanel(c, box, c.Theme.Lit)
	room := layout.In(layout.Grown(box, -layout.Tight), layout.Hair)
	head, style := room.CutTop(48), trying.PraiseStyle(c, box)
	if medal := profile.MedalIn(r.race, r.solved); medal > rank.NoMedal {
		emblem.DrawMedal(c, medal, head.X+24, head.MidY(), 3)
	}
	c.Text(words.Number(r.solved), head.MidX(), head.MidY(), style)
	lines := layout.Grid(room.Rect, 0, 1, 2)
	switch area := lines.Next(); r.place {
	case 1:
		widget.Fitted(c, w.Problems.NewBest, area, trying.Stressed(c).Aligned(render.Centre))
	case 0:
		widget.LabelIn(c, w.Problems.Score, area, render.Centre)
	default:
		widget.Fitted(c, c.Format(w.Problems.Place, r.place), area, trying.Stressed(c).Aligned(render.Centre))
	}
	widget.Fitted(c, nextMedal(w, r.race, r.solved), lines.Next(), trying.Aside(c).Aligned(render.Centre))
}

// nextMedal says what the medal above a score takes.
func nextMedal(w *words.Words, race problem.Race, solved int) string {
	medal := profile.MedalIn(race, solved)
	if medal == rank.Diamond {
		return w.Medals.Top
	}
	return fmt.Sprintf(w.Problems.MedalAt, w.Medals.Names[medal], race.Medals()[medal])
}
