// Package script is what a replay from another game hands over: what happened on each
// board, and when. The packages below it each read one game's files, with its physics.
package script

import (
	"errors"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
)

// The ways in which a file or a game is refused. Errors wrap one of them, with the detail.
var (
	ErrUnknown     = errors.New("it is not a replay that Blockfall can read")
	ErrDamaged     = errors.New("it is damaged")
	ErrUnsupported = errors.New("it cannot be played here")
	ErrDiffers     = errors.New("playing it does not give the totals in the file")
	ErrTooLarge    = errors.New("it is past a limit")
)

// Source is the game that wrote a file.
type Source string

// The sources.
const (
	Tetrio Source = "TETR.IO"
	Jstris Source = "Jstris"
)

// Purpose is what the player was trying to do.
type Purpose string

// The purposes.
const (
	Race   Purpose = "lines"
	Score  Purpose = "score"
	Dig    Purpose = "dig"
	Attack Purpose = "attack" // a match, or a lone game with none of the other aims
)

// File is a file whose games have been played through.
type File struct {
	Source  Source
	Date    time.Time // zero if the file has none
	Purpose Purpose
	// Players holds one name, or a match's two. Each is the file's own text, and may be empty.
	Players []string
	Games   []Game // by round, and then by player
	Refused []Refusal
}

// Refusal is one player's part in one round that is left out.
type Refusal struct {
	Round  int // from 1
	Seat   int // as in Game
	Reason error
}

// Game is one player's part in one round.
type Game struct {
	Round, Player int // each counts from 1. A person is the same Player in every round
	Seat          int // its place in the file's round, from 1, which can change between rounds
	// Listed is the Player whom the file's list of people has at that Seat. It is often someone
	// else in an old match, so it only serves to give the file an ID that never changes.
	Listed int
	// League says that its rules are nearer to League than to Guideline, and Exact that
	// they give the same spins and attack as those.
	League, Exact bool
	Goal          fall.Goal // in lines or time, if it has one
	// Pieces is the order of the pieces, in whole bags, to at least 14 past the last one dealt.
	Pieces []game.Kind
	Steps  []Step
	Time   game.Millis // when it ended, which is not before the last step
	Lost   bool        // it topped out, gave up or lost the round
	Totals Totals
	Board  game.Grid // at the end
}

// Totals are a game's figures, from playing it.
type Totals struct {
	Pieces, Lines, Score, Attack int
}

// StepKind says what happened.
type StepKind uint8

// The steps. The first piece is in play from the start, and the next one from each Locked or Held.
const (
	Pressed StepKind = iota // Button went down. What it did follows as steps of their own
	Moved                   // the piece in play is now Piece
	Held                    // the piece in play went into hold
	Locked                  // the piece in play locked as Piece, and earned Clear
	Rose                    // a row of garbage rose, with its hole in column Number
	Waiting                 // Number rows of garbage now wait to rise
)

// Step is one thing that happened. Steps are in order, and their times never decrease.
type Step struct {
	At     game.Millis
	Kind   StepKind
	Button fall.Button
	Piece  fall.Piece
	Number int
	// Clear has Rows, Spin, Attack, Sent, and as Points all that was scored since the lock before.
	Clear fall.Clear
}
