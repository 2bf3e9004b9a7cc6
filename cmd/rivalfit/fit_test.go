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

func TestEachRankIsPublishedAndItsRivalAimsAtItsPace(t *testing.T) {
	t.Parallel()
	for _, r := range rival.Ladder() {
		if want, ranked := published(r.Rank); ranked != (r.Rank != "") || ranked && r.Player.Pace != round(100*want.pps) {
			t.Errorf("rank %q: got a pace of %d, want %+v", r.Rank, r.Player.Pace, want)
		}
	}
}

func TestAFolderWithNoPeopleIsRefused(t *testing.T) {
	t.Parallel()
	if _, _, err := readPeople(t.TempDir()); err == nil || !strings.Contains(err.Error(), "0 players") {
		t.Errorf("got %v", err)
	}
}
