package session

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
)

func managerIn(t *testing.T, dir string) *Manager {
	t.Helper()
	data := store.Open(dir)
	t.Cleanup(data.Close)
	m := NewManager(data, &mode.Preferences{Handling: [...]fall.Handling{fall.DefaultHandling(), fall.DefaultHandling()}, Kicks: fall.SRS}, task.NewGroup(), Sources{Now: time.Now, Seed: mode.RandomSeed})
	data.Flush()
	return m
}

func copyOf(t *testing.T, folder string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// samplesIn returns a data folder with a sample of each format that came after the first release.
func samplesIn(t *testing.T) (dir string) {
	t.Helper()
	return copyOf(t, "../store/testdata/v2")
}

// methodSamplesIn is samplesIn with the files that have a method, habits and kinds of drill.
func methodSamplesIn(t *testing.T) string {
	t.Helper()
	return withReplays(t, "../store/testdata/v3")
}

// pausedSampleIn has what was learnt, and a review that the third method left half done.
func pausedSampleIn(t *testing.T) string {
	t.Helper()
	return withReplays(t, "../store/testdata/v4")
}

// resumableSampleIn has a review that today's method left half done.
func resumableSampleIn(t *testing.T) string {
	t.Helper()
	return withReplays(t, "testdata/method-4")
}

func withReplays(t *testing.T, samples string) (dir string) {
	t.Helper()
	dir = copyOf(t, samples)
	if err := os.CopyFS(filepath.Join(dir, "replays"), os.DirFS("../store/testdata/v2/replays")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTwoCopiesKeepEachOthersMatches(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	one, other := managerIn(t, dir), managerIn(t, dir)
	one.Profile.CountMatch(thirdBot(), true)
	other.Profile.CountMatch(thirdBot(), false)
	other.Profile.CountMatch(thirdBot(), true)
	one.store.Flush()
	other.store.Flush()
	if got := managerIn(t, dir).Profile.Record(thirdBot()); got != (profile.Record{Wins: 2, Losses: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestThePolicyFollowsFromTheSpecAndTheOrigin(t *testing.T) {
	t.Parallel()
	match := mode.Versus.Default()
	for _, tt := range []struct {
		spec     mode.Spec
		unranked replay.Unranked
		want     Policy
	}{
		{mode.Sprint.Default(), "", Policy{Saved: true, Ranked: true, Reviewed: true, Reopened: true}},
		{mode.Sprint.Default(), replay.TakenOver, Policy{Saved: true, Hints: true}},
		{mode.Sprint.Default(), replay.ByBot, Policy{Reopened: true}},
		{mode.Zen.Default(), replay.Assisted, Policy{Saved: true, Hints: true, Reopened: true}},
		{mode.Practice.Default(), "", Policy{Saved: true, Hints: true, Reopened: true}},
		{match, "", Policy{Saved: true, Ranked: true, Rated: true, Reviewed: true, Reopened: true}},
		{match.Against(mode.Friend, 0), replay.TakenOver, Policy{Saved: true}},
	} {
		if got := policyOf(replay.Label{Spec: tt.spec, Unranked: tt.unranked}); got != tt.want {
			t.Errorf("%s %q: got %+v", tt.spec.Key(), tt.unranked, got)
		}
	}
}

// The samples are a promise. If one fails, mend the code.
func TestTheRecordReviewsDrillsAndAThemeOfVersionOneOpen(t *testing.T) {
	t.Parallel()
	m := managerIn(t, copyOf(t, "../store/testdata/v1"))
	chosen := settings.Load(m.store)
	chosen.Theme = "Moss"
	reviewed, _ := m.Profile.Reviewed("20261225-090000-abcdef")
	d := m.Profile.Drills()[0]
	scene := coach.SceneOf(d.Challenge)
	_, troubled := m.store.NextNotice()
	got := fmt.Sprintln(troubled, m.Profile.Record(thirdBot()), reviewed.Accuracy, reviewed.Slips, chosen.Look().Theme.Backdrop,
		d.Mode, game.Letters(scene.Queue...), scene.Held, d.Solved, scene.DigLeft, scene.DigRows, &scene.Grid)
	if want := "false {2 1} 71 map[covers_hole:4 none:1] {16 32 16 255} dig TSZIOL J 2 17 1 XXX.XXXXXX\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheSamplesOfTheLaterFormatsOpen(t *testing.T) {
	t.Parallel()
	m := managerIn(t, samplesIn(t))
	setClock(m, noonOn(2))
	open := m.fumenOf(replay.Label{ID: "20300102-090000-abcdef", Spec: mode.Practice.Default()})
	if open.Book == nil {
		t.Fatal("the fumen is lost")
	}
	second, _ := m.Profile.ReviewOf(store.Game{ID: "20300101-090000-abcdef", Result: replay.Result{Score: 1200, Time: 75_000}})
	graded := m.paused.Get()["20261225-144009-uua2w5/230/2400"].Graded
	m.ResumeReviews()
	_, troubled := m.store.NextNotice()
	got := fmt.Sprintln(troubled, m.Profile.DaysInARow(), m.Profile.Day(0), m.Profile.KnowsKeys(fall.Modern()),
		len(open.Pages), open.Page, second.Accuracy, graded, reviewedGames(m), len(m.paused.Get()))
	if want := "false 2 {true 3 0 { } {812 21 64}} true 2 1 64 4 1 0\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func thirdBot() mode.Spec { return mode.Versus.Default().Against(mode.Bot, 3) }
