package session

import (
	"fmt"
	"testing"

	"blockfall/internal/record/replay"
)

func TestTheSamplesWithAMethodOpen(t *testing.T) {
	t.Parallel()
	m := managerIn(t, methodSamplesIn(t))
	r, _ := m.Profile.Reviewed("20300101-090000-abcdef")
	_, troubled := m.store.NextNotice()
	got := fmt.Sprintln(troubled, r.Method, r.Presses, r.Habits, len(m.Profile.DrillsFor("covers_hole")), len(m.Profile.DrillsFor("wastes_t")))
	if want := "false 2 390 map[covers_hole:{4 1100 0 17 420} extra_keys:{30 700 4200 8 310}] 1 0\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHalfDoneReviewOfTheOldMethodStartsAgain(t *testing.T) {
	t.Parallel()
	old := verdictsIn(managerIn(t, samplesIn(t))) + verdictsIn(managerIn(t, methodSamplesIn(t))) + verdictsIn(managerIn(t, pausedSampleIn(t)))
	if current := verdictsIn(managerIn(t, resumableSampleIn(t))); old != 0 || current != 4 {
		t.Errorf("%d verdicts of the old method are taken up, and %d of this one", old, current)
	}
}

func TestImportsWaitTheirTurnUnlessOpenedAndOutliveQuitting(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	m := managerIn(t, dir)
	opened, waiting := zenGame(m, 10).Replay(), zenGame(m, 11).Replay()
	m.backlog <- struct{}{}
	for _, played := range []*replay.Replay{opened, waiting} {
		m.store.Archive(played)
		m.reviewImport(played)
	}
	for job := m.StartReview(opened); job.Report() == nil; {
		m.store.Flush()
	}
	m.tasks.Close()
	if got := reviewedGames(m); got != 1 {
		t.Fatalf("%d are reviewed while the backlog is busy", got)
	}
	next := managerIn(t, dir)
	next.ResumeReviews()
	if got := reviewedGames(next); got != 2 {
		t.Errorf("%d of 2 are reviewed in the next run", got)
	}
}
