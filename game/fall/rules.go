package fall

import "blockfall/game"

// VisibleRows is the height of the well. Pieces may stand above it.
const VisibleRows = 20

// Rules is everything in which one falling-block game differs from another,
// its goal aside. New behaviour is a new field whose zero value is the old one.
type Rules struct {
	Bag        bool // shuffled bags of seven, rather than independent draws
	Previews   int
	Hold       bool
	HalfTurn   bool
	Kicks      Kicks
	SpawnAbove bool // pieces appear above the well, and one that locks wholly there tops out
	Gravity    Gravity
	Locking    Locking
	Scoring    Scoring

	EntryDelay game.Millis // from a lock to the next piece
	ClearDelay game.Millis // the same, when lines cleared

	StartLevel    int
	LinesPerLevel int  // 0 keeps the level as it is
	Forgiving     bool // a top-out empties the board and play goes on
}

// Locking says when a resting piece locks by itself.
type Locking uint8

// The ways to lock.
const (
	LockOnGravity  Locking = iota // a whole gravity interval after it last fell
	LockAfterDelay                // after half a second, which moves and turns restart 15 times
	LockNever                     // only a hard drop locks it
)

// Goal is what finishes a game. Its zero value plays on until a top-out.
type Goal struct {
	Lines int         // lines to clear
	Time  game.Millis // time to play
	Dig   int         // rows of garbage to clear, which the game supplies
}

// Classic returns the rules of the first falling-block games.
func Classic() Rules {
	return Rules{Previews: 1, Gravity: ClassicGravity, EntryDelay: 100, ClearDelay: 300, LinesPerLevel: 10}
}

// Modern returns today's rules, at a level 1 that never rises.
func Modern() Rules {
	return Rules{
		Bag: true, Previews: 5, Hold: true, HalfTurn: true, Kicks: SRS, SpawnAbove: true,
		Gravity: ModernGravity, Locking: LockAfterDelay, Scoring: ModernScoring, StartLevel: 1,
	}
}
