package session

import (
	"fmt"
	"testing"

	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/store"
)

// listed stores a review, and returns its game as a list has it.
func listed(m *Manager, name string, r Reviewed) store.Game {
	g := store.Game{ID: replay.ID(name), File: name + replay.Extension, Result: replay.Result{Pieces: 100, Time: 1}}
	r.Ending = endingOf(g.ID, g.Result)
	m.reviews.Change(func(before reviews) reviews { return before.with(r) })
	return g
}

func costing(h review.Habit, weight int) Reviewed {
	return Reviewed{Method: review.Method, Habits: review.Costs{h: {Count: 1, Weight: weight, Piece: 5, Clarity: weight}}}
}

func TestLessonsComeFromTheLastTwentyReviewsOfThisMethod(t *testing.T) {
	m := managerIn(t, t.TempDir())
	const hole, well = review.Habit(review.CoversHole), review.Habit(review.BlocksWell)
	games := []store.Game{
		listed(m, "old", Reviewed{Slips: map[review.Slip]int{review.WastesT: 99}}), {ID: "unreviewed"},
		listed(m, "later", costing("of_a_later_version", 9000)), listed(m, "keys", costing(review.ExtraKeys, 900)),
	}
	for i := range 18 {
		games = append(games, listed(m, fmt.Sprint("hole", i), costing(hole, 100+i)))
	}
	games = append(games, listed(m, "too early", costing(well, 9000)))
	lessons, reviewed := m.Lessons(games)
	if len(lessons) != 2 {
		t.Fatalf("got %+v", lessons)
	}
	first := lessons[0]
	got := fmt.Sprintln(reviewed, first.Habit, first.Count, first.Games, len(first.Examples), first.Examples[0].ID, lessons[1].Habit)
	if want := "20 covers_hole 18 18 3 hole17 extra_keys\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if lessons, _ := m.Lessons(games[3:5]); len(lessons) != 1 {
		t.Errorf("a habit that cost a ninth of the first is named: %+v", lessons)
	}
}

func TestTheSamplesWithAMethodOpen(t *testing.T) {
	m := managerIn(t, methodSamplesIn(t))
	r, _ := m.Reviewed("20300101-090000-abcdef")
	_, troubled := m.store.NextNotice()
	got := fmt.Sprintln(troubled, r.Method, r.Presses, r.Habits, len(m.DrillsFor("covers_hole")), len(m.DrillsFor("wastes_t")))
	if want := "false 2 390 map[covers_hole:{4 1100 0 17 420} extra_keys:{30 700 4200 8 310}] 1 0\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHalfDoneReviewOfTheOldMethodStartsAgain(t *testing.T) {
	old := verdictsIn(managerIn(t, samplesIn(t))) + verdictsIn(managerIn(t, methodSamplesIn(t)))
	if current := verdictsIn(managerIn(t, pausedSampleIn(t))); old != 0 || current != 4 {
		t.Errorf("%d verdicts of the old method are taken up, and %d of this one", old, current)
	}
}

func TestImportsWaitTheirTurnUnlessOpenedAndOutliveQuitting(t *testing.T) {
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
