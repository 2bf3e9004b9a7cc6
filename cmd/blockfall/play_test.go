package main

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
)

var playedPieces = flag.Int("pieces", 70, "how many pieces BenchmarkPlay places")

// BenchmarkPlay plays by real keys, fullscreen at 1920×1080, with sound and every effect.
func BenchmarkPlay(b *testing.B) {
	const seed = 7
	handling := fall.DefaultHandling()
	match := versus.New(mode.Versus.Default().MatchSetup(seed, [versus.Sides]fall.Handling{handling, handling}, fall.SRS))
	for _, way := range []struct{ suffix, variable string }{{"", withoutOpenGL}, {"-OpenGL", throughOpenGL}} {
		b.Run("Sprint"+way.suffix, func(b *testing.B) {
			measurePlay(b, way.variable, fall.New(mode.Sprint.Default().Setup(seed, handling, fall.SRS)), "--mode", "sprint", "--seed", fmt.Sprint(seed))
		})
		b.Run("Versus"+way.suffix, func(b *testing.B) {
			measurePlay(b, way.variable, *match.Game(0), "--mode", "versus", "--variant", "4", "--seed", fmt.Sprint(seed))
		})
	}
}

// measurePlay presses the stacker's keys for a game's first pieces. It does not look at the screen, since that would slow the game.
func measurePlay(b *testing.B, variable string, g fall.Game, args ...string) {
	b.Helper()
	const countdown = 3 * time.Second
	var taps []fall.Button
	for range *playedPieces {
		plan := stacker.Plan(g)
		stacker.Tap(&g, nil, plan...)
		taps = append(taps, plan...)
	}
	d, dir := xdesktop.NewDesktop(b, "1920x1080"), b.TempDir()
	d.Setenv(variable)
	d.StartAudio()
	w := d.Open(binary(), append(args, "--fullscreen", "--data-dir", dir)...)
	time.Sleep(countdown)

	var cpu float64
	workBefore := w.Work()
	gaps := w.TimePictures(func() { cpu = w.CPUWhile(func() { tapAll(d, taps) }) })
	work := w.Work() - workBefore
	_, peak := w.Memory()
	w.Signal(syscall.SIGTERM)
	lines := savedLines(b, dir)
	if lines < g.Stats().Lines*3/4 {
		b.Fatalf("the keys cleared %d lines, and should clear %d", lines, g.Stats().Lines)
	}
	slices.Sort(gaps)
	b.ReportMetric(float64(lines), "lines")
	b.ReportMetric(milliseconds(gaps, 50), "ms-frame-median")
	b.ReportMetric(milliseconds(gaps, 99), "ms-frame-p99")
	b.ReportMetric(1000*work.Seconds()/float64(len(gaps)), "ms-cpu-a-frame")
	b.ReportMetric(cpu, "%cpu")
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(0, "ns/op")
}

// tapAll presses eight keys a second, which places about two pieces.
func tapAll(d *xdesktop.Desktop, taps []fall.Button) {
	codes := defaultKeys()
	for _, button := range taps {
		d.Key(codes[button], true)
		time.Sleep(25 * time.Millisecond)
		d.Key(codes[button], false)
		time.Sleep(100 * time.Millisecond)
	}
}

// savedLines returns the lines of the one game in a data folder.
func savedLines(b *testing.B, dir string) int {
	b.Helper()
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*.bfr"))
	if len(files) != 1 {
		b.Fatalf("want one game, got %v", files)
	}
	r, err := store.ReadReplay(files[0])
	if err != nil {
		b.Fatal(err)
	}
	return r.Lines
}
