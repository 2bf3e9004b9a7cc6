package replay

import (
	"fmt"
	"iter"
	"slices"
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/versus"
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

	snapshots []Moment
	turns     puzzleTimeline
}

// Open plays a replay through the rules, and checks that it gives the game that
// it describes.
func (r *Replay) Open() (*Timeline, error) {
	t := &Timeline{Replay: r}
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
	return t, nil
}

func errDiffers(at game.Millis) error {
	return fmt.Errorf("%w: at %d ms its commands do not give the position that it states", ErrAltered, at)
}

func isLock(e fall.Event) bool { return e.Kind == fall.Locked }

func appendLocks(locks, events fall.Events) fall.Events {
	for _, e := range events {
		if isLock(e) {
			locks = append(locks, e)
		}
	}
	return locks
}

func (t *Timeline) playFalling() (Result, error) {
	m := t.firstMoment()
	t.snapshots = []Moment{m}
	var events versus.Events
	for {
		s, moved := m.step(t.tape, t.Time, snapshotEvery, &events)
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
		if m.Now() >= t.snapshots[len(t.snapshots)-1].Now()+snapshotEvery {
			t.snapshots = append(t.snapshots, m)
		}
	}
	if m.head.offset < len(t.tape) {
		return Result{}, errDiffers(m.Now())
	}
	for _, e := range t.Locks {
		t.Placed = append(t.Placed, e.Time)
	}
	return m.result(), nil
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
	return Mark{game: m.Game, tape: slices.Clip(t.tape[:m.head.offset]), lastAt: m.head.at}
}

// Resume returns the game at a time, ready to be played and recorded onwards.
func (t *Timeline) Resume(at game.Millis) *Recorder {
	m := t.Falling(at)
	return &Recorder{setup: t.setup, now: t.markOf(&m)}
}

// walk plays from the start to a time, a millisecond or a step at once, and
// shows each to visit with the first player's events, for as long as that wishes.
func (t *Timeline) walk(until game.Millis, visit func(m *Moment, edited bool, events fall.Events) bool) {
	m := t.snapshots[0]
	var events versus.Events
	for {
		s, moved := m.step(t.tape, until, 1, &events)
		if !moved {
			return
		}
		edited := s.code == codePaint || s.code == codeDeal
		goOn := visit(&m, edited, events[versus.First])
		if !goOn {
			return
		}
	}
}

// History returns the start and each placement and edit up to a time, for undo.
// Edits that follow one another closely, as a stroke of paint does, are one.
func (t *Timeline) History(until game.Millis) []Mark {
	const stroke = 250
	marks := []Mark{t.markOf(&t.snapshots[0])}
	strokeEnds := game.Millis(-1)
	t.walk(until, func(m *Moment, edited bool, events fall.Events) bool {
		switch {
		case edited:
			if m.Now() <= strokeEnds {
				marks = marks[:len(marks)-1]
			}
			marks = append(marks, t.markOf(m))
			strokeEnds = m.Now() + stroke
		case slices.ContainsFunc(events, isLock):
			marks = append(marks, t.markOf(m))
			strokeEnds = -1
		}
		return true
	})
	return marks
}

// Turn is one piece of a falling-block game.
type Turn struct {
	Game  fall.Game // as the piece appeared, or after the last edit
	Place           // where in the replay that was
	Lock  fall.Event
}

// Place is an exact point of a replay. A time is not, since a piece may appear and be
// placed in one millisecond.
type Place struct {
	At             game.Millis
	offset, pieces int
}

// Until returns the replay as if it stopped at a place, to be resumed from there.
func (t *Timeline) Until(p Place) *Timeline {
	shorter := *t.Replay
	shorter.tape = t.tape[:p.offset]
	shorter.Time = p.At
	cut := *t
	cut.Replay = &shorter
	cut.Locks = t.Locks[:p.pieces]
	cut.Placed = t.Placed[:p.pieces]
	cut.snapshots = t.snapshots[:sort.Search(len(t.snapshots), func(i int) bool { return t.snapshots[i].head.offset > p.offset })]
	return &cut
}

// Turns yields the first player's pieces in order.
func (t *Timeline) Turns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		turn := Turn{Game: t.snapshots[0].Game}
		round := 0
		waiting := false // for the next piece to appear
		t.walk(t.Time, func(m *Moment, edited bool, events fall.Events) bool {
			if i := slices.IndexFunc(events, isLock); i >= 0 {
				turn.Lock = events[i]
				waiting = true
				if !yield(turn) {
					return false
				}
				turn.pieces++
			}
			waiting = waiting || edited || m.Match.Round() != round
			if _, falling := m.Game.Piece(); waiting && falling && m.Game.Phase() == game.Playing {
				turn.Game = m.Game
				turn.At, turn.offset = m.Now(), m.head.offset
				round = m.Match.Round()
				waiting = false
			}
			return true
		})
	}
}

// Placement is a board, and the piece that locked on it. A puzzle's has no piece.
type Placement struct {
	Board game.Grid
	Piece fall.Piece
}

// Placements returns one for each piece. A game with none gives its last board.
func (t *Timeline) Placements() (all []Placement) {
	if t.IsPuzzle() {
		return t.turns.placements()
	}
	for turn := range t.Turns() {
		all = append(all, Placement{turn.Game.Board(), turn.Lock.Piece})
	}
	if len(all) == 0 {
		end := t.Falling(t.Time)
		return []Placement{{Board: end.Game.Board()}}
	}
	return all
}
