package insight

import (
	"math"
	"slices"

	"blockfall/internal/record/league"
)

// Skill is one side of a player's strength in a match.
type Skill int

// The skills. Attack is by the piece, so that it does not count speed again.
const (
	Speed   Skill = iota // pieces a second
	Attack               // rows a piece
	Digging              // rows of garbage cleared a minute
	SkillCount
)

// rates is the three figures that are published for a rank.
type rates struct{ pps, apm, vs float64 }

func (t Totals) rates() rates { return rates{t.PPS(), t.APM(), t.VS()} }

func (s Skill) in(r rates) float64 {
	switch {
	case s == Speed:
		return r.pps
	case s == Digging:
		return max(0.6*r.vs-r.apm, 0)
	case r.pps == 0:
		return 0
	default:
		return r.apm / 60 / r.pps
	}
}

// Of returns the skill's figure in some rounds.
func (s Skill) Of(t Totals) float64 { return s.in(t.rates()) }

// OfRank returns the skill's figure among a rank's players.
func (s Skill) OfRank(r league.Rank) float64 { return s.in(rates{r.PPS, r.APM, r.VS}) }

// Place returns where the figure of some rounds stands among the ranks.
func (s Skill) Place(t Totals) Place { return s.PlaceOf(s.Of(t)) }

// PlaceOf returns where any figure of the skill stands.
func (s Skill) PlaceOf(figure float64) Place { return placeOf(figure, s.in) }

// Place is a point on the scale of ranks: 0 is D, 1 is D+, and 0.5 lies between them.
type Place float64

// Scale returns the ranks that have figures for matches, from D up.
func Scale() []league.Rank {
	return slices.DeleteFunc(league.Ranks(), func(r league.Rank) bool { return r.PPS == 0 })
}

// Rank names the nearest rank.
func (p Place) Rank() string { return Scale()[int(math.Round(float64(p)))].Name }

// placeOf finds a figure among those of the ranks, which all rise. One past either end stands at that end.
func placeOf(player float64, figure func(rates) float64) Place {
	scale, below := Scale(), 0.0
	for i, r := range scale {
		above := figure(rates{r.PPS, r.APM, r.VS})
		if player < above {
			return Place(max(float64(i)-(above-player)/(above-below), 0))
		}
		below = above
	}
	return Place(len(scale) - 1)
}

// Place returns the mean place of the pieces a second, the attack a minute and the VS score.
func (t Totals) Place() Place {
	speed := Speed.Place(t)
	attack := placeOf(t.APM(), func(r rates) float64 { return r.apm })
	score := placeOf(t.VS(), func(r rates) float64 { return r.vs })
	return (speed + attack + score) / 3
}

// EnoughRounds is how many it takes to name a weakest skill.
const EnoughRounds = 10

// Weakest returns the skill that stands lowest. It reports false unless that is a whole rank under the mean of the others, in enough rounds.
func (t Totals) Weakest() (weakest Skill, standsOut bool) {
	var sum Place
	for s := range SkillCount {
		sum += s.Place(t)
		if s.Place(t) < weakest.Place(t) {
			weakest = s
		}
	}
	lowest := weakest.Place(t)
	return weakest, t.Rounds >= EnoughRounds && (sum-lowest)/Place(SkillCount-1)-lowest >= 1
}
