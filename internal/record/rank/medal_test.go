package rank

import (
	"testing"

	"blockfall/internal/record/mode"
)

func TestAMedalIsEarnedAtItsFigureAndNotJustShortOfIt(t *testing.T) {
	for _, spec := range mode.All() {
		// No scale of medals fits every custom game.
		if spec.Ranking == mode.Unranked || spec.TakesGoal {
			if got := MedalFor(1_000_000, spec); got != NoMedal {
				t.Errorf("%s has no medals, and gives medal %d", spec.Key(), got)
			}
			continue
		}
		worse := -1
		if spec.Ranking == mode.ByTime {
			worse = 1
		}
		for m := Bronze; m <= Diamond; m++ {
			at, short := MedalFor(m.Needs(spec), spec), MedalFor(m.Needs(spec)+worse, spec)
			if at != m || short != m-1 {
				t.Errorf("%s, medal %d: got %d at its figure and %d short of it", spec.Key(), m, at, short)
			}
		}
		if got := (Table{}).Medal(spec); got != NoMedal {
			t.Errorf("%s gives medal %d for no game", spec.Key(), got)
		}
	}
}
