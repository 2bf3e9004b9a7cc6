package glicko

import (
	"math"
	"testing"
)

func TestItGivesTheFiguresOfGlickmansWorkedExample(t *testing.T) {
	t.Parallel()
	got := Rating{1500, 200, 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, true}, Game{Rating{Value: 1550, Deviation: 100}, false}, Game{Rating{Value: 1700, Deviation: 300}, false})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestAnUpsetAcrossTheWholeScaleLeavesASaneRating(t *testing.T) {
	t.Parallel()
	r := Guess(3500)
	for range 500 {
		r = r.After(Game{Opponent: Rating{Value: 100}}, Game{Opponent: Rating{Value: 100}})
	}
	if !(r.Value > -2000 && r.Value < 100 && r.Deviation > 0 && r.Volatility < 1) {
		t.Errorf("got %+v", r)
	}
}
