package replay

import (
	"iter"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
)

// Stroke is a press of a button.
type Stroke struct {
	Button fall.Button
	At     game.Millis
	Cells  int // how far a direction carried the piece
}

// Steering is how the player brought one piece to its place.
type Steering struct {
	// Strokes are those since the last hold, which finesse counts from.
	Strokes []Stroke
	// Stirs are the times at which a key was pressed, or moved the piece.
	Stirs    []game.Millis
	Handling fall.Handling

	column      int
	softDropped bool
}

// Steerings yields one for each piece of the timeline's side, in order.
func (t *Timeline) Steerings() iter.Seq[Steering] {
	return func(yield func(Steering) bool) {
		m := t.snapshots[0]
		var events versus.Events
		steering := steeringIn(&m.Game)
		for {
			presses, round := m.Game.Stats().Presses, m.Match.Round()
			s, moved := m.step(t.tape, t.Time, snapshotEvery, &events)
			if !moved {
				return
			}
			if m.Match.Round() != round {
				steering = steeringIn(&m.Game)
			} else if m.Game.Stats().Presses > presses {
				steering.notePress(s.command.Button, s.at)
			}
			for _, e := range events[m.side] {
				steering.note(&e, m.Game.IsHeld(fall.SoftDrop))
				if !e.IsLock() {
					continue
				}
				steering.Handling = m.Game.Handling()
				if !yield(steering) {
					return
				}
				steering = Steering{}
			}
		}
	}
}

// steeringIn begins with a game's first piece, which no event announces.
func steeringIn(g *fall.Game) Steering {
	piece, _ := g.Piece()
	return Steering{column: piece.At.X}
}

func (s *Steering) notePress(b fall.Button, at game.Millis) {
	s.Strokes = append(s.Strokes, Stroke{Button: b, At: at})
	s.Stirs = append(s.Stirs, at)
	// An import does not say when a key came up, so any later fall may be this key's.
	s.softDropped = s.softDropped || b == fall.SoftDrop
}

func (s *Steering) note(e *fall.Event, softDropHeld bool) {
	switch e.Kind {
	case fall.Swapped:
		s.Strokes = nil
	case fall.Spawned, fall.Turned:
		s.column = e.Piece.At.X
	case fall.Shifted:
		s.noteShift(e.Piece.At.X - s.column)
		s.column = e.Piece.At.X
		s.Stirs = append(s.Stirs, e.Time)
	case fall.Fell:
		if s.softDropped || softDropHeld {
			s.Stirs = append(s.Stirs, e.Time)
		}
	default:
	}
}

// noteShift gives a move sideways to the latest press of its direction.
func (s *Steering) noteShift(by int) {
	direction := fall.Right
	if by < 0 {
		direction = fall.Left
	}
	for i := len(s.Strokes) - 1; i >= 0; i-- {
		if s.Strokes[i].Button == direction {
			s.Strokes[i].Cells += max(by, -by)
			return
		}
	}
}
