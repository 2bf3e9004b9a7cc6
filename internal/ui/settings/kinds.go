package settings

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/words"
)

// declared makes a setting from a default, a way to parse its value and a way to spell it.
func declared[T any](key tomldoc.Key, at *T, usual T, parse func(tomldoc.Value) (T, bool), spell func(T) tomldoc.Literal) Setting {
	return Setting{
		key: key,
		read: func(v tomldoc.Value) bool {
			parsed, ok := parse(v)
			if ok {
				*at = parsed
			}
			return ok
		},
		write:   func() tomldoc.Literal { return spell(*at) },
		restore: func() { *at = usual },
	}
}

// span is the range of a number.
type span struct{ least, most int }

// unit is what a number counts, as the file may spell it after the number.
type unit string

const (
	pixels  unit = "px"
	percent unit = "%"
	millis  unit = "ms"
)

func (u unit) spell(n int, w *words.Words) (value, aside string) {
	if u == millis {
		frames := words.Ratio(n*60, int(game.Second), 1)
		return fmt.Sprintf(w.Settings.Millis, n), fmt.Sprintf(w.Settings.Frames, frames)
	}
	return fmt.Sprint(n, string(u)), ""
}

// FromFrames returns a number of frames, at 60 a second, in milliseconds.
func FromFrames(frames float64) int { return int(math.Round(frames * float64(game.Second) / 60)) }

// parse reads a number of the unit. A time may also be in frames, so a bare fraction that could be either is refused.
func (u unit) parse(v tomldoc.Value, within span) (int, bool) {
	if count, ok := v.Number(""); u == "" {
		return int(count), ok && count == math.Trunc(count)
	}
	if u != millis {
		return v.Int(string(u))
	}
	if bare, isBare := v.Number(""); isBare {
		return int(math.Round(bare)), bare == math.Trunc(bare) || FromFrames(bare) > within.most
	}
	for _, name := range []string{"frames", "frame", "f"} {
		if frames, ok := v.Number(name); ok {
			return FromFrames(frames), true
		}
	}
	return v.Int(string(millis))
}

func number[T ~int](key tomldoc.Key, at *T, usual T, within span, u unit) Setting {
	parse := func(v tomldoc.Value) (T, bool) {
		n, ok := u.parse(v, within)
		return T(n), ok && n >= within.least && n <= within.most
	}
	s := declared(key, at, usual, parse, func(n T) tomldoc.Literal { return tomldoc.Int(int(n)) })
	s.allowed = notice.Allowed{Kind: "range", From: fmt.Sprint(within.least), To: strings.TrimSpace(fmt.Sprint(within.most, " ", u))}
	s.Row = Row{
		Least: within.least, Most: within.most, Stride: 1, Spell: u.spell,
		Get: func() int { return int(*at) },
		Set: func(n int) { *at = T(n) },
	}
	switch u {
	case percent:
		s.Stride = 5
	case millis:
		s.IsTime, s.allowed.Kind = true, "time"
	default:
	}
	return s
}

// among returns a row that steps through values. The catalogue may have a title for each name.
func among[T comparable](key tomldoc.Key, at *T, values []T, names []string) Row {
	return Row{
		Most: len(values) - 1,
		Get:  func() int { return max(slices.Index(values, *at), 0) },
		Set:  func(n int) { *at = values[n] },
		Spell: func(n int, w *words.Words) (string, string) {
			return cmp.Or(textOf(key, w).Values[names[n]], names[n]), ""
		},
	}
}

func toggle(key tomldoc.Key, at *bool, usual bool) Setting { return onWhen(key, at, true, usual) }

// inverse is a toggle for a field that says "no". It is usually on.
func inverse(key tomldoc.Key, at *bool) Setting { return onWhen(key, at, false, false) }

// onWhen is a switch that counts as on while its field has a given value.
func onWhen(key tomldoc.Key, at *bool, on, usual bool) Setting {
	parse := func(v tomldoc.Value) (bool, bool) {
		switchedOn, ok := v.Bool()
		return switchedOn == on, ok
	}
	s := declared(key, at, usual, parse, func(field bool) tomldoc.Literal { return tomldoc.Bool(field == on) })
	s.allowed = notice.OneOf("true", "false")
	s.evident = true
	s.Row = among(key, at, []bool{!on, on}, nil)
	s.Spell = func(n int, w *words.Words) (string, string) { return []string{w.Settings.Off, w.Settings.On}[n], "" }
	return s
}

// oneOf is a setting whose value counts through names. The first is the default.
func oneOf[T ~int | ~uint8](key tomldoc.Key, at *T, first T, names []string) Setting {
	return oneOfOr(key, at, first, first, names)
}

// oneOfOr is oneOf with any default.
func oneOfOr[T ~int | ~uint8](key tomldoc.Key, at *T, usual, first T, names []string) Setting {
	var values []T
	for i := range names {
		values = append(values, first+T(i))
	}
	parse := func(v tomldoc.Value) (T, bool) {
		i := indexOf(names, v.Text())
		return first + T(i), i >= 0
	}
	s := declared(key, at, usual, parse, func(value T) tomldoc.Literal { return tomldoc.String(names[value-first]) })
	s.allowed = notice.OneOf(names...)
	s.Row = among(key, at, values, names)
	return s
}

// indexOf finds a name in any letter case.
func indexOf(names []string, name string) int {
	return slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

func plainText(v tomldoc.Value) (string, bool) { return v.Text(), !v.IsList() }

var pathInQuotes = regexp.MustCompile(`^"((?:[^"\\]|\\.)*\\[befnrtx].*)"$`)

// commandText takes a Windows path as it is typed: the \b and \t of "D:\bots\tbp.exe" are no escapes.
func commandText(v tomldoc.Value) (string, bool) {
	m := pathInQuotes.FindStringSubmatch(string(v.Typed))
	if m == nil {
		return plainText(v)
	}
	return strings.TrimSpace(strings.ReplaceAll(m[1], `\"`, `"`)), true
}

func command(key tomldoc.Key, at *string) Setting {
	s := declared(key, at, "", commandText, tomldoc.String)
	s.allowed = notice.Allowed{Kind: "command"}
	return s
}

// themeName takes any name, so that a theme which is missing for now stays chosen.
func themeName(key tomldoc.Key, at *string, themes []string) Setting {
	s := declared(key, at, theme.BuiltIn()[0].Name, plainText, tomldoc.String)
	s.allowed = notice.Allowed{Kind: "theme"}
	s.Row = among(key, at, themes, themes)
	return s
}

// language takes any, so that one whose file is missing for now stays chosen. It is never reset,
// which could leave the player in one that they cannot read.
func language(key tomldoc.Key, at *words.Language, languages []words.Language) Setting {
	parse := func(v tomldoc.Value) (words.Language, bool) { return words.ParseLanguage(v.Text()) }
	s := declared(key, at, words.System, parse, func(l words.Language) tomldoc.Literal { return tomldoc.String(l.String()) })
	s.allowed = oneLanguage(words.BuiltIn())
	s.Row = among(key, at, orSystem(languages), words.Names(orSystem(languages)))
	s.permanent = true
	return s
}

func playerName(key tomldoc.Key, at *playername.Name) Setting {
	parse := func(v tomldoc.Value) (playername.Name, bool) {
		name, ok := playername.ParseName(v.Text())
		return name, ok && !v.IsList()
	}
	s := declared(key, at, playername.DefaultName, parse, func(name playername.Name) tomldoc.Literal { return tomldoc.String(string(name)) })
	s.allowed = notice.Allowed{Kind: "name", To: fmt.Sprint(playername.MaxName)}
	return s
}

// softDrop is a factor, or instant. The slider puts that one step past the fastest factor.
func softDrop(key tomldoc.Key, at *int, usual int) Setting {
	const instant, instantStep = "instant", fall.MaxSoftDrop + 1
	parse := func(v tomldoc.Value) (int, bool) {
		// Other games call it infinite.
		if indexOf([]string{instant, "inf", "+inf", "infinite", "∞", fmt.Sprint(instantStep)}, v.Text()) >= 0 {
			return fall.InstantDrop, true
		}
		n, ok := v.Int("x")
		return n, ok && n >= fall.MinSoftDrop && n <= fall.MaxSoftDrop
	}
	s := declared(key, at, usual, parse, func(n int) tomldoc.Literal {
		if n == fall.InstantDrop {
			return tomldoc.String(instant)
		}
		return tomldoc.Int(n)
	})
	s.allowed = notice.Allowed{Kind: "range", From: fmt.Sprint(fall.MinSoftDrop), To: fmt.Sprint(fall.MaxSoftDrop, ", ", instant)}
	s.Row = Row{Least: fall.MinSoftDrop, Most: instantStep, Stride: 1}
	s.Get = func() int {
		if *at == fall.InstantDrop {
			return instantStep
		}
		return *at
	}
	s.Set = func(n int) {
		*at = n
		if n == instantStep {
			*at = fall.InstantDrop
		}
	}
	s.Spell = func(n int, w *words.Words) (string, string) {
		if n == instantStep {
			return w.Settings.Instant, ""
		}
		return fmt.Sprintf(w.Settings.Times, n), fmt.Sprintf(w.Settings.RowTime, int(game.Second)/n)
	}
	return s
}
