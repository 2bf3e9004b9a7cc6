package rank

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
)

func TestAnAverageLeavesOutTheBestAndTheWorstOfTheLatest(t *testing.T) {
	t.Parallel()
	var r Runs
	for i, time := range []game.Millis{1, 500, 500, 500, 500, 500, 500, 500, 9000, 100, 100, 200, 302} {
		_, short := r.Average(ShortAverage)
		_, long := r.Average(LongAverage)
		if short != (i >= 5) || long != (i >= 12) {
			t.Errorf("after %d runs, the averages are known: %t, %t", i, short, long)
		}
		r = r.WithFinish(time)
	}
	short, _ := r.Average(ShortAverage)
	long, _ := r.Average(LongAverage)
	if short != 201 || long != 410 || len(r.Latest) != 12 || r.Begun != 13 {
		t.Errorf("got %d and %d from %+v", short, long, r)
	}
}

func TestSplitsComeEveryTenLinesAndAtTheFinish(t *testing.T) {
	t.Parallel()
	for goal, want := range map[int][]int{10: {10}, 18: {10, 18}, 40: {10, 20, 30, 40}, 101: {20, 40, 60, 80, 100, 101}} {
		var got []int
		for i := range SplitCount(goal) {
			got = append(got, new(Race).Split(i, goal).Lines)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d lines: got %v", goal, got)
		}
	}
}

func TestNoSprintLosesTheMedalThatItHadInARelease(t *testing.T) {
	t.Parallel()
	released := map[string]mode.Medals{"20": {180, 60, 30, 14}, "40": {360, 120, 60, 30}, "100": {900, 300, 155, 80}}
	for variant, seconds := range released {
		spec, _ := mode.Lookup("sprint", variant)
		for m := Bronze; m <= Diamond; m++ {
			slowest := Table{{Time: game.Millis(seconds[m-Bronze]) * game.Second}}
			if got := slowest.Medal(spec); got < m {
				t.Errorf("%s lines: medal %d has become %d", variant, m, got)
			}
		}
	}
}

func TestARanksAveragePaceEarnsItsMedalAndIsLikeThatRank(t *testing.T) {
	t.Parallel()
	for _, variant := range mode.Sprint.VariantNames() {
		spec, _ := mode.Lookup("sprint", variant)
		for _, want := range []struct {
			forty   game.Millis
			medal   Medal
			rank    string
			reached bool
		}{{180_000, Bronze, "D", false}, {160_800, Bronze, "D", true}, {119_400, Silver, "C", true}, {60_000, Gold, "S-", true}, {30_300, Diamond, "U", true}} {
			time := want.forty * game.Millis(spec.Goal.Lines) / 40
			like, reached := spec.LikeRank(time)
			if medal := MedalFor(int(time), spec); medal != want.medal || like.Name != want.rank || reached != want.reached {
				t.Errorf("%s lines in %d ms: medal %d, like %s, %t", variant, time, medal, like.Name, reached)
			}
		}
	}
}
