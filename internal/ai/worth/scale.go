// Package worth says what a position is worth to a person: the chance to win a match, or the mode's own figure
// to come. It was learnt from the rivals' games, by cmd/coachfit, and counts in whole numbers.
package worth

import (
	"embed"
	"encoding/binary"
	"sync"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/base/must"
)

// Worth is in thousandths of a Figure. For a chance, a whole one is ten points, so that it too is fine enough.
type Worth int

// Whole is one of a Figure, and Certain is a win.
const (
	Whole   Worth = 1000
	Certain       = 10 * Whole
)

// Percent returns a chance, rounded.
func (w Worth) Percent() int { return int((100*w + Certain/2) / Certain) }

// Figure is what a worth counts.
type Figure string

// The figures.
const (
	Chance Figure = "chance" // to win the round, against an equal
	Rows   Figure = "rows"   // of attack
	Points Figure = "points" // in thousands, at level 1
	Time   Figure = "time"   // in that of one piece
	Clears Figure = "clears" // in a combo
)

// Scale is a kind of game that has a table of its own.
type Scale string

// The scales.
const (
	Match        Scale = "match"
	LeagueMatch  Scale = "league-match"
	Attack       Scale = "attack"
	LeagueAttack Scale = "league-attack"
	Score        Scale = "score"
	Classic      Scale = "classic"
	Lines        Scale = "lines"
	Dig          Scale = "dig"
	Combo        Scale = "combo"
)

// Scales returns them all.
func Scales() []Scale {
	return []Scale{Match, LeagueMatch, Attack, LeagueAttack, Score, Classic, Lines, Dig, Combo}
}

// ScaleOf returns the one for an aim under some rules.
func ScaleOf(aim fall.Aim, rules *fall.Rules, inMatch bool) Scale {
	aim = bot.AimUnder(aim, rules)
	switch league := rules.Attack == fall.LeagueAttack; {
	case aim != fall.ForAttack:
		// These have their aim's name.
		return Scale(aim)
	case inMatch && league:
		return LeagueMatch
	case inMatch:
		return Match
	case league:
		return LeagueAttack
	default:
		return Attack
	}
}

// Figure returns what the scale counts.
func (s Scale) Figure() Figure {
	switch s {
	case Match, LeagueMatch:
		return Chance
	case Attack, LeagueAttack:
		return Rows
	case Score, Classic:
		return Points
	case Lines, Dig:
		return Time
	default:
		return Clears
	}
}

// Weights returns those with which the scale's search guesses at a stack, and what it counts as earned.
func (s Scale) Weights(aim fall.Aim, rules *fall.Rules) bot.Weights {
	const (
		whole        = int32(Whole)
		piecesToARow = 3 // of garbage, for those who dig
		brokenCombo  = 4 // clears
	)
	w := bot.WeightsFor(aim, rules)
	w.OfMove = bot.OfMove{}
	switch s {
	case Attack, LeagueAttack:
		w.Attack = whole
	case Score, Classic:
		w.Points = whole / 10
	case Lines:
		// A spin earns nothing in a race, but its overhang is no hole either. Excess has the search see the finish.
		w.Slot[2], w.Excess = -1, -1
	case Dig:
		w.Slot[2], w.Dug = -1, piecesToARow*whole
	case Combo:
		w.Combo, w.ComboEnd = whole, -brokenCombo*whole
	case Match, LeagueMatch:
	}
	return w
}

// gapCost is set, and not learnt. The rivals mend a gap at little cost, as few people can.
func (s Scale) gapCost() int32 {
	switch s {
	case Attack, LeagueAttack:
		return 4700
	case Score:
		return 1100
	case Match, LeagueMatch:
		return 250
	case Classic:
		return 600
	default:
		return 0
	}
}

// Learnt is a scale's file, in little-endian order. In a match its table gives the logarithm of the odds, as one
// board's worth less the other's.
type Learnt struct {
	value.Table
	// Usual is what a piece earns on average, and Drift is what each piece of a search adds to its best score.
	Usual, Drift int32
}

// ToppedOut is the table's worth of a game that has ended so.
const ToppedOut = -12 * int32(Whole)

//go:embed tables
var files embed.FS

var learnt = sync.OnceValue(func() map[Scale]*Learnt {
	all := map[Scale]*Learnt{}
	for _, s := range Scales() {
		all[s] = new(Learnt)
		must.Get(binary.Decode(must.Get(files.ReadFile("tables/"+string(s))), binary.LittleEndian, all[s]))
	}
	return all
})

// chanceOf turns the logarithm of some odds, in thousandths, into a chance.
func chanceOf(odds int) Worth {
	// This raises 1 + x/1024 to the power of 1024, with 24 bits after the point.
	const one, squarings, largest = 1 << 24, 10, 10_000
	power := int64(one - one*min(max(odds, -odds), largest)/int(Whole)>>squarings)
	for range squarings {
		power = power * power / one
	}
	chance := Worth(int64(Certain) * one / (one + power))
	if odds < 0 {
		return Certain - chance
	}
	return chance
}
