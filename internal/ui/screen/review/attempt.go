package review

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

var attemptBack = render.Rect{X: 794, Y: 620, W: 118, H: 44}

// exercise is what an attempt is for: a second try or a drill.
type exercise interface {
	title() string
	// graded hears of a verdict, and returns what to add to it.
	graded(v *coach.Verdict) (remark string)
	// buttons returns what to offer after a verdict.
	buttons(a *Attempt) []button
	// tools lists what is on offer while the piece is placed.
	tools(t *widget.Table, a *Attempt)
	// hintText words a hint that one of those tools asked for.
	hintText(better moves.Placement) string
}

type button struct {
	label string
	do    func()
}

// Attempt has the player place one piece in a scene, and grades that.
type Attempt struct {
	env      *screen.Env
	scene    coach.Scene
	exercise exercise

	loop        *play.Loop
	played      moves.Placement
	verdict     task.Task[coach.Verdict]
	hint        task.Task[moves.Placement]
	remark      string
	focus       int
	guide       fall.Piece  // a place to outline while the piece is placed
	celebrating game.Millis // what is left of the confetti for a good answer
	revealed    bool        // the better placement is on show
}

func newAttempt(env *screen.Env, scene coach.Scene, e exercise) *Attempt {
	a := &Attempt{env: env, scene: scene, exercise: e}
	a.retry()
	return a
}

func (a *Attempt) retry() {
	a.revealed = false
	a.guide = fall.Piece{}
	a.verdict.Cancel()
	a.loop = play.NewLoop(a.env, replay.Record(a.scene.Setup(a.env.Settings.Handling[0])), a)
}

// Judge ends play at the first placement, and has it graded.
func (a *Attempt) Judge(_ *fall.Game, lock fall.Event) play.Call {
	scene, played := a.scene, moves.Locked(lock)
	a.played = played
	a.verdict.Start(func(context.Context) coach.Verdict { return new(coach.Judge).Grade(&scene, played) })
	return play.Finish
}

func (a *Attempt) slipped() bool { return a.verdict.Value.Grade.IsSlip() }

// show reveals the answer or, the second time, has the player try it with its place outlined.
func (a *Attempt) show() {
	if !a.revealed {
		a.revealed = true
		return
	}
	better := a.verdict.Value.Better
	a.retry()
	a.guide = better.Piece()
}

func (a *Attempt) showButton() button {
	if a.revealed {
		return button{a.env.Words.Review.PlayIt, a.show}
	}
	return button{a.env.Words.Review.Show, a.show}
}

// Update plays until the piece is placed, and then waits for the verdict.
func (a *Attempt) Update(in *input.Frame) {
	a.celebrating = max(a.celebrating-in.Elapsed, 0)
	if _, pressed := in.FirstPressed(); pressed {
		a.celebrating = 0
	}
	a.hint.Poll()
	if !a.loop.Finished {
		a.loop.Step(in)
		return
	}
	arrived := a.verdict.Poll()
	if !arrived {
		return
	}
	in.StopRepeats()
	a.focus = 0
	a.remark = a.exercise.graded(&a.verdict.Value)
	if a.slipped() {
		a.env.Cues.Play(sound.Refuse)
	} else {
		a.env.Cues.Play(sound.Solved)
		a.celebrating = board.CelebrationTime
	}
}

// Commands lists the ways back, and what the exercise offers after a verdict.
func (a *Attempt) Commands(t *widget.Table) {
	w := a.env.Words
	t.Key(t.Chord(input.Copy), "", func() { a.env.Go(copyOf(&a.scene)) })
	t.Button(attemptBack, w.Viewer.Back, a.env.GoBack)
	if !a.verdict.Ready {
		if !a.loop.Finished {
			a.exercise.tools(t, a)
		}
		t.Key(t.Bound(input.Restart), w.Hints.Restart, a.retry)
		t.Key(t.LeaveKey(!a.loop.Finished), w.Hints.Back, a.env.GoBack)
		return
	}
	t.Key(t.Bound(input.Restart), "", a.retry)
	t.Choose(&a.focus, t.Keys.NavLabel(input.Left, input.Right))
	buttons := a.exercise.buttons(a)
	row := widget.Row(cardButtons, 8, len(buttons))
	for _, b := range buttons {
		t.Button(row.Next(), b.label, b.do)
	}
	if a.slipped() {
		t.Key(t.Bound(input.Hint), w.Hints.Answer, a.show)
	}
	t.Key(t.Nav(input.Back), w.Hints.Back, a.env.GoBack)
}

// Needs is live until the piece is placed.
func (a *Attempt) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still, NoPaste: true}
	switch {
	case !a.loop.Finished:
		n.Sleep, n.Live = play.UntilChange(*a.loop.Game()), true
	case a.verdict.Running() || a.celebrating > 0:
		n.Sleep = screen.Ticking
	}
	if a.hint.Running() {
		n.Sleep = min(n.Sleep, screen.Waiting)
	}
	return n
}

// Close drops a verdict or a hint that is still to come.
func (a *Attempt) Close() {
	a.verdict.Cancel()
	a.hint.Cancel()
}
