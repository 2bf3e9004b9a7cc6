package rank

import (
	"blockfall/internal/record/mode"
)

// Medal is how good a game is, on a scale that is the same for every player.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Diamond
)

// Needs returns the score or the time that earns the medal.
func (m Medal) Needs(spec mode.Spec) int { return spec.Medals[m-Bronze] }

// MedalFor returns the best medal that a score, or the time of a finished race, earns.
func MedalFor(figure int, spec mode.Spec) Medal {
	for m := Diamond; m > NoMedal && spec.HasMedals(); m-- {
		if spec.Ranking == mode.ByTime && figure <= m.Needs(spec) || spec.Ranking == mode.ByScore && figure >= m.Needs(spec) {
			return m
		}
	}
	return NoMedal
}

// Medal returns the medal of the table's best game.
func (t Table) Medal(spec mode.Spec) Medal {
	if len(t) == 0 {
		return NoMedal
	}
	return MedalFor(t[0].Figure(spec.Ranking), spec)
}

// Share returns how near a figure is to a medal, from 0 to 1. A time of 0 is no game.
func (m Medal) Share(figure int, spec mode.Spec) float64 {
	if figure == 0 {
		return 0
	}
	share := float64(figure) / float64(m.Needs(spec))
	if spec.Ranking == mode.ByTime {
		share = 1 / share
	}
	return min(share, 1)
}
