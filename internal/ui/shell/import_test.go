package shell

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	"blockfall/internal/ui/screen/progress"
	replayscreen "blockfall/internal/ui/screen/replay"
)

// foreignFiles returns the readers' own samples.
func foreignFiles(tb testing.TB, names ...string) fstest.MapFS {
	tb.Helper()
	files := fstest.MapFS{}
	for _, name := range names {
		paths, _ := filepath.Glob("../../record/imports/*/testdata/" + name)
		data, err := os.ReadFile(paths[0])
		if err != nil {
			tb.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func (r *rig) dropFiles(files fstest.MapFS) *rig {
	return r.step(0, func(in *input.Frame) { in.Dropped = files })
}

// listed waits for the list of games.
func (r *rig) listed() *rig {
	return r.until("0ms", func() bool { _, ready := r.store.Games(); return ready }).do("0ms")
}

func (r *rig) storedReplays() int {
	r.store.Flush()
	entries, _ := os.ReadDir(filepath.Join(r.dir, "replays"))
	return len(entries)
}

func TestADroppedMatchAsksOnceWhoYouAreAndIsKeptOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(foreignFiles(t, "match.ttrm")).shows("Which is you?", "ada", "ben")
	r.click("ben").shows("Imported. You will find it under Progress.")
	current[*replayscreen.Screen](r)
	want(t, "who is on the left", r.areaOf("ben").X < r.areaOf("ada").X, true)
	r.do("Tab").shows("VS score", "Attack / piece", "Keys / piece", "Rows dug", "Total", "Round 2")

	r = r.reopened().dropFiles(foreignFiles(t, "match.ttrm")).shows("You have imported this game before.")
	want(t, "who is on the left then", r.areaOf("ben").X < r.areaOf("ada").X, true)
	want(t, "replays", r.storedReplays(), 1)
}

func TestASkippedMatchIsNotKept(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(foreignFiles(t, "match.ttrm")).do("Escape")
	current[*home.Screen](r)
	want(t, "replays", r.storedReplays(), 0)
}

func TestSeveralFilesComeInAtOnceAndEachRefusalIsNamed(t *testing.T) {
	t.Parallel()
	files := foreignFiles(t, "match.ttrm", "solo.ttr", "sprint.txt")
	files["same match.ttrm"] = files["match.ttrm"]
	files["cut.ttr"] = &fstest.MapFile{Data: files["solo.ttr"].Data[:900]}
	files["other.ttrm"] = &fstest.MapFile{Data: bytes.Replace(files["match.ttrm"].Data, []byte("2026-01-02"), []byte("2026-01-03"), 1)}
	r := newRig(t).dropFiles(files).do("Enter").shows("Games imported: 4.", "1 of the 5 files", "cut.ttr is damaged").do("Enter").settle()
	current[*progress.Insights](r.listed().shows("Rounds: 4"))
	r.Go(screen.Progress{Imported: true})
	current[*progress.Screen](r.listed().shows("Imported", "TETR.IO · Match", "Jstris · Race", "against ben"))
	want(t, "replays", r.storedReplays(), 4)
}

func TestAnImportIsReviewedAndTakenOverButNeverRanked(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(foreignFiles(t, "match.ttrm")).do("Enter Space 1 V")
	r.env.Tasks.Wait()
	r.do("0ms").shows("Accuracy 100", "CHANCE TO WIN")
	r.do("Escape T").shows("Bot 7 plays for your opponent")
	want(t, "policy", r.session().Policy(), session.Policy{Saved: true, Hints: true})
	before := r.match().Totals(versus.First).Pieces
	want(t, "pieces", r.do("1500ms Space").match().Totals(versus.First).Pieces, before+1)
	want(t, "why it does not count", r.session().Label.Unranked, replay.TakenOver)

	r = r.do("P").reopened().do("Tab Tab Up Left Enter").shows("Bot 7")
	want(t, "pieces after a restart", r.match().Totals(versus.First).Pieces, before+1)
	r.store.ListGames()
	r.until("0ms", func() bool { _, ready := r.store.Games(); return ready })
	games, _ := r.store.Games()
	_, reviewed := r.env.Profile.ReviewOf(games[0])
	want(t, "its review is kept", reviewed, true)
	_, err := os.Stat(filepath.Join(r.dir, "ranks.json"))
	want(t, "there are no ranks", os.IsNotExist(err), true)
}
