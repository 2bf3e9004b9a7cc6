package rank

import (
	"testing"

	"blockfall/internal/mode"
)

func TestAMedalIsEarnedAtItsFigureAndNotJustShortOfIt(t *testing.T) {
	for _, spec := range mode.All() {
		if spec.Ranking == mode.Unranked {
			if got := MedalFor(1_000_000, spec); got != NoMedal {
				t.Errorf("%s keeps no ranks, and gives medal %d", spec.Key(), got)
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
