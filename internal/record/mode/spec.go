// Package mode describes the ways to play, as data. Other packages read what a
// Spec says, and never ask which mode it is.
package mode

import (
	"math/rand/v2"
	"time"

	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
)

// Kind is the engine that a game runs on.
type Kind uint8

// The kinds.
const (
	SoloKind Kind = iota // falling blocks on one board
	MatchKind
	PuzzleKind
)

// Ranking is the figure that games are ranked by.
type Ranking uint8

// The rankings.
const (
	ByScore Ranking = iota
	ByTime          // the shortest first; only a finished game counts
	Unranked
)

// Opponent is who plays the second side of a match.
type Opponent uint8

// The opponents.
const (
	Nobody Opponent = iota
	Bot
	Friend
	Program
	Recorded     // someone in an imported match
	RemoteFriend // on another computer
	Sparring     // a partner who plays at the pace and the attack that are asked for
)

// Medals is the score, or the time, that earns each medal from the first to the top one.
type Medals [4]int

// Spec is all that sets one game apart from another, its seed aside.
type Spec struct {
	Mode    ID
	Variant string // as flags and files spell it
	Kind    Kind
	Ranking Ranking
	Aim     fall.Aim
	Medals  Medals

	Rules  fall.Rules
	Goal   fall.Goal
	Puzzle place.Rules

	Ruleset Ruleset // that Under has put in place of the mode's own
	suffix  string  // what that adds to the key
	Origin  Origin  // of an imported game

	TakesRules bool // it can be played under another Ruleset
	TakesGoal  bool // and then has that one's goal

	TopLevel int  // the highest start level on offer; 0 offers no choice
	Timed    bool // it is played against the clock, so a countdown opens it
	Daily    bool // the date is the seed
	Trainer  bool // a finesse fault is taken back, to be placed again
	Sprints  bool // its times compare with those of league ranks, and a finesse fault may restart it
	Endless  bool // it ends when the player chooses Finish
	Untitled bool // the variant goes by its mode's title alone

	Opponent Opponent
	Strength int // the number of the rival, if the opponent is Bot
	Sparring Partner
	Wins     int // rounds that win a match
	Pace     int // of the bot, in half pieces a second; 0 is that of its strength
}

// Partner is how a sparring partner plays.
type Partner struct {
	Pace   int `json:"pace"`   // pieces in a hundred seconds
	Attack int `json:"attack"` // rows in ten minutes
}

// IsRated reports whether a match counts on the ladder: against a rival at its own pace, under Guideline or League.
func (s *Spec) IsRated() bool {
	return s.Opponent == Bot && s.Pace == 0 && (s.Ruleset == Ruleset{} || s.Ruleset.isLeague())
}

// IsRemote reports whether the game is a match between two computers.
func (s *Spec) IsRemote() bool { return s.Opponent == RemoteFriend }

// HasMedals reports whether the game's ranks can earn any.
func (s *Spec) HasMedals() bool { return s.Medals != Medals{} }

// Key names the mode, the variant and any other rules in stored files.
func (s Spec) Key() string { return s.Mode.Name() + "/" + s.Variant + s.suffix }

// Setup returns the start of a falling-block game. The player's kicks apply
// only where the rules are the mode's own, and have any.
func (s Spec) Setup(seed uint64, handling fall.Handling, kicks fall.Kicks) fall.Setup {
	setup := fall.Setup{Rules: s.Rules, Goal: s.Goal, Handling: handling, Seed: seed}
	if setup.Rules.Kicks != fall.NoKicks && s.suffix == "" {
		setup.Rules.Kicks = kicks
	}
	return setup
}

// MatchSetup returns the terms of a match.
func (s Spec) MatchSetup(seed uint64, handling [versus.Sides]fall.Handling, kicks fall.Kicks) versus.Setup {
	rules := s.Setup(seed, fall.Handling{}, kicks).Rules
	return versus.Setup{Rules: rules, Handling: handling, Seed: seed, Wins: s.Wins}
}

// RandomSeed returns a seed that any reader of JSON holds exactly.
func RandomSeed() uint64 { return rand.Uint64N(1 << 53) }

// DailySeed returns the seed of a daily game: its date where the player is, as in 20300102.
func DailySeed(t time.Time) uint64 {
	year, month, day := t.Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// DateFormat spells what DailyDate returns.
const DateFormat = "%04d-%02d-%02d"

// DailyDate returns the date of a daily game's seed.
func DailyDate(seed uint64) (year, month, day int) {
	return int(seed / 10000), int(seed / 100 % 100), int(seed % 100)
}
