package rank

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/internal/record/mode"
)

func TestASteadyPaceIsFlat(t *testing.T) {
	var locks []game.Millis
	for i := range game.Millis(60) {
		locks = append(locks, 500*(i+1))
	}
	if pace := PaceOf(locks, 30_000); !slices.Equal(pace, slices.Repeat([]int{120}, paceParts)) {
		t.Errorf("got %v", pace)
	}
}

func TestTheGapSharesAFoursTimeAmongItsLines(t *testing.T) {
	r := Race{Best: []game.Millis{4000, 4000, 4000, 4000, 5000, 9000}, Splits: []game.Millis{1200}}
	for now, want := range map[game.Millis]game.Millis{1200: 200, 5000: 200, 7000: 2000} {
		if gap, _ := r.Gap(now); gap != want {
			t.Errorf("at %d: got %d, want %d", now, gap, want)
		}
	}
}

func TestEveryRankedGameHasMedalsThatRiseAndEachIsEarnedAtItsFigure(t *testing.T) {
	for _, spec := range mode.All() {
		worse := -1
		if spec.Ranking == mode.ByTime {
			worse = 1
		}
		for m := Bronze; m <= Diamond && spec.Ranking != mode.Unranked && !spec.TakesGoal; m++ {
			if m.Needs(spec) <= 0 || MedalFor(m.Needs(spec), spec) != m || MedalFor(m.Needs(spec)+worse, spec) != m-1 {
				t.Errorf("%s: medal %d at %d", spec.Key(), m, m.Needs(spec))
			}
		}
	}
}
