package main

import (
	"flag"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/render"
)

// "make faults" runs the long forms.
var (
	kills      = flag.Int("kills", 4, "how often to kill the game")
	monkeyTime = flag.Duration("monkey", 6*time.Second, "for how long to give it random input")
)

// contentsOf returns every file of a data folder that is not empty.
func contentsOf(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(filepath.Join(dir, path)); err == nil && !entry.IsDir() && len(data) > 0 {
			files[path] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// checkWhole fails on a report, a damaged file or a replay that does not play, and
// returns how many games are kept.
func checkWhole(t *testing.T, dir string) (games int) {
	t.Helper()
	for name, data := range contentsOf(t, dir) {
		if strings.HasPrefix(name, "crashes") || strings.Contains(name, ".damaged") {
			t.Fatalf("%s:\n%.2000s", name, data)
		}
		if filepath.Ext(name) == ".bfr" {
			if _, err := openReplay(filepath.Join(dir, name)); err != nil {
				t.Fatal(err)
			}
			games++
		}
	}
	return games
}

// resumeIfStalled goes on with a game that paused because a busy machine stalled it.
func (s session) resumeIfStalled() {
	s.t.Helper()
	if s.paused() {
		s.t.Log("the game paused")
		s.Do("key p")
		s.Await("play to go on", func() bool { return !s.paused() })
	}
}

func (s session) lose() {
	s.t.Helper()
	s.Await("GAME OVER", func() bool {
		s.Do("key --delay 40 space space space")
		s.resumeIfStalled()
		return s.over()
	})
}

func (s session) awaitNotice() {
	s.t.Helper()
	ground := render.Mix(s.theme.Backdrop, s.theme.Gold, 0.22)
	s.Await("a notice", func() bool { return s.seesEdge(ground, ground, s.Bounds().Dx(), onPage(layout.Page.HintRow)) })
}

// awaitSave drops pieces until the game has saved itself, and returns how far that got.
func (s session) awaitSave(path string) (saved time.Duration) {
	s.t.Helper()
	s.Await("a first save", func() bool {
		s.Do("key space sleep 0.1")
		s.resumeIfStalled()
		r, err := store.ReadReplay(path)
		if err == nil {
			saved = time.Duration(r.Time) * time.Millisecond
		}
		return err == nil
	})
	return saved
}

// Half the kills fall on one long game of Zen, and half among the many writes of
// short games that end.
func TestFaultKillsLoseNoMoreThanFiveSeconds(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, smallScreen)
	long, short := withSettings(t, "player.mode = 'zen'"), t.TempDir()
	dice := game.NewRand(1, 0)
	var saved, mostLost time.Duration
	games, ranks := 0, 0
	save := filepath.Join(long, "saves", "zen-standard.bfr")
	for kill := range *kills {
		span := time.Duration(dice.Below(min(2000+50**kills, 7000))) * time.Millisecond
		if kill%2 == 1 {
			w := desktop.Launch(binary(), "--data-dir", short, "--mode", "classic")
			for began := time.Now(); time.Since(began) < span; {
				w.Do("key --delay 20 space space space space Return")
			}
			if kill == 1 {
				w.Await("a first game", func() bool {
					w.Do("key space")
					return len(ranksIn(t, short)) > 0
				})
			}
			w.Kill()
			// A kill between writing a replay and removing its save leaves one game twice.
			now, ranked := checkWhole(t, short), len(ranksIn(t, short))
			if now < games-1 || ranked < ranks {
				t.Fatalf("kill %d: %d games and %d ranks, after %d and %d", kill, now, ranked, games, ranks)
			}
			games, ranks = now, ranked
			continue
		}
		s := open(t, desktop, long)
		s.awaitCard(mode.Zen)
		s.Do("key Return")
		if saved > 0 {
			s.Await("PAUSED", s.paused)
			s.Do("key p")
		}
		if kill == 0 {
			saved = s.awaitSave(save)
		}
		began := time.Now()
		for s.Do("key space"); time.Since(began) < span; {
			s.Do("key --delay 20 " + []string{"Left", "Right", "Up", "c", "space"}[dice.Below(5)])
		}
		played := saved + time.Since(began)
		s.Kill()
		checkWhole(t, long)
		before := saved
		if r, err := store.ReadReplay(save); err == nil {
			saved = time.Duration(r.Time) * time.Millisecond
		}
		mostLost = max(mostLost, played-saved)
		if saved < before || mostLost > 5*time.Second {
			t.Fatalf("kill %d: %v is saved of %v, and %v was before", kill, saved, played, before)
		}
	}
	t.Logf("%d kills: at most %v lost; %v of Zen and %d other games kept", *kills, mostLost.Round(time.Millisecond), saved, games)
}

// withOldFiles returns a data folder that any user can read.
func withOldFiles(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../internal/data/store/testdata/v1")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("version = 1\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestFaultAFolderThatTakesNoWritesIsPlayableAndStaysWhole(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		// With this limit, every write fails as it does on a full disk.
		"full": `ulimit -f 0; export MESA_SHADER_CACHE_DISABLE=true; exec "$@"`,
		// Root writes anywhere, unless it gives that power up.
		"read-only": `chmod -R a-w "$3"; [ "$(id -u)" = 0 ] && exec setpriv --bounding-set -dac_override "$@"; exec "$@"`,
	} {
		t.Run(name, func(t *testing.T) {
			desktop, dir := xdesktop.NewDesktop(t, smallScreen), withOldFiles(t)
			t.Cleanup(func() { desktop.Run("chmod", "-R", "u+w", dir) })
			before := contentsOf(t, dir)
			s := sessionOf(t, desktop.Open("sh", "-c", script, "sh", binary(), "--data-dir", dir, "--mode", "classic"))
			s.lose()
			s.awaitNotice()
			s.Do("key alt+F4")
			question := modelAt(t, screen.AskToQuit{})
			s.awaitLit("the question, since the game is not saved", question.button(question.words.Menu.Stay))
			s.Close()
			if after := contentsOf(t, dir); fmt.Sprint(after) != fmt.Sprint(before) {
				t.Errorf("got %v, want %v", after, before)
			}
		})
	}
}

func TestFaultTwoCopiesKeepBothRecords(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var copies []session
	for range 2 {
		copies = append(copies, open(t, xdesktop.NewDesktop(t, smallScreen), dir, "--mode", "classic"))
	}
	for _, s := range copies {
		s.lose()
	}
	for _, s := range copies {
		s.Close()
	}
	if games, ranks := checkWhole(t, dir), ranksIn(t, dir); games != 2 || len(ranks) != 2 {
		t.Errorf("%d games and %+v", games, ranks)
	}
}

func TestFaultThatEndsTheProgramLeavesAReportForTheNextRun(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
	s := open(t, desktop, dir)
	s.awaitListening()
	s.Signal(syscall.SIGABRT)
	open(t, desktop, dir).awaitNotice()
	if all := fmt.Sprint(contentsOf(t, filepath.Join(dir, "crashes"))); !strings.Contains(all, "SIGABRT") || strings.Contains(all, "latest.txt") {
		t.Errorf("got %.200s", all)
	}
}

// quitDialog is where the question before quitting has its parts.
type quitDialog struct {
	quit, stay area
	largeText  bool
}

// quitDialogs returns the dialog at each size of text, since random input may change that.
func quitDialogs(t *testing.T) (dialogs []quitDialog) {
	t.Helper()
	for _, largeText := range []bool{false, true} {
		m := modelAt(t, screen.AskToQuit{})
		if largeText {
			m.chosen.TextSize = settings.LargeText
		}
		dialogs = append(dialogs, quitDialog{m.button(m.words.Menu.Quit), m.button(m.words.Menu.Stay), largeText})
	}
	return dialogs
}

// isIn looks for two buttons on a panel, in any theme.
func (d quitDialog) isIn(p xdesktop.Picture) bool {
	quit, stay := d.quit(p.Size), d.stay(p.Size)
	at := func(x int) render.Color { return p.At(image.Pt(x, middleOf(quit).Y)) }
	half := (stay.Min.X - quit.Max.X) / 2
	panel := at(quit.Max.X + half)
	hasMargins := at(quit.Min.X-half) == panel && at(stay.Max.X+half) == panel
	hasButtons := at(quit.Min.X+half) != panel && at(stay.Max.X-half) != panel
	return hasMargins && hasButtons
}

// quitsAt reports whether a click could choose Quit. One on Enter's hint is as good as the key.
func (d quitDialog) quitsAt(at, window image.Point) bool {
	page := layout.PageFor(window, d.largeText)
	return at.In(d.quit(window).Inset(-layout.Hair)) || at.In(page.View.ToPixels(page.Hints()).Inset(-layout.Hair))
}

// mayBeOnQuit looks for one of the dialogs. It first lets the picture catch up.
func (s session) mayBeOnQuit(dialogs []quitDialog) bool {
	time.Sleep(200 * time.Millisecond)
	p := s.Look()
	return p.Size == (image.Point{}) || slices.ContainsFunc(dialogs, func(d quitDialog) bool { return d.isIn(p) })
}

// mash does one random thing, but never chooses Quit.
func (s session) mash(dice *game.Rand, dialogs []quitDialog) {
	s.t.Helper()
	keys := strings.Fields(`Left Right Up Down Left Right Up Down Up Down space space space space space Escape Tab z c a p r u y h g e t n v b m
		1 2 5 F1 BackSpace Next ctrl+c ctrl+v`)
	n := dice.Below(200)
	switch {
	case n < 130:
		command := "key --delay 12"
		for range 1 + dice.Below(5) {
			command += " " + keys[dice.Below(len(keys))]
		}
		s.Do(command)
	case n < 160:
		if s.mayBeOnQuit(dialogs) {
			s.Do("key Escape")
		} else {
			s.Do("key Return")
		}
	case n < 197:
		window := s.Bounds().Size()
		at := image.Pt(dice.Below(window.X), dice.Below(window.Y))
		risky := slices.ContainsFunc(dialogs, func(d quitDialog) bool { return d.quitsAt(at, window) })
		if !risky || !s.mayBeOnQuit(dialogs) {
			s.Point(at)
			s.Do("click 1")
		}
	case n < 199:
		s.Do(fmt.Sprintf("windowsize %s %d %d sleep 0.3", s.ID, 320+dice.Below(900), 240+dice.Below(500)))
	default:
		s.Do("key F11 sleep 0.4")
	}
}

func TestFaultRandomInputCrashesNothing(t *testing.T) {
	t.Parallel()
	desktop, dir := xdesktop.NewDesktop(t, laptopScreen), t.TempDir()
	dice := game.NewRand(1, 0)
	desktop.StartAudio()
	s := open(t, desktop, dir)
	s.awaitSize(firstSize)
	dialogs := quitDialogs(t)
	var memory []float64
	for began := time.Now(); time.Since(began) < *monkeyTime; {
		s.mash(&dice, dialogs)
		now, _ := s.Memory()
		memory = append(memory, now)
	}
	s.Signal(syscall.SIGTERM)
	var medians []float64
	for part := range slices.Chunk(memory, (len(memory)+5)/6) {
		slices.Sort(part)
		medians = append(medians, part[len(part)/2])
	}
	t.Logf("%d steps, %d games; median MiB by sixths: %.0f", len(memory), checkWhole(t, dir), medians)
}
