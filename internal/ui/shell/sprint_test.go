package shell

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

func sprintOver(lines string) mode.Spec {
	spec, _ := mode.Lookup("sprint", lines)
	return spec
}

// finishRun plays a race to its end, at a piece every so often.
func (r *rig) finishRun(spec mode.Spec, every string) *rig {
	return r.start(spec).do("1500ms").build(every, 999)
}

// ghostRead waits in the countdown until the best run has been read, or found missing.
func (r *rig) ghostRead() *rig {
	return r.do("P").until("0ms", func() bool { return r.top().Needs().Sleep > screen.Waiting }).do("P")
}

func TestARunShowsItsSplitsAndItsGhost(t *testing.T) {
	t.Parallel()
	spec := sprintOver("20")
	r := newRig(t).finishRun(spec, "200ms").hides(" left|")
	best := r.session().Outcome.Rank.Splits

	r.start(spec).ghostRead().shows("|BEST|20 left", "|10|"+words.Clock(best[9])).do("1500ms").build("100ms", 10)
	r.shows("|10|" + words.Digits{}.TimeGap(-best[9]/2).String() + "|" + words.Clock(best[9]/2))
	r.do(fmt.Sprintf("%dms", best[0]+best[9]/2-1))
	behind := 0
	for _, at := range best {
		if at <= r.game().Stats().Time {
			behind++
		}
	}
	r.shows(fmt.Sprintf("|BEST|%d left", 20-behind))
	r.change(func(s *settings.Settings) { s.BestRun = false })
	r.hides("|BEST|").build("900ms", 99)
	own := r.session().Outcome.Rank.Splits
	r.do("500ms Escape").click("Details").shows("SPLITS|10|−", "|20|+"+words.Ratio(int(own[19]-best[19]), 1000, 3)+"|"+words.Clock(own[19]))
}

// racingFrame returns a frame of a sprint against its ghost, after the first split.
func racingFrame(tb testing.TB, ghost bool) func() {
	tb.Helper()
	r := rigIn(tb, tb.TempDir()).finishRun(sprintOver("20"), "900ms")
	r.reviewed()
	r.change(func(s *settings.Settings) { s.BestRun = ghost })
	r.start(sprintOver("20")).ghostRead().do("1500ms").build("310ms", 10)
	// The achievements of the first run are read in the background, which would count among a frame's allocations.
	r.env.Tasks.Wait()
	r.settle()
	want(tb, "the ghost", r.has("|BEST|"), ghost)
	return func() {
		r.frame.Begin(1)
		r.runFrame()
	}
}

func TestAFrameWithAGhostAllocatesNothing(t *testing.T) {
	frame := racingFrame(t, true)
	want(t, "allocations", testing.AllocsPerRun(200, frame), 0)
}

// BenchmarkGhost times four seconds of frames with a ghost and without.
func BenchmarkGhost(b *testing.B) {
	for _, ghost := range []bool{false, true} {
		b.Run(strconv.FormatBool(ghost), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				frame := racingFrame(b, ghost)
				b.StartTimer()
				for range 4000 {
					frame()
				}
			}
		})
	}
}

func TestADeletedReplayLeavesSplitsButNoGhost(t *testing.T) {
	t.Parallel()
	spec := sprintOver("20")
	r := newRig(t).finishRun(spec, "200ms").settle()
	best := r.session().Outcome.Rank
	if err := os.Remove(filepath.Join(r.dir, "replays", string(best.ID)+".bfr")); err != nil {
		t.Fatal(err)
	}
	r.reopened().start(spec).ghostRead().hides("|BEST|").shows("|10|" + words.Clock(best.Splits[9]))
}

func TestARunCountsAsBegunHoweverItIsLeftAndOnlyOnce(t *testing.T) {
	t.Parallel()
	spec := sprintOver("20")
	r := newRig(t).start(spec).do("1500ms R 900ms Space R 900ms").lose()
	r.start(spec).do("1500ms Space").start(spec).do("1500ms").build("100ms", 4).do("P")
	want(t, "restarted, lost, displaced and saved", r.env.Profile.Runs(spec).Begun, 4)

	r = r.reopened().settle().do("Enter").do("P 1500ms").build("100ms", 99)
	runs := r.reopened().settle().env.Profile.Runs(spec)
	want(t, "runs", fmt.Sprint(runs), fmt.Sprint(rank.Runs{Begun: 4, Finished: 1, Latest: []game.Millis{r.game().Stats().Time}}))
	for _, seconds := range []game.Millis{40, 50, 90, 60} {
		r.env.Profile.BeginRun(spec)
		r.env.Profile.FinishRun(spec, seconds*game.Second)
	}
	figures := []string{"LIKE RANK|X+", "AVG OF 5|0:50.000", "AVG OF 12|" + words.Dash, "FINISHED|62%"}
	r.do("500ms Escape").shows(figures...).do("Escape").shows(figures...)
}

func TestAFinesseFaultRestartsOnlyASprintAndOnlyIfAskedTo(t *testing.T) {
	t.Parallel()
	const fault = "1500ms Left Right Space"
	r := playing(t, mode.Sprint).do(fault)
	want(t, "pieces by default", r.game().Stats().Pieces, 1)
	r.change(func(s *settings.Settings) { s.RestartOnFault = true })
	want(t, "pieces in Dig", r.start(mode.Dig.Default()).do(fault).game().Stats().Pieces, 1)
	want(t, "pieces with no fault", r.start(mode.Sprint.Default()).do("1500ms Left Space").game().Stats().Pieces, 1)
	want(t, "pieces after one", r.do("Right Left Right Space").game().Stats().Pieces, 0)
	r.shows("Finesse fault: restarted").do("900ms 3000ms").hides("Finesse fault")
	want(t, "begun", r.env.Profile.Runs(mode.Sprint.Default()).Begun, 2)
}

func TestTheProfileCountsEverySprintMedalOfTheReleasedTimes(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for lines, seconds := range map[string]game.Millis{"20": 14, "40": 360, "100": 155} {
		r.store.PutRank(sprintOver(lines), rank.Rank{ID: "1", Name: "A", Score: 1, Time: seconds * game.Second})
	}
	r.reopened().click("Progress").shows("8 of 56 earned")
}

func TestARaceFitsTheSmallestPagesInEachLanguage(t *testing.T) {
	t.Parallel()
	ways := []showing{{window, settings.NormalText, "default"}}
	for _, smallest := range []image.Point{{800, 600}, {720, 720}, {450, 800}} {
		ways = append(ways, showing{smallest, settings.LargeText, "default"})
	}
	for _, language := range words.BuiltIn() {
		spec := sprintOver("40")
		if language == words.English {
			spec = sprintOver("100")
		}
		r := rigWith(t, t.TempDir(), Sources{Language: language})
		r.change(func(s *settings.Settings) { s.ReducedMotion = true })
		see := func(subject string) { r.fitsAs(fmt.Sprintf("%s-race-%s", language, subject), ways) }
		for range rank.LongAverage {
			r.env.Profile.FinishRun(spec, 100*game.Second)
		}
		r.finishRun(spec, "400ms").start(spec).ghostRead().do("1500ms").build("300ms", 12).build("700ms", 20)
		see("play")
		r.do("P")
		see("pause")
		r.do("P 1500ms").build("400ms", 999).do("500ms")
		see("end")
		r.do("Escape 3000ms").reviewed()
		r.do("0ms")
		see("result")
		r.click(r.env.Words.Result.Details)
		see("details")
		r.do("Escape")
		see("home")
		r.change(func(s *settings.Settings) { s.RestartOnFault = true })
		r.start(spec).do("1500ms Left Left Right Up Space").ghostRead()
		see("fault")
	}
}
