package tetrio

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// maxSettingsBytes is some sixty times the size of a full list of options.
const maxSettingsBytes = 256 << 10

// settings are a game's options as the file has them. One that is missing has its default.
type settings map[string]script.Value

// settings finds a game's options, and gives each its newer name.
func (rec *record) settings(used *usage) (settings, error) {
	text, err := rec.optionsText(used)
	if err != nil {
		return nil, err
	}
	if len(text) > maxSettingsBytes {
		return nil, fmt.Errorf("%w: a game's options take more than %d kB", script.ErrTooLarge, maxSettingsBytes>>10)
	}
	s := decodePart[settings](text)
	if len(s) == 0 {
		return nil, fmt.Errorf("%w: the game has no options", script.ErrDamaged)
	}
	objective := s.group("objective")
	for _, name := range []string{"type", "count", "time"} {
		s["objective_"+name] = cmp.Or(objective[name], s["objective_"+name])
	}
	s["levelgbase"] = cmp.Or(s["levelgbase"], s["gbase"])
	s["levelgspeed"] = cmp.Or(s["levelgspeed"], s["gspeed"])
	s["infinite_movement"] = cmp.Or(s["infinite_movement"], s["infinitemovement"])
	return s, nil
}

// optionsText returns the options, which the old layout keeps in the first snapshot.
func (rec *record) optionsText(used *usage) (json.RawMessage, error) {
	if rec.Options != nil {
		return rec.Options, nil
	}
	for e, err := range rec.events(used) {
		if err != nil {
			return nil, err
		}
		if e.Type == "full" {
			return decodePart[record](e.Data).Options, nil
		}
	}
	return nil, nil
}

// group returns the settings inside one that is an object.
func (s settings) group(name string) settings {
	return decodePart[settings](json.RawMessage(s[name]))
}

func (s settings) purpose() script.Purpose {
	switch s["objective_type"] {
	case "lines":
		return script.Race
	case "timed":
		return script.Score
	default:
		return script.Attack
	}
}

// checkSupported refuses, by name, a game that has rules which are not played here.
func (s settings) checkSupported() error {
	width := cmp.Or(s["boardwidth"], "10")
	height := cmp.Or(s["boardheight"], "20")
	switch {
	case s["bagtype"] == "zenith":
		return fmt.Errorf("%w: it is Quick Play, which the file calls zenith", script.ErrUnsupported)
	case !isNumber(s["version"], 15, 18, 19):
		return fmt.Errorf("%w: its rules are version %.40q, not 15, 18 or 19", script.ErrUnsupported, s["version"])
	case !isNumber(width, game.Width) || !isNumber(height, fall.VisibleRows):
		return fmt.Errorf("%w: its board size is %.40q, not 10 by 20", script.ErrUnsupported, width+" by "+height)
	case s["survivalmode"].IsOn() && s["survivalmode"] != "none":
		return fmt.Errorf("%w: its survival mode is %.40q", script.ErrUnsupported, s["survivalmode"])
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if s[name] != "" && !isSupported(name, s[name]) {
			return unsupportedOption(name, s[name])
		}
	}
	return nil
}

// choices has the values that are played here, for each option that names a rule.
var choices = map[string][]script.Value{
	"bagtype":         {"7-bag", "7bag"},
	"spinbonuses":     {tSpins, allMini, allMiniPlus},
	"kickset":         {"SRS+"},
	"garbageentry":    {"instant"},
	"roundmode":       {"down"},
	"combotable":      {"multiplier"},
	"garbageblocking": {"combo blocking"},
	"passthrough":     {"zero", "false"},
}

// isSupported reports whether a value is played here. An unknown option is let through: most
// only change the look, and the totals catch the rest.
func isSupported(name string, value script.Value) bool {
	switch name {
	case "are", "lineclear_are", "infinite_hold", "infinite_movement", "stock", "map", "can_undo",
		"usebombs", "garbagefavor", "garbagecapincrease":
		return !value.IsOn()
	case "garbageholesize", "messiness_change":
		return isNumber(value, 1)
	}
	if played, isChoice := choices[name]; isChoice {
		return slices.Contains(played, value)
	}
	return !strings.HasPrefix(name, "messiness_") || !value.IsOn()
}

func isNumber(value script.Value, choices ...float64) bool {
	n, ok := value.Number()
	return ok && slices.Contains(choices, n)
}

func unsupportedOption(name string, value script.Value) error {
	return fmt.Errorf("%w: its option %.40q is %.40q", script.ErrUnsupported, name, value)
}
