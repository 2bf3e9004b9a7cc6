package main

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/xdesktop"
)

// contender is a game to measure from outside, on feelScreen.
type contender struct {
	name, program string
	args, env     []string
	withoutMusic  []string        // the arguments for that, if it has music in its menu
	playfield     image.Rectangle // only this is watched, since a clock would pass for a move
	start, pause  string          // for xdotool
}

// ltrisStart turns smooth falling off, which would pass for a move, and starts a classic game.
const ltrisStart = `mousemove 480 488 sleep 0.2 click 1 sleep 0.3 mousemove 480 471 sleep 0.2 click 1 sleep 0.3
	mousemove 480 573 sleep 0.2 click 1 sleep 0.3 mousemove 480 437 sleep 0.2 click 1 sleep 0.3
	mousemove 480 497 sleep 0.2 click 1 sleep 0.3 mousemove 480 396 sleep 0.2 click 1 sleep 2`

const feelScreen = "1280x800"

// classicWell returns where on the screen a new player has the well of Classic.
func classicWell(b *testing.B) image.Rectangle {
	b.Helper()
	w := xdesktop.NewDesktop(b, feelScreen).Open(binary(), "--data-dir", b.TempDir())
	defer w.Close()
	time.Sleep(time.Second)
	window := w.Bounds()
	return wellOf(new(fall.New(seventh(mode.Classic))))(window.Size()).Add(window.Min)
}

// BenchmarkFeel measures Blockfall and two of Debian's games by one method. Vsync is off for all, but for the run that says otherwise.
func BenchmarkFeel(b *testing.B) {
	noVsync := []string{"vblank_mode=0", "CLUTTER_VBLANK=none"}
	well := classicWell(b)
	blockfallWith := func(name, settings string, env ...string) contender {
		settings += "\nplayer.mode = 'classic'"
		return contender{
			name: name, program: binary(), env: env, args: []string{"--data-dir", withSettings(b, settings)},
			withoutMusic: []string{"--data-dir", withSettings(b, settings+"\nsound.music = 0")},
			playfield:    well, start: "key Return sleep 0.5", pause: "key p",
		}
	}
	var yardstick feel
	for i, c := range []contender{
		{
			name: "Quadrapassel", program: "/usr/games/quadrapassel", env: noVsync, playfield: image.Rect(406, 158, 676, 698),
			start: "mousemove 835 630 sleep 0.3 click 1 mousemove 1270 790 sleep 1.5", pause: "key Pause",
		},
		blockfallWith("Blockfall", "display.vsync = false", noVsync...),
		blockfallWith("Blockfall-OpenGL", "display.vsync = false", append(noVsync, throughOpenGL)...),
		blockfallWith("Blockfall-vsync", "display.vsync = true"),
		{name: "LTris", program: "/usr/games/ltris", env: noVsync, playfield: image.Rect(390, 170, 590, 570), start: ltrisStart, pause: "key p"},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := xdesktop.NewDesktop(b, feelScreen)
			home := b.TempDir()
			d.StartAudio()
			d.Setenv("HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home,
				"GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:")
			d.Setenv(c.env...)
			got := c.measure(b, d)
			if i == 0 {
				yardstick = got
			} else if yardstick != (feel{}) {
				b.ReportMetric(got.keyMillis/yardstick.keyMillis, "x-Quadrapassel-key")
				b.ReportMetric(got.peakMiB/yardstick.peakMiB, "x-Quadrapassel-memory")
			}
		})
	}
}

// feel is the figures that are held against Quadrapassel's.
type feel struct{ keyMillis, peakMiB float64 }

func (c contender) measure(b *testing.B, d *xdesktop.Desktop) feel {
	b.Helper()
	const starts, presses, period = 11, 40, 5 * time.Second
	var w *xdesktop.Window
	var firsts, lags []time.Duration
	// The first start fills caches, for each game alike, and is not counted.
	for start := range 1 + starts {
		if w != nil {
			w.Kill()
			time.Sleep(time.Second)
		}
		took, shown := d.TimeChange(c.playfield, 30*time.Second, func() { w = d.Launch(c.program, c.args...) })
		if !shown {
			b.Fatal("no picture")
		} else if start > 0 {
			firsts = append(firsts, took)
		}
		time.Sleep(time.Second)
	}
	time.Sleep(2 * time.Second)
	b.ReportMetric(w.CPU(period), "%cpu-menu")
	w.Do(c.start)
	for i := range presses {
		key := []xdesktop.KeyCode{xdesktop.KeyLeft, xdesktop.KeyRight}[i%2]
		// An uneven wait keeps the presses from locking onto a game's frame rate.
		time.Sleep(60*time.Millisecond + rand.N(40*time.Millisecond))
		if lag, shown := d.TimeChange(c.playfield, 150*time.Millisecond, func() { d.Key(key, true) }); shown {
			lags = append(lags, lag)
		}
		d.Key(key, false)
	}
	if len(lags) < presses*3/4 {
		b.Fatalf("only %d of %d keys showed", len(lags), presses)
	}
	b.ReportMetric(w.CPU(period), "%cpu-play")
	w.Do(c.pause + " sleep 2")
	b.ReportMetric(w.CPU(period), "%cpu-paused")
	_, peak := w.Memory()
	slices.Sort(firsts)
	slices.Sort(lags)
	b.ReportMetric(milliseconds(firsts, 50), "ms-first-picture")
	b.ReportMetric(milliseconds(lags, 50), "ms-key-median")
	b.ReportMetric(milliseconds(lags, 95), "ms-key-p95")
	b.ReportMetric(float64(presses-len(lags)), "keys-over-150ms")
	b.ReportMetric(peak, "peak-MiB")
	if c.withoutMusic != nil {
		w.Kill()
		w = d.Open(c.program, c.withoutMusic...)
		time.Sleep(3 * time.Second)
		b.ReportMetric(w.CPU(period), "%cpu-menu-no-music")
	}
	b.ReportMetric(0, "ns/op")
	return feel{keyMillis: milliseconds(lags, 50), peakMiB: peak}
}
