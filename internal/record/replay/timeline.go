package replay

import (
	"fmt"
	"slices"
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
)

// snapshotEvery bounds how much game time a seek has to play.
const snapshotEvery = 10 * game.Second

// Timeline is a replay that has been played through and found true, and can
// now be seen at any moment.
type Timeline struct {
	*Replay
	// Placed is when each piece was placed; in a match, each of the first player's.
	Placed []game.Millis
	// Locks are the events of those placements, in a falling-block game.
	Locks fall.Events
	// RivalLocks are the second player's, in a match.
	RivalLocks fall.Events
	// Rounds are those of a match. The last may be unfinished.
	Rounds Rounds

	tape      []byte
	snapshots []Moment
	history   []Past         // in a sandbox
	moves     *place.History // in a puzzle
}

// Open plays a replay through the rules, and checks that it gives the game that
// it describes.
func (r *Replay) Open() (*Timeline, error) {
	t := &Timeline{Replay: r, tape: r.tape.bytes()}
	play := t.playFalling
	if r.IsPuzzle() {
		play = t.playPuzzle
	}
	result, err := play()
	if err == nil && result != r.Result {
		err = fmt.Errorf("%w: its commands do not give the result that it states", ErrAltered)
	}
	if err != nil {
		return nil, err
	}
	if r.setup.Rules.Sandbox {
		t.history = t.findHistory()
	}
	return t, nil
}

func errDiffers(at game.Millis) error {
	return fmt.Errorf("%w: at %d ms its commands do not give the position that it states", ErrAltered, at)
}

func appendLocks(locks, events fall.Events) fall.Events {
	for _, e := range events {
		if e.IsLock() {
			locks = append(locks, e)
		}
	}
	return locks
}

func (t *Timeline) playFalling() (Result, error) {
	m := t.firstMoment()
	t.snapshots = []Moment{m}
	var events versus.Events
	stirred := false
	for {
		stride := snapshotEvery
		if m.inMatch {
			stride = t.Rounds.strideFor(&m.Match)
		}
		s, moved := m.step(t.tape, t.Time, stride, &events)
		if !moved {
			break
		}
		t.Locks = appendLocks(t.Locks, events[versus.First])
		t.RivalLocks = appendLocks(t.RivalLocks, events[versus.Second])
		wrongSum := s.code == codeCheck && s.sum != m.sum()
		tooManyPieces := len(t.Locks) > t.Pieces || len(t.RivalLocks) > maxPieces
		if wrongSum || tooManyPieces {
			return Result{}, errDiffers(m.Now())
		}
		// A game that stands still needs no copies, since a seek passes over it at once.
		stirred = stirred || s.code != codeCheck && s.at > 0 || len(events[versus.First]) > 0 || m.inMatch
		if stirred && m.Now() >= t.snapshots[len(t.snapshots)-1].Now()+snapshotEvery {
			t.snapshots = append(t.snapshots, m)
			stirred = false
		}
	}
	if m.head.offset < len(t.tape) || t.Spec.IsRemote() && t.rival != ownResult(&m.Match, versus.Second) {
		return Result{}, errDiffers(m.Now())
	}
	if m.inMatch {
		t.Rounds = append(t.Rounds[:m.Match.Round()], roundOf(&m.Match))
		t.Rounds.takeTimes(t.roundTimes)
	}
	t.Placed = timesOf(t.Locks)
	return m.result(), nil
}

func timesOf(events fall.Events) (times []game.Millis) {
	for _, e := range events {
		times = append(times, e.Time)
	}
	return times
}

// FromSecond returns a match as its second player saw it, for a review of their pieces.
func (t *Timeline) FromSecond() *Timeline {
	other := *t
	other.Locks, other.RivalLocks = t.RivalLocks, t.Locks
	other.Placed = timesOf(other.Locks)
	other.snapshots = slices.Clone(t.snapshots)
	for i := range other.snapshots {
		m := &other.snapshots[i]
		m.side = versus.Second
		m.Game = *m.Match.Game(m.side)
	}
	end := other.Falling(t.Time)
	other.Replay = new(*t.Replay)
	other.Result = end.result()
	return &other
}

// Side returns whose pieces the timeline follows.
func (t *Timeline) Side() versus.Side { return t.snapshots[0].side }

// Presses returns how many keys that side pressed.
func (t *Timeline) Presses() int {
	end := t.Falling(t.Time)
	if end.inMatch {
		return end.Match.Totals(end.side).Presses
	}
	return end.Game.Stats().Presses
}

// Falling returns a falling-block game or a match after all that happened up to a time.
func (t *Timeline) Falling(at game.Millis) Moment {
	at = min(max(at, 0), t.Time)
	m := t.snapshots[sort.Search(len(t.snapshots), func(i int) bool { return t.snapshots[i].Now() > at })-1]
	var events versus.Events
	for moved := true; moved; {
		_, moved = m.step(t.tape, at, snapshotEvery, &events)
	}
	return m
}

// PlacedBy returns how many pieces had been placed at a time.
func (t *Timeline) PlacedBy(at game.Millis) int {
	n, _ := slices.BinarySearch(t.Placed, at+1)
	return n
}

// PlacementBefore returns when the last piece before a time was placed, or 0 if none was.
func (t *Timeline) PlacementBefore(at game.Millis) game.Millis {
	earlier, _ := slices.BinarySearch(t.Placed, at)
	if earlier == 0 {
		return 0
	}
	return t.Placed[earlier-1]
}

// Playable returns the last moment, up to a time, at which there is still a piece to place.
func (t *Timeline) Playable(at game.Millis) (game.Millis, bool) {
	for t.Ending != Unfinished && t.PlacedBy(at) == len(t.Placed) {
		if at == 0 {
			return 0, false
		}
		at = t.PlacementBefore(at)
	}
	return at, true
}

func (t *Timeline) markOf(m *Moment) Mark {
	return Mark{game: m.Game, tape: t.reelTo(m.head)}
}

// Resume returns the game at a time, ready to be played and recorded onwards. An import's script ends there.
func (t *Timeline) Resume(at game.Millis) *Recorder {
	m := t.Falling(at)
	r := &Recorder{setup: t.setup, now: t.markOf(&m)}
	if m.Game.Rules().Scripted {
		r.Apply(fall.TakeOver(), nil)
	}
	return r
}
