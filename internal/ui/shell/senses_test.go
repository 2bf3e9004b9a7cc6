package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// hears runs a script, and returns the kinds of cue that it gave.
func (r *rig) hears(script string) (kinds []sound.Kind) {
	for word := range strings.FieldsSeq(script) {
		_, cues := r.do(word).Sound()
		for _, cue := range cues {
			kinds = append(kinds, cue.Kind)
		}
	}
	return kinds
}

func TestEachActionHasItsCueAndMusicStopsForAPause(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, step := range []struct {
		script string
		cues   []sound.Kind
		music  bool
	}{
		{"Right Right Right Enter", []sound.Kind{sound.Step, sound.Step, sound.Step, sound.Select}, false},
		{"500ms 500ms 500ms", []sound.Kind{sound.Beat, sound.Beat}, true},
		{"5ms Left Up C Space", []sound.Kind{sound.Move, sound.Turn, sound.Hold, sound.Drop}, true},
		{"P", []sound.Kind{sound.Back}, false},
		{"M Down", nil, false},
		{"M Down", []sound.Kind{sound.Step}, false},
	} {
		got := r.hears(step.script)
		if levels, _ := r.Sound(); !slices.Equal(got, step.cues) || levels.Asked.Hushed == step.music {
			t.Errorf("%s: got %v and %+v", step.script, got, levels)
		}
	}
	r = playing(t, mode.Classic)
	want(t, "the end is heard", slices.Contains(r.hears(strings.Repeat("Space 100ms ", 20)), sound.GameOver), true)
}

func (r *rig) music() sound.Music {
	levels, _ := r.Sound()
	return levels.Asked
}

func TestTheMusicFollowsTheScreenThePaceAndTheDanger(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("0ms")
	want(t, "in the menus", r.music(), sound.Music{})
	r.away = true
	want(t, "with no focus", r.music(), sound.Music{Hushed: true})

	r = playing(t, mode.Marathon)
	start := r.music()
	want(t, "the tune", start.Tune, sound.TuneOf(mode.Harbour))
	want(t, "calm at first", start.Pace < sound.MovingPace && !start.Danger, true)
	r.do(strings.Repeat("Space 100ms ", 5))
	want(t, "in danger half way up", r.music().Danger, false)
	r.do(strings.Repeat("Space 100ms ", 4))
	want(t, "in danger near the top", r.music().Danger, true)
	want(t, "moving, after quick play", r.music().Pace >= sound.MovingPace, true)

	r = playing(t, mode.Ultra).do("Space")
	for r.game().Stats().Time < 80*game.Second {
		r.do("900ms")
	}
	want(t, "driving, two thirds of the way to the goal", r.music().Pace >= sound.DrivingPace, true)
}

func TestEffectsChangeNoGameAndReducedMotionHasNone(t *testing.T) {
	t.Parallel()
	var games []fall.Game
	for _, still := range []bool{false, true} {
		r := playing(t, mode.Marathon)
		r.change(func(s *settings.Settings) { s.ReducedMotion = still })
		r.build("150ms", 3).do("400ms Space 1ms")
		fresh := r.picture().Len()
		want(t, fmt.Sprint("effects drawn with reduced motion ", still), fresh > r.do("200ms").picture().Len(), !still)
		games = append(games, *r.game())
	}
	want(t, "the same game", games[0] == games[1], true)
}

func TestTheLanguageChangesAtOnceEvenBehindAPause(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Zen).do("P").click("Settings").click("General").do("Down Left Left Left").shows("설정", "언어", "한국어")
	r.do("Escape").shows("일시 정지", "계속하기", "마치기").hides("Resume")
	r.reopened().shows("클래식", "설정")
	rigWith(t, r.dir, Sources{Language: words.English, System: []words.Language{words.Korean}}).do("Escape").shows("Quit")
	rigWith(t, t.TempDir(), Sources{System: []words.Language{words.Korean}}).do("Escape").shows("종료")
}

func TestAPlayersLanguageIsOfferedAndItsFaultyLineIsNamed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := &fstest.MapFile{Data: []byte("name = 'Français'\n[Menu]\nSettings = 'Réglages'\nSettingz = 'Options'\n")}
	if err := os.CopyFS(dir, fstest.MapFS{"languages/fr.toml": file}); err != nil {
		t.Fatal(err)
	}
	r := rigIn(t, dir).do("0ms").shows("languages/fr.toml", "ettingz")
	r.click("Settings").click("General").do("Down Left").shows("Français")
	r.reopened().shows("Réglages", "Journey")
}

func TestAPlayersThemeIsOfferedAndAFaultyOneIsNamed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	_ = os.Mkdir(filepath.Join(dir, "themes"), 0o750)
	for name, text := range map[string]string{"Moss.toml": "[colors]\nbackdrop = '#102010'", "wrong.toml": "[pieces]\nt = 'purple'"} {
		if err := os.WriteFile(filepath.Join(dir, "themes", name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	r := rigIn(t, dir).do("0ms").shows("themes/wrong.toml: pieces.t cannot be “purple”, and is ignored")
	r.click("Settings").click("General").do("Up Up Up Left").shows("wrong").do("Left").shows("Moss")
	want(t, "the backdrop", r.reopened().picture().Theme.Backdrop, render.Hex(0x102010))
}
