// Package replay records games as a start position and timed commands, stores
// them as .bfr files, and plays them back. docs/replays.md has the format.
package replay

import (
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// Limits, all far above real use. A file past one is refused before any of it
// is played.
const (
	MaxFileBytes             = 16 << 20
	maxTime      game.Millis = 24 * 60 * game.Minute
	maxPieces    int         = 500_000
	maxSteps     int         = 4_000_000
)

// The ways in which a file is no replay that can be played. Errors wrap one of
// them, with the detail.
var (
	ErrForeign  = errors.New("it is not a Blockfall replay")
	ErrNewer    = errors.New("it is from a newer version of Blockfall")
	ErrCutShort = errors.New("it is cut short")
	ErrAltered  = errors.New("it has been altered")
	ErrTooLarge = errors.New("it is past a limit")
)

// ID tells one game from every other, and names its file.
type ID string

// NewID returns an ID that sorts by when its game began.
func NewID(began time.Time) ID {
	return ID(began.UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:6]))
}

// Unranked says why a game does not count. It is empty for one that does.
type Unranked string

// The reasons.
const (
	Assisted  Unranked = "assisted" // by undo or a hint
	TakenOver Unranked = "taken_over"
	ByBot     Unranked = "bot"
	Imported  Unranked = "imported"
	Tried     Unranked = "try" // at a challenge
)

// Ending is how a game stopped.
type Ending string

// The endings.
const (
	Unfinished Ending = "unfinished"
	Finished   Ending = "finished"
	ToppedOut  Ending = "topped_out" // or, in the puzzle, no piece fits
)

// Label says which game a replay is.
type Label struct {
	ID       ID
	Spec     mode.Spec
	Began    time.Time
	Unranked Unranked
	Try      Try
	// Rival is the number of the one who plays the first side of a match that is ByBot, or 0 for our bot at its best.
	Rival int
}

// RivalOn returns the number of the rival who plays a side, or 0 if none does.
func (l Label) RivalOn(side versus.Side) int {
	if side == versus.First {
		return l.Rival
	}
	return l.Spec.Strength
}

// Try says which challenge a game is a try at, if any, and the most help that the player had.
type Try struct {
	Challenge *challenge.Challenge `json:"challenge"`
	Help      challenge.Help       `json:"help,omitzero"`
}

// Spec returns the game of the try, which is played by some rules.
func (t Try) Spec(rules fall.Rules) mode.Spec {
	if t.Challenge == nil {
		return mode.ChallengeSpec(rules, "")
	}
	if t.IsDrag() {
		spec := mode.Challenge.Default()
		spec.Kind, spec.Puzzle = mode.PuzzleKind, place.Rules{Eight: true}
		return spec
	}
	return mode.ChallengeSpec(rules, t.Challenge.Goal.Sound.Aim)
}

// TryLabel returns the label of a try that begins now.
func TryLabel(c *challenge.Challenge, now time.Time) Label {
	try := Try{Challenge: c}
	return Label{ID: NewID(now), Spec: try.Spec(c.Setup(fall.Handling{}).Rules), Began: now, Unranked: Tried, Try: try}
}

// NewLabel returns the label of a game that begins now.
func NewLabel(spec mode.Spec, now time.Time, unranked Unranked) Label {
	return Label{ID: NewID(now), Spec: spec, Began: now, Unranked: unranked}
}

// Result is where a game had got to when it was recorded.
type Result struct {
	Ending Ending      `json:"ending"`
	Time   game.Millis `json:"time_ms"`
	Score  int         `json:"score"`
	Lines  int         `json:"lines"`
	Pieces int         `json:"pieces"`
	Attack int         `json:"attack"`
	// Wins is each side's rounds in a match. The rest describes its first player.
	Wins [versus.Sides]int `json:"wins,omitzero"`
}

// Replay is a recorded game, whole or so far. It is never changed once made.
type Replay struct {
	Label
	Result

	setup  fall.Setup // of a puzzle, only the seed
	puzzle place.Rules
	terms  terms
	tape   reel

	// Of a remote match: the side of its host, and the second side's result.
	host  versus.Side
	rival Result

	roundNumbers []int        // of an imported match, as its own file counts them; nil if none was left out
	roundTimes   []RoundTimes // as that file has them
}

// IsPuzzle tells a placement puzzle from a falling-block game.
func (l Label) IsPuzzle() bool { return l.Spec.Kind == mode.PuzzleKind }

// Seed returns the seed of the game's pieces.
func (r *Replay) Seed() uint64 { return r.setup.Seed }

func resultOf(g *fall.Game) Result {
	s := g.Stats()
	r := Result{Ending: Unfinished, Time: s.Time, Score: s.Score, Lines: s.Lines, Pieces: s.Pieces, Attack: s.Attack}
	if g.ToppedOut() {
		r.Ending = ToppedOut
	} else if g.Phase() == game.Over {
		r.Ending = Finished
	}
	return r
}

// IsDated reports whether an ID starts with its game's date. That of an import may not.
func (id ID) IsDated() bool { return !strings.HasPrefix(string(id), "0-") }
