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
	// A sparring partner's pace is in pieces in ten seconds, and its attack in rows a minute.
	PartnerPaceOption   Option = "sparring_pieces"
	PartnerAttackOption Option = "sparring_attack"
)

// MostWins is the longest match on offer.
const MostWins = 9

// FastestPace is six pieces a second.
const FastestPace = 12

// Options returns those that the game's mode offers.
func (s Spec) Options() []Option {
	return slices.DeleteFunc([]Option{VariantOption, LevelOption, WinsOption, PaceOption, PartnerPaceOption, PartnerAttackOption}, func(o Option) bool {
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
	case o == PartnerPaceOption && s.Kind == MatchKind:
		return 3, 60
	case o == PartnerAttackOption && s.Kind == MatchKind:
		return 0, 200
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
	case PartnerPaceOption:
		return s.Sparring.Pace / 10
	case PartnerAttackOption:
		return s.Sparring.Attack / 10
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
	case PartnerPaceOption:
		s.Sparring.Pace = 10 * value
	case PartnerAttackOption:
		s.Sparring.Attack = 10 * value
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

// SparringWith returns the match against the partner on offer who is nearest to some figures.
func (s Spec) SparringWith(p Partner) Spec {
	s = s.Against(Sparring, 0)
	for o, tenfold := range map[Option]int{PartnerPaceOption: p.Pace, PartnerAttackOption: p.Attack} {
		least, most := s.Range(o)
		s = s.With(o, min(max((tenfold+5)/10, least), most))
	}
	return s
}
