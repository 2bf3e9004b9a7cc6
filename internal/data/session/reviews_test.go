package session

import (
	"os"
	"path/filepath"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// drop places so many pieces where they appear.
func drop(s *Session, pieces int) {
	for range pieces {
		s.Solo.Apply(fall.Press(fall.HardDrop), nil)
		s.Solo.Apply(fall.Release(fall.HardDrop), nil)
		s.Solo.Advance(200, nil)
		s.NoteMove()
	}
}

func zenGame(m *Manager, pieces int) *Session {
	s := m.Begin(Start{Spec: mode.Zen.Default()})
	drop(s, pieces)
	return s
}

// settle waits for the reviews and the writes.
func settle(m *Manager) {
	m.tasks.Wait()
	m.store.Flush()
}

// reviewedGames returns how many of the listed games have a review.
func reviewedGames(m *Manager) (count int) {
	settle(m)
	m.store.ListGames()
	m.store.Flush()
	games, _ := m.store.Games()
	for _, g := range games {
		if _, ok := m.Profile.ReviewOf(g); ok {
			count++
		}
	}
	return count
}

func verdictsIn(m *Manager) (count int) {
	for _, p := range m.paused.Get() {
		count += len(p.verdicts())
	}
	return count
}

func TestQuittingAtOnceKeepsAPausedReview(t *testing.T) {
	t.Parallel()
	m := managerIn(t, resumableSampleIn(t))
	before := verdictsIn(m)
	m.tasks.Close()
	m.ResumeReviews()
	settle(m)
	if after := verdictsIn(m); before == 0 || after != before {
		t.Errorf("%d verdicts became %d", before, after)
	}
}

func TestAReviewGoesOnAfterAKill(t *testing.T) {
	t.Parallel()
	dir, afterKill := t.TempDir(), t.TempDir()
	m := managerIn(t, dir)
	s := zenGame(m, 2000)
	s.End()
	for s.Outcome.Review.Progress() == 0 {
		m.store.Flush()
	}
	m.store.Flush()
	if err := os.CopyFS(afterKill, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	m.StopReviews()
	settle(m)
	if left := len(m.paused.Get()); left != 0 {
		t.Errorf("%d reviews are left after a stop", left)
	}

	next := managerIn(t, afterKill)
	defer next.tasks.Close()
	next.ResumeReviews()
	if _, running := next.Reviewing(); !running {
		t.Error("the review is forgotten")
	}
}

func TestEachEndingOfASaveHasItsOwnReview(t *testing.T) {
	t.Parallel()
	m := managerIn(t, t.TempDir())
	first := zenGame(m, 10)
	save, err := first.Replay().Open()
	if err != nil {
		t.Fatal(err)
	}
	first.End()
	settle(m)
	second := m.Begin(m.Resume(save))
	drop(second, 4)
	second.End()
	if got := reviewedGames(m); got != 2 {
		t.Fatalf("%d of 2 endings are reviewed", got)
	}
	games, _ := m.store.Games()
	for i, s := range []*Session{first, second} {
		got, _ := m.Profile.ReviewOf(games[i])
		if want := s.Outcome.Review.Report().Accuracy(); got.Accuracy != want {
			t.Errorf("%s: got %d, want %d", games[i].File, got.Accuracy, want)
		}
	}
}

func TestAReviewOfVersionOneBelongsToTheFirstFile(t *testing.T) {
	t.Parallel()
	const id = "20261225-090000-abcdef"
	m := managerIn(t, copyOf(t, "../store/testdata/v1"))
	for file, want := range map[string]bool{id + ".bfr": true, id + "-2.bfr": false} {
		if _, got := m.Profile.ReviewOf(store.Game{File: file, ID: id, Result: replay.Result{Score: 5, Time: 9}}); got != want {
			t.Errorf("%s: got %v", file, got)
		}
	}
}

func TestOnlyAReviewOfThePlayersOwnGameIsKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	// The disk cannot say whose the game is.
	if err := os.WriteFile(filepath.Join(dir, "replays"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	m := managerIn(t, dir)
	own, foreign := zenGame(m, 10).Replay(), zenGame(m, 10).Replay()
	m.store.Archive(own)
	m.StartReview(own).Release()
	shown := m.StartReview(foreign)
	settle(m)
	_, ownKept := m.Profile.Reviewed(own.ID)
	_, foreignKept := m.Profile.Reviewed(foreign.ID)
	if !ownKept || foreignKept || shown.Report() == nil {
		t.Errorf("own kept: %v, foreign kept: %v, foreign shown: %v", ownKept, foreignKept, shown.Report() != nil)
	}
}
