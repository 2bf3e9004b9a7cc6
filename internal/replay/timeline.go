package replay

import (
	"fmt"
	"slices"
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
)

// snapshotEvery bounds how much game time a seek has to play.
const snapshotEvery = 10 * game.Second

// Timeline is a replay that has been played through and found true, and can
// now be seen at any moment.
type Timeline struct {
	*Replay
	// Placed is when each piece was placed.
	Placed []game.Millis
	// Locks are the events of those placements, in a falling-block game.
	Locks fall.Events

	snapshots []Moment
	turns     puzzleTimeline
}

// Moment is a falling-block game at some point of its replay.
type Moment struct {
	Game fall.Game
	Taps Taps

	head head
}

// pressShown is how long a tap counts as a pressed key, for the eye to catch.
const pressShown game.Millis = 90

// Taps is, for each button, a little after its latest press.
type Taps [fall.ButtonCount]game.Millis

// Note takes in a command and its time.
func (t *Taps) Note(c *fall.Command, at game.Millis) {
	if c.Op == fall.OpPress {
		t[c.Button] = at + pressShown
	}
}

// Down reports whether a game's button is held, or was tapped just now.
func (t *Taps) Down(g *fall.Game, b fall.Button) bool { return g.IsHeld(b) || g.Stats().Time < t[b] }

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

func (t *Timeline) playFalling() (Result, error) {
	m := Moment{Game: fall.New(t.setup)}
	t.snapshots = []Moment{m}
	var events fall.Events
	for {
		events = events[:0]
		s, moved := m.step(t.tape, t.Time, snapshotEvery, &events)
		if !moved {
			break
		}
		for _, e := range events {
			if e.Kind == fall.Locked {
				t.Locks, t.Placed = append(t.Locks, e), append(t.Placed, e.Time)
			}
		}
		now := m.Game.Stats().Time
		if s.code == codeCheck && s.sum != fallingSum(&m.Game) || len(t.Locks) > t.Pieces {
			return Result{}, errDiffers(now)
		}
		if now >= t.snapshots[len(t.snapshots)-1].Game.Stats().Time+snapshotEvery {
			t.snapshots = append(t.snapshots, m)
		}
	}
	if m.head.offset < len(t.tape) {
		return Result{}, errDiffers(m.Game.Stats().Time)
	}
	return resultOf(&m.Game), nil
}

// step takes the tape's next step if that is due, or else lets up to stride of
// time pass. It does not move once all up to the given time has happened.
func (m *Moment) step(tape []byte, until, stride game.Millis, out *fall.Events) (taken step, moved bool) {
	now := m.Game.Stats().Time
	if ahead := m.head; ahead.offset < len(tape) {
		// Decode has read every step.
		s, _ := ahead.next(tape)
		if s.at <= now {
			m.head = ahead
			m.take(&s, out)
			return s, true
		}
		until = min(until, s.at)
	}
	m.Game.Advance(min(until-now, stride), out)
	return step{}, m.Game.Stats().Time > now
}

func (m *Moment) take(s *step, out *fall.Events) {
	if s.code == codeCheck {
		return
	}
	m.Game.Apply(s.command, out)
	m.Taps.Note(&s.command, s.at)
}

// Falling returns a falling-block game after all that happened up to a time.
func (t *Timeline) Falling(at game.Millis) Moment {
	at = min(max(at, 0), t.Time)
	m := t.snapshots[sort.Search(len(t.snapshots), func(i int) bool { return t.snapshots[i].Game.Stats().Time > at })-1]
	for moved := true; moved; {
		_, moved = m.step(t.tape, at, snapshotEvery, nil)
	}
	return m
}

// PlacedBy returns how many pieces had been placed at a time.
func (t *Timeline) PlacedBy(at game.Millis) int {
	n, _ := slices.BinarySearch(t.Placed, at+1)
	return n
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
// shows each to visit with the events that it caused.
func (t *Timeline) walk(until game.Millis, visit func(m *Moment, s *step, events fall.Events)) {
	m := t.snapshots[0]
	var events fall.Events
	for {
		events = events[:0]
		s, moved := m.step(t.tape, until, 1, &events)
		if !moved {
			return
		}
		visit(&m, &s, events)
	}
}

// History returns the start and each placement and edit up to a time, for undo.
// Edits that follow one another closely, as a stroke of paint does, are one.
func (t *Timeline) History(until game.Millis) []Mark {
	const stroke = 250
	marks, strokeEnds := []Mark{t.markOf(&t.snapshots[0])}, game.Millis(-1)
	t.walk(until, func(m *Moment, s *step, events fall.Events) {
		now := m.Game.Stats().Time
		switch {
		case s.code == codePaint || s.code == codeDeal:
			if now <= strokeEnds {
				marks = marks[:len(marks)-1]
			}
			marks, strokeEnds = append(marks, t.markOf(m)), now+stroke
		case slices.ContainsFunc(events, func(e fall.Event) bool { return e.Kind == fall.Locked }):
			marks, strokeEnds = append(marks, t.markOf(m)), -1
		}
	})
	return marks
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
	board := t.snapshots[0].Game.Board()
	t.walk(t.Time, func(m *Moment, s *step, events fall.Events) {
		for _, e := range events {
			if e.Kind == fall.Locked {
				all = append(all, Placement{board, e.Piece})
			}
		}
		if len(events) > 0 || s.code == codePaint {
			board = m.Game.Board()
		}
	})
	if len(all) == 0 {
		return []Placement{{Board: board}}
	}
	return all
}
