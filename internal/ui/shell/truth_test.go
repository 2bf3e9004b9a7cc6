package shell

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/store"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/result"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// block keeps files or folders of the data folder from being written, until unblock is called.
func (r *rig) block(names ...string) (unblock func()) {
	r.t.Helper()
	for _, name := range names {
		// A file cannot be written over a folder, nor into a file.
		err := os.WriteFile(filepath.Join(r.dir, name), nil, 0o600)
		if filepath.Ext(name) != "" {
			err = errors.Join(os.Remove(filepath.Join(r.dir, name)), os.Mkdir(filepath.Join(r.dir, name), 0o700))
		}
		if err != nil {
			r.t.Fatal(err)
		}
	}
	return func() {
		for _, name := range names {
			want(r.t, "unblocking", os.Remove(filepath.Join(r.dir, name)), nil)
		}
	}
}

func TestQuitSaysWhatIsNotSavedAndLetsThePlayerStay(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	unblock := r.block("saves", "replays")
	r.do("Enter Space P").click("Save and leave").do("Escape").settle().shows("Not saved: your latest play", "Quit anyway").hides("is saved")
	want(t, "quit after Enter", r.do("Enter").Quit(), false)
	unblock()
	want(t, "quit once it is saved", r.do("Escape").settle().shows("Every game in progress is saved").click("Quit").Quit(), true)
	_, saved := r.reopened().store.Saved(store.SlotFor(mode.Classic.Default()))
	want(t, "saved", saved, true)
}

func TestClosingTheWindowAsksOnlyIfSomethingWouldBeLost(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).do("Space")
	r.CloseWindow()
	want(t, "quit with all saved", r.Quit(), true)

	r = newRig(t)
	r.block("saves")
	r.do("Enter Space").CloseWindow()
	want(t, "quit at the first press", r.shows("Not saved").Quit(), false)
	r.click("Stay").shows("PAUSED").CloseWindow()
	r.CloseWindow()
	want(t, "quit at a second press", r.Quit(), true)
}

func TestNothingIsCalledSavedOrKeptBeforeItIsWritten(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		file, said string
		do         func(*rig)
	}{
		"a custom game": {"custom", "Saved as custom/my-game.toml", func(r *rig) {
			r.Go(screen.EditGame{Game: settings.ReadyMade()[0], AsCopy: true})
			r.do("Escape")
		}},
		"a drill":   {"drills.json", "now among your drills", func(r *rig) { r.start(mode.Practice.Default()).click("Add drill") }},
		"an import": {"replays", "Imported. You", func(r *rig) { r.dropFiles(foreignFiles(t, "solo.ttr")) }},
		"a crash":   {"saves", "is saved", func(r *rig) { r.do("Enter Space").crash(func() { panic("a bug") }) }},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			c.do(r)
			r.settle().shows(c.said)
			r = newRig(t)
			r.block(c.file)
			c.do(r)
			r.settle().shows("saved:").hides(c.said)
		})
	}
}

func TestAGameOfNothingButDropsIsNotPraised(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(mode.Marathon.Default().With(mode.LevelOption, 12)).do("1500ms").lose().hides("A new best")
	r.reviewed()
	r.shows("Your first result here", "THIS GAME", "FINESSE|—").hides("NEW BEST").hides("WELL PLAYED")
	for _, d := range r.env.Profile.Drills() {
		want(t, "a drill on a stack that is past mending", new(moves.BoardOf(&d.Challenge.Start.Board)).AllHoles() > 6, false)
	}
}

func TestTheNameIsAskedOnceAndCanStillBeChanged(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).askedForName().shows("YOUR NAME").do("Escape").reopened()
	current[*result.Solo](r.do("Enter").askedForName())
	r.do("R").lose().do("500ms Tab").write("Bo").do("Enter")
	want(t, "the name", r.settings().Name, "Bo")
}

func TestLeavingATakeOverLeadsBackToTheReview(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Review{Game: recordedDrops(mode.Marathon.Default().Setup(1, fall.DefaultHandling(), fall.SRS), 4), Index: 2})
	r.until("0ms", func() bool { return r.has("PIECE 3 OF") })
	want(t, "the copied stack", r.chord("C").copied().Board != game.Grid{}, true)
	r.do("T 1500ms Space R 1500ms Space P").click("Finish").click("Play again").do("1500ms P").click("Finish").do("Escape").shows("PIECE 3 OF")
}

func TestTheReviewAndItsTriesShowWhatWasWaiting(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	recorder := replay.Record(mode.Zen.Default().Setup(1, fall.DefaultHandling(), fall.SRS))
	recorder.Apply(fall.Receive(18), nil)
	for range 2 {
		recorder.Advance(10, nil)
		recorder.Apply(fall.Press(fall.HardDrop), nil)
		recorder.Apply(fall.Release(fall.HardDrop), nil)
	}
	r.Go(screen.Review{Game: recorder.Replay(replay.NewLabel(mode.Zen.Default(), time.Unix(0, 0), "")), Index: 1})
	r.until("0ms", func() bool { return r.has("PIECE 2 OF") }).shows("Garbage waiting: 18").do("Enter").shows("Garbage waiting: 18")
}

func TestEachGameLeadsWithTheFigureThatCountsInIt(t *testing.T) {
	t.Parallel()
	newRig(t).start(mode.Zen.Default().Under(mode.League())).shows("ATTACK|0").hides("SCORE")
	playing(t, mode.Marathon).build("100ms", 1).shows("+100")
	r := playing(t, mode.Sprint).do("1500ms").build("100ms", 1).hides("+100")
	r.build("100ms", 99).reviewed()
	r.click("Details").hides("SCORE")
}

func TestTakingTurnsBetweenTwoCopiesLeavesOneGame(t *testing.T) {
	t.Parallel()
	away := func(in *input.Frame) { in.Away = true }
	first := playing(t, mode.Zen).do("Space").step(0, away)
	second := first.reopened().do("Enter").step(0, away)
	for _, r := range []*rig{second, first, second, first} {
		r.do("0ms").settle().do("0ms P 100ms Space").step(0, away).store.Flush()
	}
	want(t, "pieces", first.game().Stats().Pieces, 5)
	want(t, "replays", first.storedReplays(), 0)

	// Two games of one mode share a slot, so one of them is in the list.
	second.start(mode.Zen.Default()).do("Space").step(0, away).store.Flush()
	for _, r := range []*rig{first, second, first, second} {
		r.do("0ms").settle().do("0ms P 100ms Space").step(0, away).store.Flush()
	}
	want(t, "replays of two games", first.storedReplays(), 1)
}

func TestThePlayerOfEarlierImportsIsRememberedAndAFolderComesIn(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(foreignFiles(t, "match.ttrm")).click("ben").reopened()
	files := foreignFiles(t, "match.ttrm", "solo.ttr")
	later := bytes.Replace(files["match.ttrm"].Data, []byte("2026-01-02"), []byte("2026-01-03"), 1)
	r.dropFiles(fstest.MapFS{"all/old/later.ttrm": {Data: later}, "all/solo.ttr": files["solo.ttr"], "all/notes.txt": {Data: []byte("Buy milk.")}})
	r.settle().shows("Games imported: 2.")
	want(t, "replays", r.storedReplays(), 3)
	r.dropFiles(fstest.MapFS{"none/a.png": {}}).shows("holds no replay")
}

func TestAnImportWithSwappedPlayersIsPutRightWhenItComesAgain(t *testing.T) {
	t.Parallel()
	files := foreignFiles(t, "match.ttrm")
	file, err := imports.Decode(files["match.ttrm"].Data)
	want(t, "reading", err, nil)
	right, _ := file.Timeline(versus.First, time.Time{})
	slices.Reverse(file.Players)
	swapped, _ := file.Timeline(versus.Second, time.Time{})
	r := newRig(t)
	r.env.Sessions.Import(swapped, nil)
	r.env.Tasks.Wait()
	r.dropFiles(files).settle().shows("put right")
	r.env.Tasks.Wait()
	stored := r.replays()
	want(t, "replays", len(stored), 1)
	want(t, "the stored game", fmt.Sprint(stored[0].Spec.Origin.Names, stored[0].Result), fmt.Sprint(right.Spec.Origin.Names, right.Result))
	want(t, "the result differs", right.Result != swapped.Result, true)
}

func TestADeletedGameTakesItsReviewAndItsDrillsAlong(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).lose()
	r.toResult()
	player := r.env.Profile
	r.start(mode.Practice.Default()).click("Add drill")
	want(t, "drills before", len(player.Drills()) > 1, true)
	r.Go(screen.Progress{})
	r.settle().do("Delete").shows("its drills go with it").do("Delete").settle()
	want(t, "reviews and drills", fmt.Sprint(player.ReviewCount(), len(player.Drills())), "0 1")
}

func TestATimeCanBeTypedInFrames(t *testing.T) {
	t.Parallel()
	r := settingsRig(t).do("5 Period 5").shows("5.5 frames are 92 ms")
	want(t, "DAS", r.settings().Handling[0].DAS, 92)
}

func TestAMedalLeadsThePuzzlesEndingAndShowsOnItsCard(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(mode.Daily())
	for g := r.position(); g.Stats().Score < mode.Daily().Medals[0]; g = r.position() {
		m, _ := g.Hint()
		r.drag(m)
	}
	r.losePuzzle().do("1000ms 1000ms").shows("|Bronze|").hides("OVER")
	score := words.Number(r.session().Outcome.Game.Score)
	r.Go(screen.Home{})
	r.shows("The daily puzzle|" + score)
	name, bronze := r.areaOf("Marathon"), render.Hex(0xdb8f57)
	onCard := func(shape image.Rectangle) bool {
		return float64(shape.Min.Y) > name.Y-20 && float64(shape.Max.X) < name.X
	}
	want(t, "a medal on the card before Marathon's", slices.ContainsFunc(slices.Collect(r.canvas.Shapes(bronze)), onCard), true)
}

func TestTheDailyGameChangesAtThePlayersOwnMidnight(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.env.Sessions.Now = func() time.Time { return time.Date(2030, 1, 2, 0, 30, 0, 0, time.FixedZone("Seoul", 9*3600)) }
	r.start(mode.Daily()).losePuzzle()
	want(t, "the seed", r.session().Puzzle.Seed(), 20300102)
	want(t, "today has its result", r.env.Profile.Day(0).Daily.Moves > 0, true)
}
