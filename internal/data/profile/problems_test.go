package profile

import (
	"os"
	"path/filepath"
	"testing"

	"blockfall/internal/learn/problem"
	"blockfall/internal/record/rank"
)

func TestTheFirstVersionOfTheProblemsFileOpensWhole(t *testing.T) {
	t.Parallel()
	p := withSample(t, "problems-1.json", "problems.json")
	s := p.Problems()
	if s.Overall.Points() != 812 || s.In(problem.Dig).Solved != 1 || len(s.Met) != 2 || s.Missed[0].Due != 10 || len(s.History) != 2 || p.Scores(problem.Rush)[0].Solved != 14 {
		t.Errorf("got %+v and %+v", s, p.Scores(problem.Rush))
	}
}

func TestARaceIsRankedBySolvedThenByMissedAndOnlyTheBestTenStay(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	for solved := range mostScores {
		p.NoteRace(problem.Rush, solved+5, 2)
	}
	for _, c := range []struct{ solved, missed, place int }{{0, 0, 0}, {5, 2, 0}, {14, 2, 2}, {14, 1, 1}, {12, 9, 6}} {
		if got := p.NoteRace(problem.Rush, c.solved, c.missed); got != c.place {
			t.Errorf("%+v: got %d", c, got)
		}
	}
	if scores := p.Scores(problem.Rush); len(scores) != mostScores || p.Scores(problem.Streak) != nil || MedalIn(problem.Rush, scores[0].Solved) != rank.Silver {
		t.Errorf("got %+v", scores)
	}
}

// withSample returns the profile of a folder that has one file of the testdata.
func withSample(t *testing.T, sample, name string) *Profile {
	t.Helper()
	dir := t.TempDir()
	data, _ := os.ReadFile(filepath.Join("testdata", sample))
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
		t.Fatal(err)
	}
	p, _ := profileIn(t, dir)
	return p
}
