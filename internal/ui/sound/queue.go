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

// PlayEvents adds the cues for what happened on a board.
func (q *Queue) PlayEvents(events fall.Events) {
	for _, e := range events {
		switch e.Kind {
		case fall.Shifted:
			q.Play(Move)
		case fall.Turned:
			q.Play(Turn)
		case fall.Swapped:
			q.Play(Hold)
		case fall.HardDropped:
			q.Play(Drop)
		case fall.Locked:
			dropped := slices.ContainsFunc(events, func(d fall.Event) bool { return d.Kind == fall.HardDropped && d.Time == e.Time })
			q.playLock(e.Clear, dropped)
		case fall.LevelledUp:
			q.Play(Level)
		case fall.GarbageRose, fall.Emptied:
			q.Play(Garbage)
		default:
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
