package shell

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

// steadyPlay returns one frame of a game that is well under way: the clock runs, and
// a held key moves the piece to and fro.
func steadyPlay(tb testing.TB, spec mode.Spec, language words.Language) (r *rig, frame func()) {
	tb.Helper()
	r = rigIn(tb, tb.TempDir())
	r.change(func(s *settings.Settings) { s.Language = language })
	r.store.PutRank(spec, rank.Rank{ID: "1", Name: "ASD", Score: 12_345, Time: game.Minute})
	r.start(spec).do("1500ms")
	if spec.Kind == mode.SoloKind && !spec.Rules.Sandbox {
		r.build("310ms", 8)
	}
	r.store.Flush()
	count := 0
	return r, func() {
		count++
		r.frame.Begin(4)
		for i, side := range [...]input.Nav{input.Left, input.Right} {
			r.frame.Set(side.Key(), count%60 == 30*i, count%60/30 == i)
		}
		r.runFrame()
	}
}

// runFrame does all that the window's loop asks for in a frame.
func (r *rig) runFrame() {
	r.Update(&r.frame)
	r.Needs()
	r.Sound()
	r.Draw()
}

func everyKindOfPlay() (specs []mode.Spec) {
	for id := range mode.Versus {
		specs = append(specs, id.Default())
	}
	friend, _ := mode.Lookup("versus", "friend")
	return append(specs, friend)
}

// A save, every three seconds, does allocate. So does a buffer that has to grow, which
// is why this takes the best of three stretches.
func TestAFrameInWhichNoPieceLocksAllocatesNothing(t *testing.T) {
	for _, spec := range everyKindOfPlay() {
		for _, language := range []words.Language{words.English, words.Korean, words.Japanese} {
			_, frame := steadyPlay(t, spec, language)
			stretch := func() {
				for range 60 {
					frame()
				}
			}
			if got := min(testing.AllocsPerRun(1, stretch), testing.AllocsPerRun(1, stretch), testing.AllocsPerRun(1, stretch)); got > 0 {
				t.Errorf("%s in %s: %.0f allocations in 60 frames", spec.Key(), language, got)
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, spec := range everyKindOfPlay() {
		b.Run(spec.Mode.Name(), func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; {
				b.StopTimer()
				r, frame := steadyPlay(b, spec, words.English)
				b.StartTimer()
				// Twenty seconds, with their saves, and well short of a top-out.
				for end := min(i+5000, b.N); i < end; i++ {
					frame()
				}
				b.StopTimer()
				r.Close()
			}
		})
	}
}

// BenchmarkSprintFrames draws every frame of a Sprint at two pieces a second, with its drops, clears and saves.
func BenchmarkSprintFrames(b *testing.B) {
	const framesForKey = 15
	var times []time.Duration
	var before, after runtime.MemStats
	allocating := 0
	for b.Loop() {
		r := rigIn(b, b.TempDir())
		r.Resize(image.Pt(1920, 1080))
		r.start(mode.Sprint.Default()).do("1500ms")
		for g := r.game(); g.Phase() == game.Playing; {
			for _, button := range stacker.Plan(*g) {
				for i := range framesForKey {
					r.frame.Begin(screen.Animating)
					if i == 0 {
						r.setKeys(&r.frame, keyNames()[button])
					}
					runtime.ReadMemStats(&before)
					began := time.Now()
					r.runFrame()
					took := time.Since(began)
					runtime.ReadMemStats(&after)
					times = append(times, took)
					if after.Mallocs > before.Mallocs {
						allocating++
					}
				}
			}
		}
		r.Close()
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms-p99")
	b.ReportMetric(100*float64(allocating)/float64(len(times)), "%frames-allocating")
}
