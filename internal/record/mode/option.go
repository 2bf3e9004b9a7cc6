package mode

import "slices"

// Option is something that a player chooses before a game, by its key in the settings file.
type Option string

// The options. Each is a whole number: a variant is its place among the mode's.
const (
	VariantOption Option = "variant"
	LevelOption   Option = "level"
	WinsOption    Option = "wins"
	PaceOption    Option = "pace"
)

// MostWins is the longest match on offer.
const MostWins = 9

// FastestPace is six pieces a second.
const FastestPace = 12

// Options returns those that the game's mode offers.
func (s Spec) Options() []Option {
	return slices.DeleteFunc([]Option{VariantOption, LevelOption, WinsOption, PaceOption}, func(o Option) bool {
		least, most := s.Range(o)
		return most <= least
	})
}

// Range returns the lowest and the highest value of an option.
func (s Spec) Range(o Option) (least, most int) {
	switch {
	case o == VariantOption:
		return 0, len(modes[s.Mode].variants) - 1
	case o == LevelOption && s.TopLevel > 0:
		return s.Mode.Default().Rules.StartLevel, s.TopLevel
	case o == PaceOption && s.Opponent == Bot:
		return 0, FastestPace
	case o == WinsOption && s.Kind == MatchKind:
		return 1, MostWins
	default:
		return 0, 0
	}
}

// Get returns the value of an option.
func (s Spec) Get(o Option) int {
	switch o {
	case VariantOption:
		return slices.IndexFunc(modes[s.Mode].variants, func(v Spec) bool { return v.Variant == s.Variant })
	case LevelOption:
		return s.Rules.StartLevel
	case PaceOption:
		return s.Pace
	default:
		return s.Wins
	}
}

// With returns the game with one option changed, and the others as they are.
func (s Spec) With(o Option, value int) Spec {
	switch o {
	case VariantOption:
		level := s.Rules.StartLevel
		s.Variant = modes[s.Mode].variants[value].Variant
		return s.Under(s.Ruleset).With(LevelOption, level)
	case PaceOption:
		s.Pace = value
	case LevelOption:
		s.Rules.StartLevel = value
	default:
		s.Wins = value
	}
	return s
}

// Against returns the match against another opponent. Only the bot has a strength.
func (s Spec) Against(opponent Opponent, strength int) Spec {
	index := slices.IndexFunc(modes[s.Mode].variants, func(v Spec) bool { return v.Opponent == opponent && v.Strength == strength })
	return s.With(VariantOption, index)
}
