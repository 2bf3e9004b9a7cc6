package problem

import (
	"cmp"
	"math"
	"slices"

	"blockfall/internal/base/glicko"
)

const (
	// comesBackAfter is how many other problems lie between a miss and its return.
	comesBackAfter = 8
	// The most misses that wait to come back, and the most ratings that are kept for the chart. The oldest make way.
	mostMissed, longestHistory = 100, 200
	// leastDeviation keeps a rating from setting hard, since people improve.
	leastDeviation = 70
	// finding is how many first tries are for finding a player's level. Through those, ratings move in long steps that get shorter.
	finding = 25
	// themeDeviation is how far a theme's rating may be from the overall one, before its first try.
	themeDeviation = 250
	// problemDeviation is how far a problem's own rating may be off.
	problemDeviation = 100
)

// Skill is a rating, and the first tries that it comes from.
type Skill struct {
	glicko.Rating
	Tries  int `json:"tries"`
	Solved int `json:"solved"`
}

// Points returns the rating as it is shown.
func (s Skill) Points() int { return int(math.Round(s.Value)) }

// after takes a first try, when some share of the tries for finding the level is left.
func (s Skill) after(p *Problem, solved bool, unsure float64) Skill {
	s.Deviation = max(s.Deviation, leastDeviation+unsure*(themeDeviation-leastDeviation))
	s.Rating = s.After(glicko.Game{Opponent: glicko.Rating{Value: float64(p.Rating), Deviation: problemDeviation}, Won: solved})
	s.Value = max(s.Value, 0)
	s.Tries++
	if solved {
		s.Solved++
	}
	return s
}

// Standing is how a player has done at problems. Its methods return a new one, and change none.
type Standing struct {
	Overall Skill           `json:"overall,omitzero"`
	Themes  map[Theme]Skill `json:"themes,omitempty"`
	History []int           `json:"history,omitempty"` // the overall rating after each first try
	Met     []ID            `json:"met,omitempty"`     // sorted
	Missed  []Miss          `json:"missed,omitempty"`  // the oldest first
	// Served counts the problems outside races, and Returned is what it was when the latest miss came back.
	Served   int `json:"served,omitzero"`
	Returned int `json:"returned,omitzero"`
}

// Miss is a problem that is to come back, once so many have been served.
type Miss struct {
	ID  ID  `json:"id"`
	Due int `json:"due"`
}

// From returns the standing with a first guess at the rating, if it has no try yet.
func (s Standing) From(guess int) Standing {
	if s.Overall.Tries == 0 {
		s.Overall.Rating = glicko.Guess(float64(guess))
	}
	return s
}

// In returns the skill in a theme, or overall. A theme with no try has the overall rating.
func (s Standing) In(theme Theme) Skill {
	if theme == AnyTheme {
		return s.Overall
	}
	untried := Skill{Rating: glicko.Guess(s.Overall.Value)}
	untried.Deviation = themeDeviation
	return cmp.Or(s.Themes[theme], untried)
}

// HasMet reports whether a problem has been tried, so that it is no longer rated.
func (s Standing) HasMet(p *Problem) bool {
	_, met := slices.BinarySearch(s.Met, p.ID)
	return met
}

// Answered returns the standing after the first answer to a problem that was served. It is rated unless it has been met before.
func (s Standing) Answered(p *Problem, solved bool) Standing {
	s.Served++
	if s.HasMet(p) {
		s.Returned = s.Served
		return s.Meeting(p, solved)
	}
	unsure := float64(max(finding-s.Overall.Tries, 0)) / finding
	overall, themes := s.Overall.after(p, solved, unsure), map[Theme]Skill{}
	for theme, skill := range s.Themes {
		// A theme that was tried early must not stay behind at the first guess.
		skill.Value = max(skill.Value+unsure*(overall.Value-s.Overall.Value), 0)
		themes[theme] = skill
	}
	themes[p.Theme] = s.In(p.Theme).after(p, solved, unsure)
	s.Themes, s.Overall = themes, overall
	s.History = latest(s.History, s.Overall.Points(), longestHistory)
	return s.Meeting(p, solved)
}

// Meeting returns the standing after an answer that changes no rating.
func (s Standing) Meeting(p *Problem, solved bool) Standing {
	if at, met := slices.BinarySearch(s.Met, p.ID); !met {
		s.Met = slices.Insert(slices.Clone(s.Met), at, p.ID)
	}
	s.Missed = slices.DeleteFunc(slices.Clone(s.Missed), func(m Miss) bool { return m.ID == p.ID })
	if !solved {
		s.Missed = latest(s.Missed, Miss{p.ID, s.Served + comesBackAfter}, mostMissed)
	}
	return s
}

// latest returns a new list with one more item, and no more than so many.
func latest[T any](list []T, item T, most int) []T {
	return append(slices.Clone(list[max(len(list)+1-most, 0):]), item)
}

// shortfall returns how far a theme's rating is under the overall one. With few misses it is not: then its problems were just easy.
func (s Standing) shortfall(theme Theme) float64 {
	const fewestMisses = 2
	skill := s.In(theme)
	if skill.Tries-skill.Solved < fewestMisses {
		return min(s.Overall.Value-skill.Value, 0)
	}
	return s.Overall.Value - skill.Value
}

// Weakest returns the theme that is furthest under the overall rating, if any clearly is.
func (s Standing) Weakest() Theme {
	const clearly = 50
	weakest := slices.MaxFunc(Themes(), func(a, b Theme) int { return cmp.Compare(s.shortfall(a), s.shortfall(b)) })
	if s.shortfall(weakest) < clearly {
		return AnyTheme
	}
	return weakest
}
