package replay

import (
	"iter"
	"slices"
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
)

// walk plays from the start, and shows each step to visit with its side's events,
// for as long as that wishes. A piece appears or locks only at the very end of what is shown.
func (t *Timeline) walk(visit func(m *Moment, edited bool, events fall.Events) bool) {
	// stride is how much time is tried at once. If a piece comes or goes in it, that is played again slowly.
	const stride = 256
	m := t.snapshots[0]
	before := m
	var events versus.Events
	slowUntil := game.Millis(0)
	for {
		pace := game.Millis(stride)
		switch {
		case m.Game.Rules().Scripted && !m.inMatch:
			pace = snapshotEvery
		case m.Now() < slowUntil || m.inMatch:
			pace = 1
		case m.Game.Rules().Locking == fall.LockNever:
			pace = snapshotEvery
		}
		if pace > 1 {
			before = m
		}
		s, moved := m.step(t.tape, t.Time, pace, &events)
		if !moved {
			return
		}
		if pace > 1 && m.Now() > before.Now()+1 && slices.ContainsFunc(events[m.side], changesPiece) {
			slowUntil = m.Now()
			m = before
			continue
		}
		// Garbage that rises in a script belongs to the position that the next piece finds.
		rose := s.code == codeScript && s.command.Op == fall.OpRise && m.head.side == m.side
		edited := s.code == codePaint || s.code == codeDeal || rose
		goOn := visit(&m, edited, events[m.side])
		if !goOn {
			return
		}
	}
}

func changesPiece(e fall.Event) bool { return e.Kind == fall.Locked || e.Kind == fall.Spawned }

// Past is a position that undo can go back to.
type Past struct {
	*Mark
	Edited bool // an edit led to it, rather than a placement
}

// findHistory returns the start, and each placement and edit. Edits that follow one
// another closely, as a stroke of paint does, are one.
func (t *Timeline) findHistory() []Past {
	const stroke = 250
	history := []Past{{Mark: new(t.markOf(&t.snapshots[0]))}}
	strokeEnds := game.Millis(-1)
	t.walk(func(m *Moment, edited bool, events fall.Events) bool {
		switch {
		case edited:
			if m.Now() <= strokeEnds {
				history = history[:len(history)-1]
			}
			history = append(history, Past{new(t.markOf(m)), true})
			strokeEnds = m.Now() + stroke
		case slices.ContainsFunc(events, fall.Event.IsLock):
			history = append(history, Past{Mark: new(t.markOf(m))})
			strokeEnds = -1
		}
		return true
	})
	return history
}

// History returns what undo can go back to in a sandbox, up to a time. It must not be changed.
func (t *Timeline) History(until game.Millis) []Past {
	count := sort.Search(len(t.history), func(i int) bool {
		return t.history[i].game.Stats().Time > until || t.history[i].tape.size() > len(t.tape)
	})
	return t.history[:count]
}

// Turn is one piece of a falling-block game.
type Turn struct {
	Game  fall.Game // as the piece appeared, or after the last edit
	Rival fall.Game // the other side's at that moment, in a match
	Place           // where in the replay that was
	Lock  fall.Event
	Stats fall.Stats // just after that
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
	shorter.tape = reelOf(t.tape[:p.offset])
	shorter.Time = p.At
	cut := *t
	cut.Replay = &shorter
	cut.tape = t.tape[:p.offset]
	cut.Locks = t.Locks[:p.pieces]
	cut.Placed = t.Placed[:p.pieces]
	cut.snapshots = t.snapshots[:sort.Search(len(t.snapshots), func(i int) bool { return t.snapshots[i].head.offset > p.offset })]
	return &cut
}

// Turns yields the pieces of the timeline's side in order.
func (t *Timeline) Turns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		turn := Turn{Game: t.snapshots[0].Game, Rival: *t.snapshots[0].Match.Game(t.Side().Other())}
		round := t.snapshots[0].Match.Round()
		_, dealt := turn.Game.Piece()
		waiting := !dealt // for the next piece to appear
		t.walk(func(m *Moment, edited bool, events fall.Events) bool {
			if i := slices.IndexFunc(events, fall.Event.IsLock); i >= 0 {
				turn.Lock, turn.Stats = events[i], m.Game.Stats()
				waiting = true
				if !yield(turn) {
					return false
				}
				turn.pieces++
			}
			waiting = waiting || edited || m.Match.Round() != round
			if _, falling := m.Game.Piece(); waiting && falling && m.Game.Phase() == game.Playing {
				turn.Game, turn.Rival = m.Game, *m.Match.Game(t.Side().Other())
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
		return t.puzzlePlacements()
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
