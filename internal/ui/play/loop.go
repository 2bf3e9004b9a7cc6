// Package play is what games share: steering, the loop on one board, the pause, the
// countdown, hints and the ending.
package play

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
)

// Loop plays one board by the player's hands, and sounds what happens on it.
type Loop struct {
	*replay.Recorder
	// Stands, if there is one, sees each lock first, with the game as it was after the last one that stood. It may have the piece placed again.
	Stands func(before *fall.Game, lock fall.Event) bool

	env    *screen.Env
	hands  Hands
	before replay.Mark
	events fall.Events
}

// NewLoop returns a loop that goes on with a recording.
func NewLoop(env *screen.Env, recorder *replay.Recorder) *Loop {
	return &Loop{Recorder: recorder, env: env, hands: NewHands(env), before: recorder.Mark()}
}

// Mouse returns what steers by the pointer, for the screen to place.
func (l *Loop) Mouse() *Mouse { return &l.hands.Mouse }

// Step plays a frame, and returns its events, which last until the next call.
func (l *Loop) Step(in *input.Frame) fall.Events {
	l.events = l.events[:0]
	l.countPresses(in)
	l.hands.Before(l, in, &l.env.Keys.Bindings, &l.events)
	l.Advance(in.Elapsed, &l.events)
	l.hands.After(l, in, &l.env.Keys.Bindings, &l.events)
	return l.judged()
}

// countPresses notes which keys the player has found.
func (l *Loop) countPresses(in *input.Frame) {
	for b := range fall.ButtonCount {
		if l.env.Keys.Pressed(in, board.ActionOf(b)) {
			l.env.Profile.NotePress(b)
		}
	}
}

// Sync brings the game into line with the keys and the handling, after a pause. It
// returns events as Step does.
func (l *Loop) Sync(in *input.Frame) fall.Events {
	l.events = l.events[:0]
	SyncHeld(l, in, &l.env.Keys.Bindings, &l.events)
	SyncHandling(l, l.env.Settings.Handling[0], &l.events)
	return l.judged()
}

// judged returns the events that stand.
func (l *Loop) judged() fall.Events {
	for _, e := range l.events {
		// The mouse cannot hold a key to the wall, so the trainer would never let it on.
		e.Clear.Fault = e.Clear.Fault && !l.hands.Mouse.Steers()
		if e.IsLock() && l.Stands != nil && !l.Stands(l.before.Game(), e) {
			l.takeBack()
			return nil
		}
	}
	if slices.ContainsFunc(l.events, fall.Event.IsLock) {
		l.before = l.Mark()
	}
	l.env.Cues.PlayEvents(l.events)
	return l.events
}

func (l *Loop) takeBack() {
	handling := l.Game().Handling()
	l.Rewind(l.before)
	SyncHandling(l, handling, nil)
	l.env.Cues.Play(sound.Refuse)
}
