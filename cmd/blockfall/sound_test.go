package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/testkit/xdesktop"
)

func withSettings(tb testing.TB, settings string) (dir string) {
	tb.Helper()
	dir = tb.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte(settings), 0o600); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func TestSoundComesWithItsDeviceReturnsWithItAndRestsInSilence(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, smallScreen)
	recording := desktop.PrepareAudio()
	s := open(t, desktop, withSettings(t, "sound.music = 0"), "--seed", "7", "--mode", "classic")
	m := classicMirror(s)
	awaitCue := func(when string) {
		s.Await("a cue "+when, func() bool {
			_, heard := recording.TimeSound(200*time.Millisecond, func() { m.tap(fall.Left, fall.Right) })
			return heard
		})
		m.tap(fall.HardDrop)
	}
	m.tap(fall.Left, fall.HardDrop)
	recording.StartServer()
	awaitCue("from a server that came late")

	recording.Unplug()
	m.tap(fall.Right, fall.HardDrop)
	recording.Plug()
	awaitCue("after the device was unplugged")

	recording.KillServer()
	m.tap(fall.Left, fall.HardDrop)
	recording.StartServer()
	awaitCue("after the server was killed")

	s.Await("a stream", func() bool {
		m.tap(fall.Left, fall.Right)
		return recording.IsPlayedTo()
	})
	s.Await("the stream to rest", func() bool { return !recording.IsPlayedTo() })
	awaitCue("after a rest")
	s.Close()
}

func TestTheMenusHaveMusicInStereoUntilItIsMuted(t *testing.T) {
	t.Parallel()
	desktop := xdesktop.NewDesktop(t, smallScreen)
	recording := desktop.StartAudio()
	w := desktop.Open(binary(), "--data-dir", t.TempDir())
	desktop.Await("a difference between left and right", func() bool {
		for frame := range slices.Chunk(recording.Samples(), 2) {
			if frame[0]-frame[1] > 0.02 {
				return true
			}
		}
		return false
	})
	w.Do("key m")
	desktop.Await("the stream to rest", func() bool { return !recording.IsPlayedTo() })
	w.Close()
}

func milliseconds(sorted []time.Duration, percentile int) float64 {
	return float64(sorted[(len(sorted)-1)*percentile/100].Microseconds()) / 1000
}

// BenchmarkSound records real play. Its times run from the key to the recorder, so
// they include the recorder's own 5 ms.
func BenchmarkSound(b *testing.B) {
	desktop := xdesktop.NewDesktop(b, "1280x800")
	recording := desktop.StartAudio()
	keys := []xdesktop.KeyCode{xdesktop.KeyLeft, xdesktop.KeyRight}
	for name, wait := range map[string]time.Duration{"in-play": 200 * time.Millisecond, "after-silence": 3 * time.Second} {
		b.Run(name, func(b *testing.B) {
			w := desktop.Open(binary(), "--data-dir", withSettings(b, "sound.music = 0"), "--mode", "practice")
			defer w.Close()
			time.Sleep(time.Second)
			var lags []time.Duration
			for i := range int(min(60, 20*time.Second/wait)) {
				time.Sleep(wait + rand.N(30*time.Millisecond))
				lag, _ := recording.TimeSound(time.Second, func() { desktop.Tap(keys[i%2]) })
				lags = append(lags, lag)
			}
			slices.Sort(lags)
			b.ReportMetric(milliseconds(lags, 50), "median-ms")
			b.ReportMetric(milliseconds(lags, 100), "slowest-ms")
		})
	}
	for name, settings := range map[string]string{"menu-with-music": "", "menu-without-music": "sound.music = 0"} {
		b.Run(name, func(b *testing.B) {
			w := desktop.Open(binary(), "--data-dir", withSettings(b, settings))
			defer w.Close()
			time.Sleep(5 * time.Second)
			b.ReportMetric(w.CPU(15*time.Second), "%cpu")
			memory, _ := w.Memory()
			b.ReportMetric(memory, "MB")
		})
	}
	b.Run("the-bot-with-music", func(b *testing.B) {
		w := desktop.Open(binary(), "--data-dir", withSettings(b, "player.mode = 'ultra'\nsound.music = 100\nsound.effects = 100"))
		defer w.Close()
		time.Sleep(time.Second)
		w.Do("key b")
		time.Sleep(2 * time.Second)
		from := len(recording.Samples())
		time.Sleep(30 * time.Second)
		samples := recording.Samples()[from:]
		b.ReportMetric(float64(max(slices.Max(samples), -slices.Min(samples))), "peak")
		b.ReportMetric(float64(gapsIn(samples)), "gaps")
	})
}

// gapsIn counts runs of true silence, which the music never has.
func gapsIn(samples []float32) (gaps int) {
	const shortest = 16
	run := 0
	for _, sample := range samples {
		run++
		if sample != 0 {
			run = 0
		} else if run == shortest {
			gaps++
		}
	}
	return gaps
}
