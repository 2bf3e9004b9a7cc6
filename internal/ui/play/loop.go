// Package play is what games share: steering, the loop on one board, the pause, the
// countdown, hints and the ending.
package play

import (
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
)

// Call is what a watcher makes of a placement.
type Call uint8

// The calls.
const (
	Accept   Call = iota
	TakeBack      // the piece is to be placed again
	Finish        // it stands, and play stops
)

// Watcher sees each placement before anything else does.
type Watcher interface {
	// Judge gets a lock, and the game as it was after the last one that stood.
	Judge(before *fall.Game, lock fall.Event) Call
}

// AcceptAll is the watcher of an ordinary game.
type AcceptAll struct{}

// Judge accepts the placement.
func (AcceptAll) Judge(*fall.Game, fall.Event) Call { return Accept }

// Loop plays one board by the player's keys, and sounds what happens on it.
type Loop struct {
	*replay.Recorder
	// Finished is set once the watcher has stopped play.
	Finished bool

	env     *screen.Env
	watcher Watcher
	hands   Hands
	before  replay.Mark
	events  fall.Events
}

// NewLoop returns a loop that goes on with a recording.
func NewLoop(env *screen.Env, recorder *replay.Recorder, watcher Watcher) *Loop {
	return &Loop{Recorder: recorder, env: env, watcher: watcher, before: recorder.Mark()}
}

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

// judged has the watcher see each lock, and returns the events that stand.
func (l *Loop) judged() fall.Events {
	locked := false
	for _, e := range l.events {
		if e.Kind != fall.Locked || l.Finished {
			continue
		}
		call := l.watcher.Judge(l.before.Game(), e)
		if call == TakeBack {
			l.takeBack()
			return nil
		}
		l.Finished = call == Finish
		locked = true
	}
	if locked {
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
