package league

import (
	"testing"

	"blockfall/game"
)

func TestTheTableIsWholeAndEachRankIsBetterThanTheLast(t *testing.T) {
	t.Parallel()
	ranks := Ranks()
	if len(ranks) != 18 || ranks[0] != (Rank{"D", 0.69, 6, 11.5, 160_800}) || ranks[17] != (Rank{Name: "X+", Sprint: 19_000}) {
		t.Fatalf("got %v", ranks)
	}
	for i, r := range ranks[1:] {
		below := ranks[i]
		if r.Sprint >= below.Sprint || r.Name != "X+" && (r.PPS <= below.PPS || r.APM <= below.APM || r.VS <= below.VS) {
			t.Errorf("%v is not above %v", r, below)
		}
	}
}

func TestATimeIsLikeTheNearestRank(t *testing.T) {
	t.Parallel()
	for time, want := range map[game.Millis]string{5000: "X+", 21_200: "X+", 21_400: "X", 60_000: "S-", 63_000: "A+", 900_000: "D"} {
		if got := LikeSprint(time).Name; got != want {
			t.Errorf("%d ms is like %s, want %s", time, got, want)
		}
	}
}
