package main

import (
	"math"
	"strings"
	"testing"

	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
)

func playedBy(t *testing.T, p rival.Player) (played person) {
	t.Helper()
	for seed := uint64(1); len(played.pieces()) < 400; seed++ {
		b, err := boutOf(p, seed)
		if err != nil {
			t.Fatal(err)
		}
		played = append(played, b)
	}
	return played
}

func TestMeasuringARivalGivesBackItsManner(t *testing.T) {
	t.Parallel()
	for _, n := range []rival.Number{15, 7} {
		p := rival.Of(n).Player
		got, want := mannerOf(playedBy(t, p).pieces()), human.Measured().Manners[p.Manner]
		for name, pair := range map[string][2]int{
			"slides": {got.Slides, want.Slides}, "late holds": {got.LateHolds, want.LateHolds},
			"turn first": {got.TurnFirst, want.TurnFirst}, "one way": {got.OneWay, want.OneWay},
		} {
			if max(pair[0]-pair[1], pair[1]-pair[0]) > 15 {
				t.Errorf("rival %d, %s: got %d, want %d", n, name, pair[0], pair[1])
			}
		}
	}
}

func TestRatingsFollowTheOddsAndRise(t *testing.T) {
	t.Parallel()
	// On Glicko's scale, three wins in four are 191 points.
	got := fitRatings([]meeting{{0, 1, [2]int{100, 300}}, {1, 2, [2]int{30, 10}}, {2, 3, [2]int{0, 10}}}, 4)
	if math.Abs(got[1]-191) > 10 || got[2] <= got[1] || got[2] > got[1]+40 || got[3] < got[2]+200 || got[3] > got[2]+800 {
		t.Errorf("got %v", got)
	}
}

func TestTheCastsFiguresAreNearThoseOfItsRanks(t *testing.T) {
	t.Parallel()
	for _, r := range rival.Ladder() {
		want, ranked := published(r.Rank)
		f := r.Figures
		got := figures{float64(f.Pace) / 100, float64(f.Attack) / 10, float64(f.Attack+f.Dug) / 6}
		if ranked != (r.Rank != "") || ranked && !got.near(want) {
			t.Errorf("rank %q: got %+v, want %+v", r.Rank, got, want)
		}
	}
}

func TestAFolderWithNoPeopleIsRefused(t *testing.T) {
	t.Parallel()
	if _, _, err := readPeople(t.TempDir()); err == nil || !strings.Contains(err.Error(), "0 players") {
		t.Errorf("got %v", err)
	}
}
