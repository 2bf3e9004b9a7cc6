package problem

import (
	"math"
	"slices"

	"blockfall/game"
)

const (
	// newBetween is the fewest new problems between two that come back.
	newBetween = 3
	// spread is how far from the rating that is aimed at a problem is looked for.
	spread = 120
	// twiceAsOften is how far under the overall rating a theme is when it comes twice as often.
	twiceAsOften = 150.0
)

// Next returns the problem to serve in a theme, or in any. It is the same until one is answered, so leaving skips none.
func (s Standing) Next(theme Theme) *Problem {
	for _, m := range s.Missed {
		if p := Find(m.ID); p != nil && m.Due <= s.Served && s.Served >= s.Returned+newBetween && (theme == AnyTheme || theme == p.Theme) {
			return p
		}
	}
	dice := game.NewRand(uint64(s.Served), math.Float64bits(s.Overall.Value))
	if theme != AnyTheme {
		return nearest(theme, s.In(theme).Points(), s.staleness, &dice)
	}
	aim := func(t Theme) (rating int, weakness float64) {
		return (s.Overall.Points() + s.In(t).Points()) / 2, min(max(s.shortfall(t)/twiceAsOften, -1), 2)
	}
	return draw(aim, s.staleness, &dice)
}

// draw has each theme offer a problem near the rating that it aims at, and takes one. Each step of weakness makes a theme
// twice as likely, and one with nothing near is seldom taken.
func draw(aim func(Theme) (rating int, weakness float64), staleness staleness, dice *game.Rand) (chosen *Problem) {
	sum := 0
	for _, theme := range Themes() {
		rating, weakness := aim(theme)
		p := nearest(theme, rating, staleness, dice)
		beyond := float64(max(distance(p, rating, staleness)-spread, 0)) / (spread / 2)
		weight := 1 + int(1e6*math.Exp2(weakness-beyond*beyond))
		sum += weight
		if dice.Below(sum) < weight {
			chosen = p
		}
	}
	return chosen
}

// staleness is how much further from any rating a problem counts, for having been met.
type staleness func(*Problem) int

func (s Standing) staleness(p *Problem) int {
	const met = 300
	if s.HasMet(p) {
		return met
	}
	return 0
}

func distance(p *Problem, rating int, staleness staleness) int {
	return max(p.Rating-rating, rating-p.Rating) + staleness(p)
}

// nearest returns any problem of a theme that is within the spread of a rating, or else one of the nearest.
func nearest(theme Theme, rating int, staleness staleness, dice *game.Rand) *Problem {
	var best []*Problem
	least := math.MaxInt
	for _, p := range All() {
		if p.Theme != theme {
			continue
		}
		away := max(distance(p, rating, staleness), spread)
		if away < least {
			least, best = away, best[:0]
		}
		if away == least {
			best = append(best, p)
		}
	}
	return best[dice.Below(len(best))]
}

// Race is a way to solve one problem after another for a score, by its name in files and in the message catalogue.
type Race string

// The races.
const (
	Rush   Race = "rush"   // against the clock
	Streak Race = "streak" // until the first miss
)

// How long Rush lasts, and what a miss takes off that.
const (
	RushTime    = 3 * game.Minute
	RushPenalty = 10 * game.Second
)

// Races returns both.
func Races() []Race { return []Race{Rush, Streak} }

// Medals returns how many problems earn each, from bronze to diamond.
func (r Race) Medals() [4]int {
	if r == Rush {
		return [...]int{5, 12, 20, 28}
	}
	return [...]int{6, 14, 24, 36}
}

// Next returns a problem that is harder for each that is solved, and that is none of those served so far.
func (Race) Next(solved int, served []*Problem, dice *game.Rand) *Problem {
	const first, rise = 150, 60
	hardest := All()[len(All())-1].Rating
	aim := func(Theme) (int, float64) { return min(first+rise*solved, hardest), 0 }
	return draw(aim, func(p *Problem) int {
		if slices.Contains(served, p) {
			return hardest
		}
		return 0
	}, dice)
}
