package screen

import (
	"cmp"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/sound"
	"blockfall/internal/store"
	"blockfall/internal/theme"
	"blockfall/internal/versus"
	"blockfall/internal/words"
)

// setting is one row of a page, seen as a whole number in a range.
type setting struct {
	text        words.Topic
	least, most int
	get         func(*store.Settings) int
	set         func(*store.Settings, int)
	spell       func(int) (value, aside string)
	isChoice    bool // it steps through names; a number has a slider and can be typed
	stride      int  // of an arrow key, if more than one
}

func choice[T ~int | ~uint8](text words.Topic, first T, names []string, at func(*store.Settings) *T) setting {
	return setting{text, 0, len(names) - 1,
		func(s *store.Settings) int { return int(*at(s) - first) },
		func(s *store.Settings, n int) { *at(s) = first + T(n) },
		func(n int) (string, string) { return names[n], "" }, true, 1}
}

func toggle(text words.Topic, w *words.Words, at func(*store.Settings) *bool) setting {
	return setting{text, 0, 1,
		func(s *store.Settings) int { return map[bool]int{true: 1}[*at(s)] },
		func(s *store.Settings, n int) { *at(s) = n == 1 },
		func(n int) (string, string) { return []string{w.Settings.Off, w.Settings.On}[n], "" }, true, 1}
}

func handlingSettings(p *optionsPage) []setting {
	t := &p.words.Settings
	handling := func(s *store.Settings) *fall.Handling {
		return [...]*fall.Handling{&s.Handling, &s.SecondHandling}[p.side]
	}
	timing := func(text words.Topic, most game.Millis, at func(*fall.Handling) *game.Millis) setting {
		return setting{text, 0, int(most),
			func(s *store.Settings) int { return int(*at(handling(s))) },
			func(s *store.Settings, n int) { *at(handling(s)) = game.Millis(n) },
			func(n int) (string, string) {
				return fmt.Sprintf(t.Millis, n), fmt.Sprintf(t.Frames, words.Ratio(n*60, int(game.Second), 1))
			}, false, 1}
	}
	return []setting{
		timing(t.DAS, fall.MaxDAS, func(h *fall.Handling) *game.Millis { return &h.DAS }),
		timing(t.ARR, fall.MaxARR, func(h *fall.Handling) *game.Millis { return &h.ARR }),
		softDropSetting(p.words, handling),
		timing(t.DropGuard, fall.MaxDropGuard, func(h *fall.Handling) *game.Millis { return &h.DropGuard }),
		choice(t.Whose, 0, []string{p.words.Versus.You, fmt.Sprintf(p.words.Versus.Player, 2)}, func(*store.Settings) *versus.Side { return &p.side }),
		choice(t.Kicks, fall.SRS, []string{"SRS", "SRS+"}, func(s *store.Settings) *fall.Kicks { return &s.Kicks }),
	}
}

func displaySettings(p *optionsPage) []setting {
	w, t := p.words, &p.words.Settings
	// A test parses this board.
	p.sample, _ = game.ParseGrid(everyColour)
	themes, languages := p.store.ThemeNames(), words.Languages()
	return []setting{
		named(t.Language, languages, w.Languages, func(s *store.Settings) *words.Language { return &s.Language }),
		named(t.Theme, themes, w.Themes, func(s *store.Settings) *string { return &s.Theme }),
		choice(t.Palette, 0, t.Palettes[:], func(s *store.Settings) *theme.Palette { return &s.Palette }),
		toggle(t.Patterns, w, func(s *store.Settings) *bool { return &s.Patterns }),
		toggle(t.ReducedMotion, w, func(s *store.Settings) *bool { return &s.ReducedMotion }),
		toggle(t.Ghost, w, func(s *store.Settings) *bool { return &s.Ghost }),
		toggle(t.Grid, w, func(s *store.Settings) *bool { return &s.Grid }),
		toggle(t.Vsync, w, func(s *store.Settings) *bool { return &s.Vsync }),
	}
}

const everyColour = "J.......OO JJJ.SS..OO ZZ.SSTTT.L .ZZ...TLLL IIIIXXXXX."

// named is a choice among values that the catalogue may have a title for.
func named[T ~string](text words.Topic, values []T, titles map[string]string, at func(*store.Settings) *T) setting {
	return setting{text, 0, len(values) - 1,
		func(s *store.Settings) int { return max(slices.Index(values, *at(s)), 0) },
		func(s *store.Settings, n int) { *at(s) = values[n] },
		func(n int) (string, string) { return cmp.Or(titles[fmt.Sprint(values[n])], string(values[n])), "" }, true, 1}
}

func soundSettings(p *optionsPage) []setting {
	t := &p.words.Settings
	volume := func(text words.Topic, at func(*store.Settings) *int) setting {
		return setting{text, 0, sound.FullVolume,
			func(s *store.Settings) int { return *at(s) },
			func(s *store.Settings, n int) { *at(s) = n },
			func(n int) (string, string) { return words.Digits{}.Percent(n, sound.FullVolume).String(), "" }, false, 5}
	}
	return []setting{
		volume(t.EffectsVolume, func(s *store.Settings) *int { return &s.EffectsVolume }),
		volume(t.MusicVolume, func(s *store.Settings) *int { return &s.MusicVolume }),
		toggle(t.Muted, p.words, func(s *store.Settings) *bool { return &s.Muted }),
	}
}

// softDropSetting puts instant one step past the fastest factor.
func softDropSetting(w *words.Words, of func(*store.Settings) *fall.Handling) setting {
	const instant = fall.MaxSoftDrop + 1
	t := &w.Settings
	return setting{t.SoftDrop, fall.MinSoftDrop, instant,
		func(s *store.Settings) int {
			if of(s).SoftDrop == fall.InstantDrop {
				return instant
			}
			return of(s).SoftDrop
		},
		func(s *store.Settings, n int) {
			if of(s).SoftDrop = n; n == instant {
				of(s).SoftDrop = fall.InstantDrop
			}
		},
		func(n int) (string, string) {
			if n == instant {
				return t.Instant, ""
			}
			return fmt.Sprintf(t.Times, n), fmt.Sprintf(t.RowTime, int(game.Second)/max(n, 1))
		}, false, 1}
}
