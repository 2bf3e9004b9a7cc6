package fall

import "blockfall/game"

// VisibleRows is the height of the well. Pieces may stand above it.
const VisibleRows = 20

// Rules is everything in which one falling-block game differs from another,
// its goal aside. New behaviour is a new field whose zero value is the old one.
type Rules struct {
	Bag        bool    `json:"bag"` // shuffled bags of seven, rather than independent draws
	Previews   int     `json:"previews"`
	Hold       bool    `json:"hold"`
	HalfTurn   bool    `json:"half_turn"`
	Kicks      Kicks   `json:"kicks"`
	SpawnAbove bool    `json:"spawn_above"` // pieces appear above the well, and one that locks wholly there tops out
	Gravity    Gravity `json:"gravity"`
	Locking    Locking `json:"locking"`
	Scoring    Scoring `json:"scoring"`

	EntryDelay game.Millis `json:"entry_delay"` // from a lock to the next piece
	ClearDelay game.Millis `json:"clear_delay"` // the same, when lines cleared

	StartLevel    int         `json:"start_level"`
	LinesPerLevel int         `json:"lines_per_level"`      // 0 keeps the level as it is
	LevelAfter    game.Millis `json:"level_after,omitzero"` // when the level first rises by the clock
	LevelEvery    game.Millis `json:"level_every,omitzero"` // and how often from then on; 0 is never

	Forgiving bool `json:"forgiving"` // a top-out empties the board and play goes on
	Sandbox   bool `json:"sandbox"`   // the position can be edited, and pieces appear above any stack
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
	Lines int         `json:"lines"` // lines to clear
	Time  game.Millis `json:"time"`  // time to play
	Dig   int         `json:"dig"`   // rows of garbage to clear, which the game supplies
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
