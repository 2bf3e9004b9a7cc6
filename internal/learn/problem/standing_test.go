package problem

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/internal/base/glicko"
)

// sitting serves so many problems to a player who has a true rating in each theme, and returns the new ones.
func sitting(s Standing, count int, truth func(Theme) float64) (_ Standing, served []*Problem) {
	luck := rand.New(rand.NewPCG(1, 2))
	for range count {
		p := s.Next(AnyTheme)
		if !s.HasMet(p) {
			served = append(served, p)
		}
		s = s.Answered(p, luck.Float64() < glicko.Rating{Value: truth(p.Theme)}.Chance(glicko.Rating{Value: float64(p.Rating)}))
	}
	return s, served
}

func TestTheRatingFindsAPlayersLevelAndTheProblemsFollowIt(t *testing.T) {
	t.Parallel()
	for _, truth := range []float64{400, 1300, 2400} {
		s, served := sitting(Standing{}.From(500), 120, func(Theme) float64 { return truth })
		if math.Abs(s.Overall.Value-truth) > 200 {
			t.Errorf("%v is rated %d", truth, s.Overall.Points())
		}
		for _, p := range served[len(served)-20:] {
			if math.Abs(float64(p.Rating)-truth) > 550 {
				t.Errorf("%v is served %d", truth, p.Rating)
			}
		}
	}
}

func TestAWeakThemeIsNamedAndComesMoreOften(t *testing.T) {
	t.Parallel()
	s, served := sitting(Standing{}.From(1500), 300, func(theme Theme) float64 {
		if theme == Combo {
			return 900
		}
		return 1500
	})
	combos := len(slices.DeleteFunc(slices.Clone(served), func(p *Problem) bool { return p.Theme != Combo }))
	if s.Weakest() != Combo || combos < 2*len(served)/len(Themes()) {
		t.Errorf("%q is weakest, and %d of %d were combos", s.Weakest(), combos, len(served))
	}
}

func TestOnlyAFirstTryIsRatedAndAMissComesBackUntilItIsSolved(t *testing.T) {
	t.Parallel()
	start := Standing{}.From(1000)
	missed := start.Next(Dig)
	s := start.Answered(missed, false)
	if start.HasMet(missed) || start.Next(Dig) != missed || s.Overall.Value >= 1000 || s.In(Dig).Tries != 1 || s.In(Combo).Tries != 0 {
		t.Fatalf("from %+v to %+v", start, s)
	}
	for _, solved := range []bool{false, true} {
		between := 0
		for ; s.Next(AnyTheme) != missed && between < 50; between++ {
			s = s.Answered(s.Next(AnyTheme), true)
		}
		if s.Next(Combo) == missed || between != comesBackAfter {
			t.Errorf("it came back after %d", between)
		}
		before := s
		s = s.Answered(missed, solved)
		if s.Overall != before.Overall || s.In(Dig) != before.In(Dig) {
			t.Errorf("a later try changed %+v to %+v", before.Overall, s.Overall)
		}
	}
	if len(s.Missed) > 0 {
		t.Errorf("%v still wait", s.Missed)
	}
}

func TestProblemsGoOnOnceAllAreMet(t *testing.T) {
	t.Parallel()
	s := Standing{Missed: []Miss{{ID: "p-gone"}}, Served: 9}.From(1500)
	for _, p := range All() {
		s.Met = append(s.Met, p.ID)
	}
	slices.Sort(s.Met)
	first := s.Next(AnyTheme)
	if second := s.Answered(first, true).Next(AnyTheme); second == first || math.Abs(float64(second.Rating)-1500) > 2*spread {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestARaceRisesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	dice := game.NewRand(1, 0)
	var served []*Problem
	for solved := range 70 {
		p := Rush.Next(solved, served, &dice)
		if slices.Contains(served, p) || solved >= 5 && solved < 40 && p.Rating <= served[solved-5].Rating {
			t.Errorf("after %d comes %+v", solved, p)
		}
		served = append(served, p)
	}
}

func TestAThemeWithNoMissIsNotWeak(t *testing.T) {
	t.Parallel()
	s := Standing{Themes: map[Theme]Skill{Dig: {Rating: glicko.Guess(1400), Tries: 4, Solved: 4}}}.From(1800)
	if got := s.Weakest(); got != AnyTheme {
		t.Errorf("got %q", got)
	}
}
