package netplay

import (
	"fmt"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/base/playername"
	"blockfall/internal/record/mode"
)

// Terms is what the host chooses.
type Terms struct {
	Host    string       `json:"host"`
	Ruleset mode.Ruleset `json:"ruleset,omitzero"`
	Kicks   fall.Kicks   `json:"kicks"`
	Wins    int          `json:"wins"`
	Seed    uint64       `json:"seed"`
	// Handicap has the host first.
	Handicap versus.Handicap `json:"handicap,omitzero"`
}

// TermsOf returns the terms for a match.
func TermsOf(spec mode.Spec, kicks fall.Kicks, seed uint64) Terms {
	return Terms{Ruleset: spec.Ruleset, Kicks: kicks, Wins: spec.Wins, Seed: seed}
}

// match returns the game that the terms stand for, or why they make none.
func (t *Terms) match(isHost bool) (mode.Spec, versus.Setup, error) {
	rules := t.Ruleset
	rules.Name = playername.Caption(rules.Name)
	spec := mode.Remote().Under(rules).With(mode.WinsOption, t.Wins)
	// Each side sends its own handling as its first command.
	setup := spec.MatchSetup(t.Seed, [...]fall.Handling{fall.DefaultHandling(), fall.DefaultHandling()}, t.Kicks)
	setup.Remote, setup.Handicap = true, t.Handicap
	if !isHost {
		setup.Handicap = t.Handicap.Turned()
	}
	if err := new(fall.Setup{Rules: setup.Rules, Goal: rules.Goal}).Check(); err != nil {
		return spec, setup, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	if setup.Rules.Scripted || !t.Handicap.IsInRange() || t.Wins < 1 || t.Wins > mode.MostWins {
		return spec, setup, fmt.Errorf("%w: its terms are not those of a match", ErrGarbled)
	}
	return spec, setup, nil
}
