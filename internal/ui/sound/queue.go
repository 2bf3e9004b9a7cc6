package sound

import (
	"slices"

	"blockfall/game/fall"
)

// Queue is the cues of one frame.
type Queue []Cue

// Play adds a cue.
func (q *Queue) Play(kind Kind) { *q = append(*q, Cue{Kind: kind}) }

// PlayClear adds the cue for so many lines.
func (q *Queue) PlayClear(lines, combo int) {
	*q = append(*q, Cue{Kind: min(Single+Kind(lines-1), Four), Combo: combo})
}

// eventCues has the events that always sound the same.
var eventCues = map[fall.EventKind]Kind{
	fall.Shifted: Move, fall.Turned: Turn, fall.Swapped: Hold, fall.HardDropped: Drop,
	fall.LevelledUp: Level, fall.GarbageRose: Garbage, fall.Emptied: Garbage,
}

// PlayEvents adds the cues for what happened on a board.
func (q *Queue) PlayEvents(events fall.Events) {
	for _, e := range events {
		if kind, sounds := eventCues[e.Kind]; sounds {
			q.Play(kind)
		}
		if e.IsLock() {
			dropped := slices.ContainsFunc(events, func(d fall.Event) bool { return d.Kind == fall.HardDropped && d.Time == e.Time })
			q.playLock(e.Clear, dropped)
		}
	}
}

func (q *Queue) playLock(c fall.Clear, dropped bool) {
	if !dropped {
		q.Play(Lock)
	}
	if c.Spin != fall.NoSpin {
		q.Play(Spin)
	}
	if c.Rows != 0 {
		q.PlayClear(c.Rows.Count(), c.Combo)
	}
	if c.Perfect {
		q.Play(Perfect)
	}
}
