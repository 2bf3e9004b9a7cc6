package mode

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

// rowsAt returns how many rows a piece falls in ten seconds, at a game's speed at some time.
func rowsAt(spec Spec, at game.Millis) int {
	setup := fall.Setup{Rules: spec.Rules}
	setup.Rules.Locking = fall.LockNever
	g := fall.New(setup)
	g.Advance(at, nil)
	return g.RowsFallenIn(10 * game.Second)
}

func TestALeagueMatchSpeedsUpByTheClock(t *testing.T) {
	t.Parallel()
	spec := Versus.Default().Under(League())
	for seconds, want := range map[game.Millis]int{0: 12, 120: 12, 150: 75, 180: 138, 240: 264, 480: 768} {
		if got := rowsAt(spec, seconds*game.Second); got != want {
			t.Errorf("at %d s: got %d rows, want %d", seconds, got, want)
		}
	}
}

func TestOtherMatchesSpeedUpByTheLevel(t *testing.T) {
	t.Parallel()
	custom := League()
	custom.Rules.Previews = 3
	for _, rules := range []Ruleset{{}, custom} {
		if got := rowsAt(Versus.Default().Under(rules), 150*game.Second); got != 16 {
			t.Errorf("%+v: got %d rows", rules, got)
		}
	}
}

// Ranks, records and saved games are stored under these keys. If one fails, mend the code.
func TestKeysStayAsTheyAreStored(t *testing.T) {
	t.Parallel()
	custom := League()
	custom.Rules.Previews = 3
	for want, spec := range map[string]Spec{
		"versus/1@league":     Versus.Default().Under(League()),
		"zen/standard@league": Zen.Default().Under(League()),
		"versus/1@98bbb227de": Versus.Default().Under(custom),
	} {
		if got := spec.Key(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
