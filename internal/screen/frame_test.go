package screen

import (
	"image"
	"os"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/store"
	"blockfall/internal/words"
	"blockfall/render"
)

// steadyPlay returns one frame of a game that is well under way: the clock runs, and
// a held key moves the piece to and fro.
func steadyPlay(tb testing.TB, choice mode.Choice, language words.Language) (r *rig, frame func()) {
	tb.Helper()
	r = rigIn(tb, tb.TempDir())
	r.store.ChangeSettings(func(s *store.Settings) { s.Language = language })
	r.store.PutRank(choice, store.Rank{ID: "1", Name: "ASD", Score: 12_345, Time: game.Minute})
	r.do("0ms").Play(choice)
	if r.do("1500ms"); choice.ID != mode.Puzzle && choice.ID != mode.Versus && choice.ID != mode.Practice {
		r.stack("310ms", 8)
	}
	r.store.Flush()
	view, count := render.NewView(image.Pt(render.Width, render.Height)), 0
	return r, func() {
		count++
		r.frame.Begin(4)
		for i, side := range [...]input.Nav{input.Left, input.Right} {
			r.frame.Set(side.Key(), count%60 == 30*i, count%60/30 == i)
		}
		r.Update(&r.frame)
		r.Needs()
		r.Sound()
		r.Draw(r.canvas, view)
	}
}

func everyKindOfPlay() (choices []mode.Choice) {
	for id := range mode.Versus {
		choices = append(choices, id.Default())
	}
	friend, _ := mode.Lookup("versus", mode.FriendVariant)
	return append(choices, friend)
}

// A save, every three seconds, does allocate. So does a buffer that has to grow, which
// is why this takes the best of three stretches.
func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	for _, choice := range everyKindOfPlay() {
		for _, language := range []words.Language{words.English, words.Korean} {
			_, frame := steadyPlay(t, choice, language)
			stretch := func() {
				for range 60 {
					frame()
				}
			}
			if got := min(testing.AllocsPerRun(1, stretch), testing.AllocsPerRun(1, stretch), testing.AllocsPerRun(1, stretch)); got > 0 {
				t.Errorf("%s in %s: %.0f allocations in 60 frames", choice.Key(), language, got)
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, choice := range everyKindOfPlay() {
		b.Run(choice.ID.Mode().Name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; {
				b.StopTimer()
				r, frame := steadyPlay(b, choice, words.English)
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

// faulty is a game with a bug in it.
type faulty struct {
	*falling
	inUpdate func()
}

func (f faulty) update(*input.Frame) { f.inUpdate() }

func TestAPanicSavesTheGameAndAReportAndSaysWhere(t *testing.T) {
	for _, corrupts := range []bool{false, true} {
		r, told := playing(t, mode.Zen).do("Space 3000ms Space 100ms"), ""
		f := current[*falling](r)
		r.sources.Crashed = func(_, path string) { told = path }
		r.current = &faulty{f, func() {
			if corrupts {
				f.game.Apply(fall.Press(fall.HardDrop), nil)
			}
			panic("a bug")
		}}
		r.do("1ms").shows("Something went wrong", "crashes")
		if report, err := os.ReadFile(told); err != nil || !strings.Contains(string(report), "panic: a bug") || !strings.Contains(string(report), "frame_test.go") {
			t.Errorf("the report: %v\n%s", err, report)
		}
		r.do("Escape Enter").shows("PAUSED")
		want(t, "the time of the saved game", r.game().Stats().Time, map[bool]game.Millis{false: 3100, true: 3000}[corrupts])
	}
}
