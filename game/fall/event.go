package fall

import "blockfall/game"

// EventKind says what happened.
type EventKind uint8

// The events.
const (
	Spawned     EventKind = iota // Piece appeared
	Shifted                      // Piece moved sideways
	Turned                       // Piece turned
	Fell                         // Piece fell a row, by gravity or soft drop
	HardDropped                  // Piece dropped Rows rows
	Swapped                      // Piece went into hold
	Locked                       // Piece locked, with Clear as the outcome
	LevelledUp
	GarbageRose // by Rows rows
	Emptied     // a top-out emptied the board, under forgiving rules
	Ended
)

// Event is something that happened in a game, for effects and statistics.
type Event struct {
	Kind  EventKind
	Time  game.Millis
	Piece Piece
	Rows  int
	Clear Clear
}

// IsLock reports whether the event is Locked.
func (e Event) IsLock() bool { return e.Kind == Locked }

// Events is a buffer that the caller owns and the engine appends to. A nil
// *Events discards them.
type Events []Event

func (g *Game) emit(out *Events, e Event) {
	if out != nil {
		e.Time = g.stats.Time
		*out = append(*out, e)
	}
}
