// Package settings declares each setting once: its key, its default, its range and
// its page. The file and the settings screen both follow from that list.
package settings

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/words"
)

// Settings is everything that the game remembers of the player's wishes.
type Settings struct {
	mode.Preferences
	Window Window

	Language words.Language
	Theme    string
	TextSize TextSize
	// Skin and Place are rewards of the Journey, counted from 1. At 0, cells are plain and each mode has its own place.
	Skin, Place             int
	Palette                 theme.Palette
	Patterns, ReducedMotion bool
	Ghost, Grid, Vsync      bool

	EffectsVolume, MusicVolume int
	Muted                      bool

	Bindings      input.Bindings
	Mouse, Rumble bool

	// ClipNames lets clips show the players' names.
	ClipNames bool

	// For races.
	BestRun, RestartOnFault bool

	// For Versus.
	Seats       [input.Seats]input.Bindings
	Program     string      // the command of another bot
	ProgramPace game.Millis // for a piece
}

// TextSize is how large the player wants text.
type TextSize uint8

// The sizes of text.
const (
	NormalText TextSize = iota
	LargeText
)

// Window is the window as the player left it, in unscaled pixels.
type Window struct {
	Width, Height         int
	Maximized, Fullscreen bool
}

// The limits of a window's size.
const (
	MinWindowWidth  = 320
	MinWindowHeight = 240
	maxWindowSide   = 16384
)

// offers is the choices that depend on the player's files.
type offers struct {
	themes    []string
	languages []words.Language
}

// declare lists every setting, tied to its place in s. The file and each page follow this order.
func (s *Settings) declare(on offers) []Setting {
	all := []Setting{
		playerName("player.name", &s.Name),
		lastPlayed("player.mode", &s.Preferences),

		number("window.width", &s.Window.Width, 1280, span{MinWindowWidth, maxWindowSide}, pixels),
		number("window.height", &s.Window.Height, 720, span{MinWindowHeight, maxWindowSide}, pixels),
		toggle("window.maximized", &s.Window.Maximized, false),
		toggle("window.fullscreen", &s.Window.Fullscreen, false).on(GeneralPage).last(),

		language(languageKey, &s.Language, on.languages).on(GeneralPage),
		oneOf("display.text_size", &s.TextSize, NormalText, []string{"normal", "large"}).on(GeneralPage).last(),
		themeName(themeKey, &s.Theme, on.themes).on(GeneralPage).last(),
		oneOf("display.palette", &s.Palette, 0, theme.PaletteNames()).on(DisplayPage),
		oneOf("display.skin", &s.Skin, 0, append([]string{"plain"}, theme.SkinNames()...)),
		oneOf("display.place", &s.Place, 0, placeNames()),
		toggle("display.patterns", &s.Patterns, false).on(DisplayPage),
		toggle("display.reduced_motion", &s.ReducedMotion, false).on(DisplayPage),
		toggle("display.best_run", &s.BestRun, true).on(DisplayPage),
		toggle("display.ghost", &s.Ghost, true).on(DisplayPage),
		toggle("display.grid", &s.Grid, true).on(DisplayPage),
		toggle(vsyncKey, &s.Vsync, true).on(DisplayPage),

		number("sound.effects", &s.EffectsVolume, sound.UsualEffects, span{0, sound.FullVolume}, percent).on(GeneralPage),
		number("sound.music", &s.MusicVolume, sound.UsualMusic, span{0, sound.FullVolume}, percent).on(GeneralPage),
		toggle("sound.muted", &s.Muted, false).on(GeneralPage),

		toggle("clips.names", &s.ClipNames, true),
	}
	all = append(all, s.declareHandling(0, "handling")...)
	all = append(all, oneOf("handling.kicks", &s.Kicks, fall.SRS, []string{"srs", "srs+"}).on(HandlingPage))
	all = append(all, onPage(ExtrasPage, toggle("controls.mouse", &s.Mouse, true), toggle("controls.rumble", &s.Rumble, true))...)
	for id := range mode.Count {
		all = append(all, modeOptions(id, &s.Choices[id])...)
		// A section can stand only once in a file.
		if id.Default().Sprints {
			all = append(all, toggle("sprint.restart_on_fault", &s.RestartOnFault, false).on(ExtrasPage))
		}
		if id.Default().Kind == mode.MatchKind {
			all = append(all,
				command("versus.program", &s.Program),
				number("versus.program_pace", &s.ProgramPace, 500, span{100, 5000}, millis))
		}
	}
	for _, set := range s.bindingSets() {
		all = append(all, set.declare()...)
	}
	return append(all, s.declareHandling(1, "player2_handling")...)
}

// declareHandling lists the settings that each of two players has for themselves.
func (s *Settings) declareHandling(seat int, section tomldoc.Key) []Setting {
	h, usual := &s.Handling[seat], fall.DefaultHandling()
	all := []Setting{
		number(section+".das", &h.DAS, usual.DAS, span{0, int(fall.MaxDAS)}, millis),
		number(section+".arr", &h.ARR, usual.ARR, span{0, int(fall.MaxARR)}, millis),
		softDrop(section+".soft_drop", &h.SoftDrop, usual.SoftDrop),
		number(section+".drop_guard", &h.DropGuard, usual.DropGuard, span{0, int(fall.MaxDropGuard)}, millis),
	}
	all = append(onPage(HandlingPage, all...), onPage(ExtrasPage,
		number(section+".das_cut", &h.DASCut, usual.DASCut, span{0, int(fall.MaxDASCut)}, millis),
		inverse(section+".early_turn", &h.NoEarlyTurn),
		inverse(section+".early_hold", &h.NoEarlyHold),
		inverse(section+".das_cancel", &h.NoDASCancel),
		toggle(section+".soft_drop_first", &h.SoftDropFirst, false))...)
	for i := range all {
		all[i].Player = seat + 1
	}
	return all
}

// Defaults returns the settings of a new player.
func Defaults() Settings {
	var s Settings
	for id := range mode.Count {
		s.Choices[id] = id.Default()
	}
	for _, setting := range s.declare(offers{}) {
		setting.restore()
	}
	return s
}

func placeNames() []string {
	names := []string{"own"}
	for p := range mode.PlaceCount {
		names = append(names, p.Name())
	}
	return names
}

// QuickHandling suits someone who has played such games before.
func QuickHandling() fall.Handling {
	return fall.Handling{DAS: 125, ARR: 16, SoftDrop: 30, DropGuard: 100}
}
