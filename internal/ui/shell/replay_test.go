package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	"blockfall/internal/ui/screen/progress"
	"blockfall/internal/ui/screen/review"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

func (r *rig) list() *rig {
	return r.reopened().click("Progress").click("Replays").settle()
}

func sampleReplay(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("../../record/replay/testdata/v1", name+replay.Extension))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// sampleNames returns the name of each sample replay, which is that of its mode.
func sampleNames(tb testing.TB) (names []string) {
	tb.Helper()
	paths, _ := filepath.Glob("../../record/replay/testdata/v1/*" + replay.Extension)
	for _, path := range paths {
		names = append(names, strings.TrimSuffix(filepath.Base(path), replay.Extension))
	}
	if len(names) == 0 {
		tb.Fatal("there are no sample replays")
	}
	return names
}

// copied returns the position that Ctrl+C puts on the clipboard.
func (r *rig) copied() fumen.Page {
	r.t.Helper()
	pages, err := fumen.Decode(r.do("+Control C -Control").settle().systemClipboard().text)
	if err != nil {
		r.t.Fatal(err)
	}
	return pages[0]
}

func (r *rig) drop(data []byte) *rig {
	return r.step(0, func(in *input.Frame) { in.Dropped = fstest.MapFS{"a.bfr": {Data: data}} })
}

func TestARankOpensTheVeryGameWhateverTheSettingsAreNow(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Sprint).do("+Left 1500ms 300ms P -Left Down Down Enter Tab Down 5 0 Escape P 1500ms +Right 90ms -Right C").build("100ms", 99)
	live := *r.game()
	r.change(func(s *settings.Settings) { s.Handling[0] = fall.Handling{} })
	r = r.reopened().do("1").shows("Piece 0 of", "Take over")
	for r.has("|Pause|") {
		r.do("Up 333ms")
	}
	want(t, "the same game", r.shows("TIME|"+words.Clock(live.Stats().Time)).copied(), fumen.PageOf(&live))
	r.shows("8×").do("Escape")
	current[*home.Screen](r)
}

func TestTheViewerStepsSeeksAndShowsKeys(t *testing.T) {
	t.Parallel()
	r := newRig(t).drop(sampleReplay(t, "sprint")).do("Down Down Down 1ms 1ms 1ms 397ms").shows("¼×", "0:00.100")
	r.do("Space 500ms").shows("0:00.100")
	want(t, "the right key, just pressed", fmt.Sprint(r.isLit("→"), r.isLit("Space")), "true false")
	r.do("Right Right Right Left").shows("Piece 2 of 106").do("Left Left Left").shows("0:00.000").do("5").shows("0:21.640")
	bar := r.meterUnder("0:21.640 / 0:43.280")
	r.mouse(input.Pointer{X: bar.X + bar.W/4, Y: bar.MidY(), Pressed: true, Held: true}).shows("0:10.820")
	r.mouse(input.Pointer{X: 2000, Held: true}).shows("Piece 106 of 106").mouse(input.Pointer{Released: true}).click("Play").shows("Piece 0 of")
}

func TestEveryModesReplayIsShownAndTakenOverUnranked(t *testing.T) {
	t.Parallel()
	for _, name := range sampleNames(t) {
		r := newRig(t).drop(sampleReplay(t, name)).do("5").shows().do("9 PageDown").shows()
		spec := r.do("T 1500ms").session().Label.Spec
		switch spec.Mode {
		case mode.Puzzle:
			r.shows("taken over").losePuzzle().do("Enter").hides("YOUR NAME")
		case mode.Versus:
			r.shows("taken over").loseRound("Space")
		case mode.Zen, mode.Practice:
			r.shows("taken over").do("Space").saveGames()
			r.reopened().learn("Take-over").shows("taken over", "PAUSED")
		default:
			r.shows("taken over")
			for r.game().Phase() != game.Over {
				r.do("100ms Space")
			}
			r.do("500ms Enter").hides("YOUR NAME").list().shows("taken over")
		}
		want(t, "ranks", len(r.store.Ranks(spec)), 0)
	}
}

func TestATakeOverStartsWhereTheViewerWasAndLeavesTheSavedGame(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).do("Space").drop(sampleReplay(t, "marathon")).do("Space 3")
	recorded, _ := replay.Decode(sampleReplay(t, "marathon"))
	timeline, _ := recorded.Open()
	seen := timeline.Falling(recorded.Time * 3 / 10).Game
	want(t, "board", r.do("T 1500ms").game().Board(), seen.Board())
	want(t, "after a restart", r.do("Space R 1500ms").game().Stats(), seen.Stats())
	want(t, "the saved game", r.do("Space P").reopened().do("Enter").game().Stats().Pieces, 1)
}

func TestABadReplayIsNamed(t *testing.T) {
	t.Parallel()
	whole := sampleReplay(t, "zen")
	for text, message := range map[string]string{
		"hello": "is not a replay of Blockfall", string(whole[:99]): "is cut short", string(whole) + "!": "has been altered", "BLOCKFALL\x1a\x09": "newer version",
	} {
		current[*home.Screen](newRig(t).drop([]byte(text)).shows("a.bfr", message))
	}
}

func TestAClosedGameResumesPausedAndStillCounts(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Sprint).do("1500ms C").build("100ms", 10).do("Down 321ms")
	r.saveGames()
	live := *r.game()
	r = r.reopened().shows("Continue|from 0:0").do("Enter").shows("PAUSED").do("P 1500ms")
	want(t, "the same game", *r.game() == live, true)
	r.build("100ms", 99).do("500ms Enter").shows("YOUR NAME").reopened().hides("Continue")
	want(t, "splits", len(r.store.Ranks(mode.Sprint.Default())[0].Splits), 40)
}

func TestAKillLosesLessThanFiveSeconds(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Zen).do("Space")
	for range 100 {
		r.do("250ms")
		if saved, ok := r.store.Saved(store.SlotFor(mode.Zen.Default())); r.game().Stats().Time > 4*game.Second && (!ok || r.game().Stats().Time-saved.Time > 4*game.Second) {
			t.Fatalf("at %d ms the save is %+v", r.game().Stats().Time, saved)
		}
	}
}

func TestTheListHasEveryGameAndDeletesAfterAsking(t *testing.T) {
	t.Parallel()
	current[*home.Screen](newRig(t).list().shows("will appear here").do("Enter"))

	r := newRig(t).do("Enter Space R R").lose().do("500ms Escape").click("Watch").do("Escape Escape Right Enter").losePuzzle()
	r = r.list().shows("All games", "GAMES|3", "not finished", "Play again to see a trend.").do("Left").shows("Puzzle · Standard", "GAMES|1", "STANDARD|70|")
	r.do("+Delete 900ms 100ms -Delete").shows("Press again").do("Escape").shows("GAMES|1").click("Delete").click("Press again to delete").shows("GAMES|0")
	r.do("Right Right Enter").shows("Classic", "Take over").do("Escape").shows("GAMES|2")
	r.reopened().do("1").shows("no replay of that game")
}

func TestTheListOpensTheReviewOfFallingBlocksAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter").lose()
	r.Go(screen.Home{})
	r = r.start(mode.Puzzle.Default()).losePuzzle().list()
	current[*progress.Screen](r.do("Left").shows("Puzzle · Standard", "GAMES|1").do("V").settle())
	current[*review.Review](r.do("Left").click("Review").settle())
}

func TestTwoGamesAreChartedWithTheBestSoFar(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter").lose().do("500ms R").lose()
	r.list().shows("GAMES|2", "best so far")
}

// BenchmarkOpeningWithManyGames times, with 20,000 replays stored, the way to
// the first picture of the menu and then of the list.
func BenchmarkOpeningWithManyGames(b *testing.B) {
	dir := b.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "replays"), 0o750); err != nil {
		b.Fatal(err)
	}
	recorded, err := replay.Decode(sampleReplay(b, "sprint"))
	for i := 0; i < 20_000 && err == nil; i++ {
		recorded.Began = recorded.Began.Add(time.Hour)
		data, _ := recorded.Encode()
		err = os.WriteFile(filepath.Join(dir, "replays", string(replay.NewID(recorded.Began))+replay.Extension), data, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	var menu, list time.Duration
	open := func() {
		began := time.Now()
		r := rigIn(b, dir)
		r.picture()
		menu = time.Since(began)
		for r.Go(screen.Progress{}); r.Needs().Sleep < screen.Still; time.Sleep(time.Millisecond) {
			r.do("1ms")
		}
		r.picture()
		list = time.Since(began) - menu
		r.store.Flush()
		if !r.has("20,000") {
			b.Fatal("the games are not listed")
		}
		// This ends its search of the games for achievements, which would slow the next start.
		r.Close()
	}
	open()
	unindexed, slowestMenu, slowestList := list, menu, time.Duration(0)
	for b.Loop() {
		open()
		slowestMenu, slowestList = max(slowestMenu, menu), max(slowestList, list)
	}
	b.ReportMetric(slowestMenu.Seconds()*1000, "menu-ms")
	b.ReportMetric(slowestList.Seconds()*1000, "list-ms")
	b.ReportMetric(unindexed.Seconds()*1000, "unindexed-list-ms")
}

func TestStartingATakeOverAgainNeverStartsARankedGame(t *testing.T) {
	t.Parallel()
	r := newRig(t).drop(sampleReplay(t, "marathon")).do("3 T 1500ms Space P").reopened().learn("Take-over")
	r.do("R 1500ms").shows("taken over").lose().do("500ms Enter Enter").shows("taken over", "NEXT")
	newRig(t).drop(sampleReplay(t, "puzzle")).do("T R").shows("taken over")
	newRig(t).drop(sampleReplay(t, "practice")).do("T R").shows("taken over")
}

func TestAnUnfinishedRaceIsListedWithoutATime(t *testing.T) {
	t.Parallel()
	playing(t, mode.Sprint).do("1500ms").build("100ms", 1).do("R").list().shows("lines: 1|not finished")
}
