package session

import (
	"testing"

	"blockfall/game/fall"
)

func press(m *Manager, times int, buttons ...fall.Button) {
	for _, b := range buttons {
		for range times {
			m.NotePress(b)
		}
	}
}

func TestKeysAreKnownAfterAFewUsesAndStayKnown(t *testing.T) {
	dir := t.TempDir()
	m := managerIn(t, dir)
	check := func(when string, withoutHold, withHold bool) {
		t.Helper()
		if m.KnowsKeys(fall.Rules{}) != withoutHold || m.KnowsKeys(fall.Rules{Hold: true}) != withHold {
			t.Errorf("%s: got %v", when, m.skills.Get())
		}
	}
	press(m, usesToLearn, fall.Left, fall.TurnCCW, fall.SoftDrop)
	press(m, usesToLearn-1, fall.HardDrop)
	check("one press short", false, false)
	press(m, 1, fall.HardDrop)
	check("all but hold", true, false)
	m.store.Flush()
	m = managerIn(t, dir)
	check("in the next run", true, false)
	press(m, usesToLearn, fall.Hold)
	check("with hold", true, true)
}
