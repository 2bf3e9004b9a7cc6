package screen

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/store"
	"blockfall/internal/words"
)

// setting is one row of the game page, seen as a whole number in a range.
type setting struct {
	text        words.Topic
	least, most int
	get         func(*store.Settings) int
	set         func(*store.Settings, int)
	spell       func(int) (value, aside string)
}

// isSwitch tells a choice of two from a number, which has a slider and can be typed.
func (s setting) isSwitch() bool { return s.most-s.least == 1 }

func gameSettings(w *words.Words) []setting {
	t := &w.Settings
	timing := func(text words.Topic, most game.Millis, at func(*store.Settings) *game.Millis) setting {
		return setting{text, 0, int(most),
			func(s *store.Settings) int { return int(*at(s)) },
			func(s *store.Settings, n int) { *at(s) = game.Millis(n) },
			func(n int) (string, string) {
				return fmt.Sprintf(t.Millis, n), fmt.Sprintf(t.Frames, words.Ratio(n*60, int(game.Second), 1))
			}}
	}
	toggle := func(text words.Topic, at func(*store.Settings) *bool) setting {
		return setting{text, 0, 1,
			func(s *store.Settings) int { return map[bool]int{true: 1}[*at(s)] },
			func(s *store.Settings, n int) { *at(s) = n == 1 },
			func(n int) (string, string) { return []string{t.Off, t.On}[n], "" }}
	}
	return []setting{
		timing(t.DAS, fall.MaxDAS, func(s *store.Settings) *game.Millis { return &s.Handling.DAS }),
		timing(t.ARR, fall.MaxARR, func(s *store.Settings) *game.Millis { return &s.Handling.ARR }),
		softDropSetting(w),
		timing(t.DropGuard, fall.MaxDropGuard, func(s *store.Settings) *game.Millis { return &s.Handling.DropGuard }),
		{t.Kicks, int(fall.SRS), int(fall.SRSPlus),
			func(s *store.Settings) int { return int(s.Kicks) },
			func(s *store.Settings, n int) { s.Kicks = fall.Kicks(n) },
			func(n int) (string, string) { return [...]string{fall.SRS: "SRS", fall.SRSPlus: "SRS+"}[n], "" }},
		toggle(t.Ghost, func(s *store.Settings) *bool { return &s.Ghost }),
		toggle(t.Grid, func(s *store.Settings) *bool { return &s.Grid }),
		toggle(t.Vsync, func(s *store.Settings) *bool { return &s.Vsync }),
	}
}

// softDropSetting puts instant one step past the fastest factor.
func softDropSetting(w *words.Words) setting {
	const instant = fall.MaxSoftDrop + 1
	t := &w.Settings
	return setting{t.SoftDrop, fall.MinSoftDrop, instant,
		func(s *store.Settings) int {
			if s.Handling.SoftDrop == fall.InstantDrop {
				return instant
			}
			return s.Handling.SoftDrop
		},
		func(s *store.Settings, n int) {
			if s.Handling.SoftDrop = n; n == instant {
				s.Handling.SoftDrop = fall.InstantDrop
			}
		},
		func(n int) (string, string) {
			if n == instant {
				return t.Instant, ""
			}
			return fmt.Sprintf(t.Times, n), fmt.Sprintf(t.RowTime, int(game.Second)/max(n, 1))
		}}
}
