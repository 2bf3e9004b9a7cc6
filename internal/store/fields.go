package store

import (
	"fmt"
	"strings"

	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/player"
	"blockfall/internal/sound"
	"blockfall/internal/theme"
	"blockfall/internal/tomldoc"
	"blockfall/internal/words"
)

// field ties a key of settings.toml to a place in a Settings.
type field struct {
	key     tomldoc.Key
	allowed Allowed
	evident bool                          // the file needs no comment on what is allowed
	read    func(tomldoc.Value) (ok bool) // changes nothing unless ok
	write   func() tomldoc.Literal
}

// fieldsOf lists every setting, in the order of the file.
func fieldsOf(s *Settings) []field {
	fields := []field{
		nameField("player.name", &s.Name),
		oneOf("player.mode", &s.Mode, 0, mode.Names()),
		number("window.width", &s.Window.Width, MinWindowWidth, maxWindowSide, "px"),
		number("window.height", &s.Window.Height, MinWindowHeight, maxWindowSide, "px"),
		toggle("window.maximized", &s.Window.Maximized),
		toggle("window.fullscreen", &s.Window.Fullscreen),
		languageField("display.language", &s.Language),
		textField("display.theme", &s.Theme, Allowed{Kind: "theme"}),
		oneOf("display.palette", &s.Palette, 0, theme.PaletteNames()),
		toggle("display.patterns", &s.Patterns),
		toggle("display.reduced_motion", &s.ReducedMotion),
		toggle("display.ghost", &s.Ghost),
		toggle("display.grid", &s.Grid),
		toggle("display.vsync", &s.Vsync),
		number("sound.effects", &s.EffectsVolume, 0, sound.FullVolume, "%"),
		number("sound.music", &s.MusicVolume, 0, sound.FullVolume, "%"),
		toggle("sound.muted", &s.Muted),
	}
	fields = append(fields, handlingFields("handling", &s.Handling)...)
	fields = append(fields, oneOf("handling.kicks", &s.Kicks, fall.SRS, []string{"srs", "srs+"}))
	for id := range mode.Count {
		m, choice := id.Mode(), &s.Choices[id]
		if len(m.Variants) > 1 {
			fields = append(fields, oneOf(tomldoc.Key(m.Name+".variant"), &choice.Variant, 0, m.VariantNames()))
		}
		if m.TopLevel > 0 {
			fields = append(fields, number(tomldoc.Key(m.Name+".level"), &choice.Level, m.Rules.StartLevel, m.TopLevel, ""))
		}
	}
	// Versus is the last mode, so these join its section.
	fields = append(fields,
		number("versus.wins", &s.Choices[mode.Versus].Wins, 1, mode.MostWins, ""),
		textField("versus.program", &s.Program, Allowed{Kind: "command"}),
		number("versus.program_pace", &s.ProgramPace, 100, 5000, "ms"))
	for _, set := range bindingSets(s) {
		fields = append(fields, set.fields()...)
	}
	return append(fields, handlingFields("player2_handling", &s.SecondHandling)...)
}

func handlingFields(section tomldoc.Key, h *fall.Handling) []field {
	return []field{
		number(section+".das", &h.DAS, 0, fall.MaxDAS, "ms"),
		number(section+".arr", &h.ARR, 0, fall.MaxARR, "ms"),
		softDropField(section+".soft_drop", &h.SoftDrop),
		number(section+".drop_guard", &h.DropGuard, 0, fall.MaxDropGuard, "ms"),
	}
}

func textField(key tomldoc.Key, at *string, allowed Allowed) field {
	return newField(key, at, allowed, func(v tomldoc.Value) (string, bool) { return v.Text(), !v.IsList() }, tomldoc.String)
}

// newField makes a field from a way to parse and a way to spell its value.
func newField[T any](key tomldoc.Key, at *T, allowed Allowed, parse func(tomldoc.Value) (T, bool), spell func(T) tomldoc.Literal) field {
	return field{
		key: key, allowed: allowed,
		read: func(v tomldoc.Value) bool {
			parsed, ok := parse(v)
			if ok {
				*at = parsed
			}
			return ok
		},
		write: func() tomldoc.Literal { return spell(*at) },
	}
}

func number[T ~int](key tomldoc.Key, at *T, least, most T, unit string) field {
	return newField(key, at, Allowed{"range", fmt.Sprint(least), strings.TrimSpace(fmt.Sprint(most, " ", unit))},
		func(v tomldoc.Value) (T, bool) {
			n, ok := v.Int(unit)
			return T(n), ok && T(n) >= least && T(n) <= most
		},
		func(n T) tomldoc.Literal { return tomldoc.Int(int(n)) })
}

func toggle(key tomldoc.Key, at *bool) field {
	f := newField(key, at, oneOfNames("true", "false"), tomldoc.Value.Bool, tomldoc.Bool)
	f.evident = true
	return f
}

// oneOf is a field whose value counts through names, from first.
func oneOf[T ~int | ~uint8](key tomldoc.Key, at *T, first T, names []string) field {
	return newField(key, at, oneOfNames(names...),
		func(v tomldoc.Value) (T, bool) {
			i, ok := mode.Find(names, v.Text())
			return first + T(i), ok
		},
		func(i T) tomldoc.Literal { return tomldoc.String(names[i-first]) })
}

func languageField(key tomldoc.Key, at *words.Language) field {
	return newField(key, at, oneOfNames(words.LanguageNames()...),
		func(v tomldoc.Value) (words.Language, bool) { return words.ParseLanguage(v.Text()) },
		func(l words.Language) tomldoc.Literal { return tomldoc.String(l.String()) })
}

func nameField(key tomldoc.Key, at *player.Name) field {
	return newField(key, at, Allowed{Kind: "name", To: fmt.Sprint(player.MaxName)},
		func(v tomldoc.Value) (player.Name, bool) {
			name, ok := player.ParseName(v.Text())
			return name, ok && !v.IsList()
		},
		func(name player.Name) tomldoc.Literal { return tomldoc.String(string(name)) })
}

func softDropField(key tomldoc.Key, at *int) field {
	const instant = "instant"
	return newField(key, at, Allowed{"range", fmt.Sprint(fall.MinSoftDrop), fmt.Sprint(fall.MaxSoftDrop, ", ", instant)},
		func(v tomldoc.Value) (int, bool) {
			// Other games call it infinite, or stop at 41, as the settings screen does.
			if _, ok := mode.Find([]string{instant, "inf", "+inf", "infinite", "∞", "41"}, v.Text()); ok {
				return fall.InstantDrop, true
			}
			n, ok := v.Int("x")
			return n, ok && n >= fall.MinSoftDrop && n <= fall.MaxSoftDrop
		},
		func(n int) tomldoc.Literal {
			if n == fall.InstantDrop {
				return tomldoc.String(instant)
			}
			return tomldoc.Int(n)
		})
}
