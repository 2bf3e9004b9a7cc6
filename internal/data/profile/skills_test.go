package profile

import (
	"testing"

	"blockfall/game/fall"
)

func press(p *Profile, times int, buttons ...fall.Button) {
	for _, b := range buttons {
		for range times {
			p.NotePress(b)
		}
	}
}

func TestKeysAreKnownAfterAFewUsesAndStayKnown(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p, data := profileIn(t, dir)
	check := func(when string, withoutHold, withHold bool) {
		t.Helper()
		if p.KnowsKeys(fall.Rules{}) != withoutHold || p.KnowsKeys(fall.Rules{Hold: true}) != withHold {
			t.Errorf("%s: got %v", when, p.skills.Get())
		}
	}
	press(p, usesToLearn, fall.Left, fall.TurnCCW, fall.SoftDrop)
	press(p, usesToLearn-1, fall.HardDrop)
	check("one press short", false, false)
	press(p, 1, fall.HardDrop)
	check("all but hold", true, false)
	data.Flush()
	p, _ = profileIn(t, dir)
	check("in the next run", true, false)
	press(p, usesToLearn, fall.Hold)
	check("with hold", true, true)
}
