package profile

import (
	"fmt"
	"testing"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/replay"
)

// listed stores a review, and returns its game as a list has it.
func listed(p *Profile, name string, r Reviewed) store.Game {
	g := store.Game{ID: replay.ID(name), File: name + replay.Extension, Result: replay.Result{Pieces: 100, Time: 1}}
	r.Ending = EndingOf(g.ID, g.Result)
	p.reviews.Change(func(before reviews) reviews { return before.with(r) })
	return g
}

func costing(h coach.Habit, weight int) Reviewed {
	return Reviewed{Method: coach.Method, Habits: coach.Costs{h: {Count: 1, Weight: weight, Piece: 5, Clarity: weight}}}
}

func TestLessonsComeFromTheLastTwentyReviewsOfThisMethod(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	const hole, well = coach.Habit(coach.CoversHole), coach.Habit(coach.BlocksWell)
	games := []store.Game{
		listed(p, "old", Reviewed{Slips: map[coach.Slip]int{coach.WastesT: 99}}), {ID: "unreviewed"},
		listed(p, "later", costing("of_a_later_version", 9000)), listed(p, "keys", costing(coach.ExtraKeys, 900)),
	}
	for i := range 18 {
		games = append(games, listed(p, fmt.Sprint("hole", i), costing(hole, 100+i)))
	}
	games = append(games, listed(p, "too early", costing(well, 9000)))
	lessons, reviewed := p.Lessons(games)
	if len(lessons) != 2 {
		t.Fatalf("got %+v", lessons)
	}
	first := lessons[0]
	got := fmt.Sprintln(reviewed, first.Habit, first.Count, first.Games, len(first.Examples), first.Examples[0].ID, lessons[1].Habit)
	if want := "20 covers_hole 18 18 3 hole17 extra_keys\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if lessons, _ := p.Lessons(games[3:5]); len(lessons) != 1 {
		t.Errorf("a habit that cost a ninth of the first is named: %+v", lessons)
	}
}
