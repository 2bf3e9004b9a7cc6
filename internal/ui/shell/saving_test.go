package shell

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
)

// everyKindOfGame returns, by name, a way into each kind of game that is saved. Each
// places something, and then lets time pass that no save has yet.
func everyKindOfGame() map[string]func(*rig) {
	kinds := map[string]func(*rig){}
	for _, spec := range mode.All() {
		if spec.Strength <= 1 && spec.Opponent != mode.Program && !spec.IsRemote() {
			kinds[spec.Key()] = func(r *rig) { r.start(spec) }
		}
	}
	for _, name := range []string{"classic", "puzzle", "practice", "versus"} {
		kinds["taken over from "+name] = func(r *rig) { r.drop(sampleReplay(r.t, name)).do("T") }
	}
	return kinds
}

// faulty is a screen with a bug in it.
type faulty struct {
	screen.Screen
	bug func()
}

func (f *faulty) Update(*input.Frame) { f.bug() }

// crash has the next frame run a bug, and returns the path of the report.
func (r *rig) crash(bug func()) (report string) {
	r.sources.Crashed = func(_, path string) { report = path }
	r.stack[len(r.stack)-1].Screen = &faulty{r.top().Screen, bug}
	r.do("1ms").shows("Something went wrong", "crashes")
	return report
}

func TestEveryKindOfGameIsSavedOnPausingLeavingClosingAndAPanic(t *testing.T) {
	t.Parallel()
	ways := map[string]func(*rig){
		"pausing":          func(r *rig) { r.do("P") },
		"losing the focus": func(r *rig) { r.step(0, func(in *input.Frame) { in.Away = true }) },
		"leaving":          func(r *rig) { r.drop(sampleReplay(r.t, "dig")) },
		"closing":          func(r *rig) { r.Close() },
		"a panic":          func(r *rig) { r.crash(func() { panic("a bug") }) },
	}
	for kind, begin := range everyKindOfGame() {
		for way, stop := range ways {
			r := newRig(t)
			begin(r)
			played := r.do("1500ms Space&W Enter Enter 130ms").session().Replay()
			slot := store.SlotFor(played.Spec)
			if played.Unranked == replay.TakenOver {
				slot = store.TakenOverSlot
			}
			if early, ok := r.store.Saved(slot); played.Pieces == 0 || ok && early.Result == played.Result {
				t.Fatalf("%s has nothing left to save: %+v", kind, played.Result)
			}
			stop(r)
			if saved, ok := r.reopened().store.Saved(slot); !ok || saved.Result != played.Result {
				t.Errorf("%s after %s: got %+v, want %+v", kind, way, saved, played.Result)
			}
		}
	}
}

func TestAPanicLeavesAReportAndNeverSavesAGameThatDoesNotPlayBack(t *testing.T) {
	t.Parallel()
	for corrupts, savedAt := range map[bool]game.Millis{false: 3100, true: 3000} {
		r := playing(t, mode.Zen).do("Space 3000ms Space 100ms")
		g := r.game()
		report, err := os.ReadFile(r.crash(func() {
			if corrupts {
				g.Apply(fall.Press(fall.HardDrop), nil)
			}
			panic("a bug")
		}))
		if err != nil || !strings.Contains(string(report), "panic: a bug") || !strings.Contains(string(report), "saving_test.go") {
			t.Errorf("the report: %v\n%s", err, report)
		}
		r.do("Escape Enter").shows("PAUSED")
		want(t, "the time of the saved game", r.game().Stats().Time, savedAt)
	}
}

func TestAStaleCopyLeavesLaterPlayInTheSave(t *testing.T) {
	t.Parallel()
	first := playing(t, mode.Marathon).do("Space P")
	second := first.reopened().do("Enter P Space Space")
	second.Close()
	second.store.Flush()
	first.Close()
	want(t, "pieces", first.reopened().do("Enter").game().Stats().Pieces, 3)
	want(t, "replays", first.list().has("GAMES|0"), true)
}

func TestTwoEndingsOfOneSaveAreBothKeptAndEachRankOpensItsOwn(t *testing.T) {
	t.Parallel()
	first := playing(t, mode.Zen).do("Space P")
	second := first.reopened().do("Enter P Space P").click("Finish")
	second.store.Flush()
	first.click("Finish").list().shows("GAMES|2")

	first = playing(t, mode.Classic).do("Space 100ms P")
	second = first.reopened().do("Enter P").build("100ms", 2).lose()
	first.do("P").lose().store.Flush()
	second.store.Flush()
	for key, ended := range map[string]*rig{"1": second, "2": first} {
		first.reopened().do(key).shows(fmt.Sprint(" of ", ended.game().Stats().Pieces, "|"))
	}
}

func TestALongReviewIsShownGoesOnNextTimeAndCanBeStopped(t *testing.T) {
	t.Parallel()
	for _, stop := range []bool{false, true} {
		r := playing(t, mode.Zen).do(strings.Repeat("Space ", 120) + "P").click("Finish")
		r.do("Escape").shows("Reviewing the game")
		progress := func(r *rig) float64 {
			share, _ := r.env.Sessions.Reviewing()
			return share
		}
		reached := progress(r.until("0ms", func() bool { return progress(r) > 0 }))
		r.Close()

		r = r.reopened().do("0ms").shows("Reviewing the game")
		r.until("0ms", func() bool { return progress(r) >= reached })
		if stop {
			r.click("Stop").hides("Reviewing")
		}
		r.env.Tasks.Wait()
		r = r.reopened().do("0ms").hides("Reviewing")
		want(t, "it gave drills", len(r.env.Profile.Drills()) > 0, !stop)
	}
}

func TestOpeningAGameHoldsUpNoFrameAndCanBeGivenUp(t *testing.T) {
	t.Parallel()
	r, release := newRig(t), make(chan struct{})
	defer close(release)
	r.open("slow", func() (*replay.Replay, error) {
		<-release
		return nil, fs.ErrNotExist
	}, toViewer)
	r.frame.Begin(300)
	r.Update(&r.frame)
	r.shows("Opening the game").do("Escape").hides("Opening").do("Enter").shows("NEXT")
}

func TestAPanicInTheBackgroundIsCaughtLikeAnyOther(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Zen).do("Space 100ms")
	r.sources.Crashed = func(string, string) {}
	r.env.Tasks.Go(func(context.Context) { panic("a bug") })
	r.env.Tasks.Wait()
	want(t, "pieces", r.do("1ms").shows("Something went wrong").do("Escape Enter").game().Stats().Pieces, 1)
}
