// Package trainer has the screens that train openers and perfect clears, and the lists that lead to them.
package trainer

import (
	"context"
	"fmt"

	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// repeatTime is how long a pattern's last clear stays on show, before its wall grows back.
const repeatTime game.Millis = 1000

// training is the series of an exercise's rounds.
type training struct {
	*trying.Screen
	exercise trainer.Exercise
	subject  subject

	round     round
	wantsNext bool
	next      task.Task[round] // is dealt ahead, so that it is there when it is wanted

	// What counts of the present try.
	took         game.Millis
	begun        bool // the clock runs from the first key
	failed, best bool

	solutions      task.Task[[][]moves.Placement] // of the position that is so many pieces in
	solutionsAfter int
	wantsSolution  bool
	solution       int
}

// round is a challenge, and the openers that its first bag allows: the others, or those of a repertoire.
type round struct {
	*challenge.Challenge
	alsoBuilds []trainer.Fit
}

// helpOf returns how much of the answer one of a trainer's levels shows.
func helpOf(level profile.Help) challenge.Help {
	return [...]challenge.Help{profile.WholeOutline: challenge.Answered, profile.NextPiece: challenge.NextPlace, profile.NoHelp: challenge.Unaided}[level]
}

// NewTrainer opens an exercise, on an empty board until its first round is dealt.
func NewTrainer(env *screen.Env, e trainer.Exercise) *trying.Screen {
	tr := &training{exercise: e, subject: subjectOf(e, env.Words), wantsNext: true}
	tr.Screen = trying.New(env, tr.subject.hue)
	tr.Series, tr.AllInView, tr.Help, tr.Busy = tr, tr.subject.isPuzzle, challenge.Answered, true
	if r, isRepertoire := e.(trainer.Repertoire); isRepertoire {
		tr.Series = &choosing{training: tr, repertoire: r}
	}
	tr.deal()
	// A bag that was chosen is for the first round alone.
	if o, isOpener := e.(trainer.Opener); isOpener {
		tr.exercise = trainer.Opener{Opener: o.Opener}
	}
	return tr.Screen
}

func (tr *training) deal() {
	exercise, seed, mine := tr.exercise, tr.Env.Sessions.Seed(), tr.Env.Profile.Openers()
	tr.next.Start(func(context.Context) round {
		r := round{Challenge: exercise.Deal(seed)}
		if r.Challenge == nil {
			return r
		}
		switch e := exercise.(type) {
		case trainer.Opener:
			r.alsoBuilds = e.AlsoBuilds(r.Challenge, mine.All()...)
		case trainer.Repertoire:
			r.alsoBuilds = e.Fits(r.Start.Queue[:game.PieceKinds])
		}
		return r
	})
}

func (tr *training) tally() profile.Tally { return tr.Env.Profile.Tally(tr.subject.key) }

func (tr *training) beginNext() {
	if tr.next.Value.Challenge == nil {
		tr.Env.Say(tr.Env.Words.Own.CannotDeal)
		tr.Env.GoBack()
		return
	}
	switch {
	case tr.subject.isPuzzle:
		tr.Help = challenge.Unaided
	case tr.subject.keepsTally():
		tr.Help = helpOf(tr.tally().Help)
	}
	tr.round, tr.wantsNext, tr.took, tr.begun, tr.failed, tr.best = tr.next.Value, false, 0, false, false, false
	tr.forgetSolutions()
	// A search would only tell at once that a bag builds nothing.
	tr.Guide = nil
	if tr.round.Answer != nil {
		tr.Guide = trainer.Replan
	}
	tr.Begin(tr.round.Challenge)
	tr.deal()
}

func (tr *training) Prepare(in *input.Frame) (busy bool) {
	tr.next.Poll()
	tr.wantsNext = tr.wantsNext || tr.Try.Won && tr.subject.repeats && tr.SinceEnd >= repeatTime
	if tr.wantsNext && tr.next.Ready {
		tr.beginNext()
	}
	tr.updateSolutions()
	if tr.IsLive() && tr.begun && !in.Away {
		tr.took += in.Elapsed
	}
	tr.begun = tr.begun || tr.Env.Steers(in)
	tr.WaitsForNextFrame = tr.wantsNext
	return tr.wantsNext || tr.wantsSolution
}

func (tr *training) Ended() {
	switch {
	case tr.Try.IsLost():
		tr.countFailure()
	case !tr.failed && tr.subject.keepsTally():
		before, level := tr.tally().Best, profile.WholeOutline
		for helpOf(level) > tr.MostHelp {
			level++
		}
		tr.best = before > 0 && tr.took < before
		tr.Env.Profile.NoteSuccess(tr.subject.key, max(tr.took, 1), level)
	}
}

func (tr *training) countFailure() {
	if !tr.failed && tr.subject.keepsTally() {
		tr.Env.Profile.NoteFailure(tr.subject.key)
	}
	tr.failed = true
}

// chooseHelp changes the level. Before the first key, the try has had no other.
func (tr *training) chooseHelp(level profile.Help) {
	if !tr.begun {
		tr.MostHelp = challenge.Unaided
	}
	tr.SetHelp(helpOf(level))
	if tr.subject.keepsTally() {
		tr.Env.Profile.SetHelp(tr.subject.key, level)
	}
}

func (tr *training) forgetSolutions() {
	tr.solutions.Cancel()
	tr.wantsSolution = false
}

// askSolution shows the next one. Looking gives the problem up, as far as the tally goes.
func (tr *training) askSolution() {
	tr.countFailure()
	tr.wantsSolution = !tr.solutions.Ready
	if tr.solutions.Ready {
		tr.showSolution(tr.solution + 1)
	}
}

func (tr *training) showSolution(index int) {
	tr.wantsSolution, tr.solution = false, index%len(tr.solutions.Value)
	tr.Try = tr.Try.Following(tr.solutions.Value[tr.solution], tr.Try.Built.Side)
	tr.SetHelp(challenge.Answered)
}

// updateSolutions goes back to the last position that has any, and then finds them.
func (tr *training) updateSolutions() {
	if try := tr.Try; !tr.solutions.Idle() && (tr.solutionsAfter != try.Stats.Pieces || len(try.Plan) == 0) {
		tr.forgetSolutions()
	}
	switch try := tr.Try; {
	case !tr.wantsSolution:
	case try.IsLost():
		tr.Undo()
	case len(try.Plan) > 0 && tr.solutions.Idle():
		tr.solutionsAfter = try.Stats.Pieces
		tr.solutions.Start(func(ctx context.Context) [][]moves.Placement { return trainer.Solutions(ctx, try) })
	case tr.solutions.Poll():
		tr.showSolution(0)
	}
}

// List lists the help, undo, the next round and the way out. Enter takes the one that the moment calls for.
func (tr *training) List(t *widget.Table) {
	w, another := tr.Env.Words, tr.Env.Words.Learn.NewBag
	if tr.subject.isPuzzle {
		label := w.Learn.Solutions
		if tr.solutions.Ready {
			label = fmt.Sprintf(w.Learn.SolutionOf, tr.solution+1, len(tr.solutions.Value))
		}
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: label, Area: tr.places().help, ShowKey: true, Off: tr.wantsNext || tr.Try.Won}, tr.askSolution)
		another = w.Learn.NewProblem
	} else {
		tr.helpCommands(t)
	}
	tr.undoButton(t)
	tr.onwardButtons(t, another)
}

// withEnter returns a key that Enter presses too, if the moment calls for it.
func withEnter(t *widget.Table, calledFor bool, key widget.Key) widget.Key {
	if calledFor {
		return t.Nav(input.Confirm).Or(key)
	}
	return key
}

func (tr *training) undoButton(t *widget.Table) {
	lost := tr.Try.IsLost()
	undo := withEnter(t, lost, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)))
	t.Add(widget.Command{Key: undo, Label: tr.Env.Words.Practice.Undo, Area: tr.PanelButtons(3).At(0), ShowKey: true, Lit: lost, Off: tr.wantsNext || !tr.CanUndo()}, tr.Undo)
}

// onwardButtons lists the next round and the way out.
func (tr *training) onwardButtons(t *widget.Table, another string) {
	column, done := tr.PanelButtons(3), tr.Try.Won && !tr.subject.repeats
	t.Add(widget.Command{Key: withEnter(t, done, t.Bound(input.Restart)), Label: another, Area: column.At(1), ShowKey: true, Lit: done}, func() {
		tr.wantsNext, tr.Busy = true, true
	})
	tr.LeaveButton(t, column.At(2))
}

func (tr *training) helpCommands(t *widget.Table) {
	w := tr.Env.Words
	for level := range profile.HelpLevels {
		chosen := helpOf(level) == tr.Help
		if chosen {
			t.Key(t.Bound(input.Hint), w.Hints.Help, func() { tr.chooseHelp((level + 1) % profile.HelpLevels) })
		}
		area := layout.Row(tr.places().help, layout.Hair, int(profile.HelpLevels)).At(int(level))
		t.Add(widget.Command{Label: w.Learn.HelpLevels[level], Area: area, Lit: chosen}, func() { tr.chooseHelp(level) })
	}
}
