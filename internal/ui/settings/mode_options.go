package settings

import (
	"strings"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

// modeOptions returns a setting for each option that a mode offers.
func modeOptions(id mode.ID, at *mode.Spec) (all []Setting) {
	usual := id.Default()
	for _, option := range usual.Options() {
		key := tomldoc.Key(id.Name() + "." + string(option))
		least, most := usual.Range(option)
		// The plain setting works on a copy of the option, which the spec gives and takes back.
		value := new(int)
		plain := number(key, value, usual.Get(option), span{least, most}, "")
		if option == mode.VariantOption {
			plain = oneOf(key, value, 0, id.VariantNames())
		}
		if option == mode.PaceOption {
			plain = oneOf(key, value, 0, paceNames())
		}
		s := plain
		s.restore = func() { *at = at.With(option, usual.Get(option)) }
		s.read = func(v tomldoc.Value) bool {
			ok := plain.read(v)
			if ok {
				*at = at.With(option, *value)
			}
			return ok
		}
		s.write = func() tomldoc.Literal {
			*value = at.Get(option)
			return plain.write()
		}
		all = append(all, s)
	}
	if usual.TakesRules {
		all = append(all, rulesName(id, at))
	}
	return all
}

// paceNames spells each pace in pieces a second.
func paceNames() []string {
	names := []string{"own"}
	for halves := 1; halves <= mode.FastestPace; halves++ {
		names = append(names, strings.TrimSuffix(words.Ratio(halves, 2, 1), ".0"))
	}
	return names
}

// lastPlayed returns the setting for what home opens on: a mode, or the Journey.
func lastPlayed(key tomldoc.Key, at *mode.Preferences) Setting {
	const journey = mode.Count
	value := new(mode.ID)
	plain := oneOfOr(key, value, journey, 0, append(mode.Names(), "journey"))
	s := plain
	s.restore = func() { at.Mode, at.OnJourney = 0, true }
	s.read = func(v tomldoc.Value) bool {
		ok := plain.read(v)
		if ok {
			at.Mode, at.OnJourney = *value%journey, *value == journey
		}
		return ok
	}
	s.write = func() tomldoc.Literal {
		*value = at.Mode
		if at.OnJourney {
			*value = journey
		}
		return plain.write()
	}
	return s
}
