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

	// Headroom has pieces appear a row higher, and after a clear as high as they need to.
	// One that locks above the well does not top out.
	Headroom  bool        `json:"headroom,omitzero"`
	Spins     Spins       `json:"spins,omitzero"`
	Attack    AttackTable `json:"attack,omitzero"`
	GrowAfter game.Millis `json:"grow_after,omitzero"` // when League's attack starts to grow; 0 is never
	Garbage   Garbage     `json:"garbage,omitzero"`
	Foes      Foes        `json:"foes,omitzero"`

	// SpeedUpAfter has modern gravity follow the clock, as League's does in a match, and not the level.
	// It is when pieces start to fall faster.
	SpeedUpAfter game.Millis `json:"speed_up_after,omitzero"`

	LockDelay game.Millis `json:"lock_delay,omitzero"` // 0 is the constant LockDelay
	Shrink    int         `json:"shrink,omitzero"`     // percent that each new level takes off that and the two waits
	EarlyKeys bool        `json:"early_keys,omitzero"` // a turn or a hold in a wait acts as the piece appears

	// Finite deals only the queue that the game starts with, and then the piece in hold. It ends with those.
	Finite bool `json:"finite,omitzero"`
	// Scripted makes the game a retelling of one that was played elsewhere. Time and buttons
	// move nothing, and commands such as Show and Settle say what happened.
	Scripted bool `json:"scripted,omitzero"`
}

// LocksOut reports whether a piece that locks wholly above the well ends the game.
func (r *Rules) LocksOut() bool { return r.SpawnAbove && !r.Sandbox && !r.Headroom }

// Attacks reports whether clears earn attack, and so cancel garbage.
func (r *Rules) Attacks() bool { return r.Scoring == ModernScoring || r.Attack != UsualAttack }

// Garbage is how garbage behaves, and what sources it has besides an opponent.
type Garbage struct {
	Delay game.Millis `json:"delay,omitzero"` // before it can rise; 0 is half a second
	Cap   int         `json:"cap,omitzero"`   // the most rows that rise at once; 0 is eight
	Mess  int         `json:"mess,omitzero"`  // percent chance that the hole moves from one row to the next

	Dig      int         `json:"dig,omitzero"`       // rows that the game supplies, ten at a time
	Every    game.Millis `json:"every,omitzero"`     // from one wave of rows to the next; 0 is never
	Rows     int         `json:"rows,omitzero"`      // in a wave
	Quicken  int         `json:"quicken,omitzero"`   // percent that each wave takes off that time
	Backfire int         `json:"backfire,omitzero"`  // percent of the rows sent that come back
	FourWide bool        `json:"four_wide,omitzero"` // walls that never run out leave four columns, with three cells in them
	Water    bool        `json:"water,omitzero"`     // no attack cancels it
	Parked   bool        `json:"parked,omitzero"`    // it waits to be cancelled, and never rises
}

// Locking says when a resting piece locks by itself.
type Locking uint8

// The ways to lock.
const (
	LockOnGravity  Locking = iota // a whole gravity interval after it last fell
	LockAfterDelay                // after the lock delay, which moves and turns restart 15 times
	LockNever                     // only a hard drop locks it
)

// Goal is what finishes a game. Its zero value plays on until a top-out.
type Goal struct {
	Lines int         `json:"lines"` // lines to clear
	Time  game.Millis `json:"time"`  // time to play
	Dig   int         `json:"dig"`   // rows of garbage to clear, which the game supplies

	Attack int `json:"attack,omitzero"` // rows of attack to earn
	Dug    int `json:"dug,omitzero"`    // rows of garbage to clear, from any source
}

// reachedBy reports whether a game's totals meet the goal. Time is left to the clock.
func (goal *Goal) reachedBy(s *Stats) bool {
	meets := func(wanted, got int) bool { return wanted > 0 && got >= wanted }
	return meets(goal.Lines, s.Lines) || meets(goal.Dig, s.Dug) || meets(goal.Dug, s.Dug) || meets(goal.Attack, s.Attack)
}

// Classic returns the rules of the first falling-block games.
func Classic() Rules {
	return Rules{Previews: 1, Gravity: ClassicGravity, EntryDelay: 100, ClearDelay: 300, LinesPerLevel: 10}
}

// Modern returns the Guideline rules, at a level 1 that never rises.
func Modern() Rules {
	return Rules{
		Bag: true, Previews: 5, Hold: true, HalfTurn: true, Kicks: SRS, SpawnAbove: true,
		Gravity: ModernGravity, Locking: LockAfterDelay, Scoring: ModernScoring, StartLevel: 1,
	}
}

// League returns the rules of competitive play, at a level 1 that never rises.
func League() Rules {
	r := Modern()
	r.Kicks = SRSPlus
	r.Headroom = true
	r.Spins = AllSpins
	r.Attack = LeagueAttack
	r.Garbage.Delay = 333
	return r
}
