package journey_test

import (
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

func firstFallingDay() journey.Date {
	return journey.DateOf(time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC))
}

func TestThreeYearsOfFallingDailiesEarnThreeStars(t *testing.T) {
	t.Parallel()
	days := 3*365 + 1
	if testing.Short() {
		days = 70
	}
	type start struct {
		board game.Grid
		seed  uint64
	}
	seen, yesterday := map[start]bool{}, ""
	for day := range days {
		c := journey.Daily(journey.Falling, firstFallingDay().Plus(day)).Challenge()
		r := referee.Rehearse(c)
		for i, move := range c.Answer {
			if _, why := r.Place(move); why != "" {
				t.Fatalf("%s, move %d: %s", c.ID, i+1, why)
			}
		}
		if r.Try.Stars(challenge.Unaided) != challenge.MostStars {
			t.Errorf("%s: won %v, and it lacks %v and %v", c.ID, r.Try.Won, r.Try.Lacks(0), r.Try.Lacks(1))
		}
		if at := (start{c.Start.Board, c.Start.Seed}); seen[at] || kindOfGoal(c) == yesterday {
			t.Errorf("%s repeats an earlier day", c.ID)
		}
		seen[start{c.Start.Board, c.Start.Seed}], yesterday = true, kindOfGoal(c)
	}
}

func TestAWeekOfFallingDailiesIsDealtAlikeEachTimeAndVerifies(t *testing.T) {
	t.Parallel()
	for day := range 7 {
		date := firstFallingDay().Plus(day)
		c := journey.Daily(journey.Falling, date).Challenge()
		if string(c.File()) != string(journey.Daily(journey.Falling, date).Challenge().File()) {
			t.Errorf("%s is dealt in two ways", c.ID)
		}
		verifyAnswer(t, c)
	}
}

func BenchmarkFallingDaily(b *testing.B) {
	for weekday := range 7 {
		date := firstFallingDay().Plus(weekday)
		b.Run(date.Weekday().String(), func(b *testing.B) {
			for week := 0; b.Loop(); week++ {
				journey.Daily(journey.Falling, date.Plus(7*week)).Challenge()
			}
		})
	}
}
