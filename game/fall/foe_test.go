package fall

import (
	"strings"
	"testing"

	"blockfall/game"
)

// eightDeep is a well for two fours, under a cell that keeps the second from emptying the board.
var eightDeep = "X......... " + strings.Repeat("XXXXX.XXXX ", 8)

func stillRules() Rules {
	r := Modern()
	r.Gravity, r.Locking = NoGravity, LockNever
	return r
}

func dropUpright(g *testGame) {
	g.Apply(Press(TurnCW), nil)
	g.Apply(Press(HardDrop), nil)
}

func TestFoesAttackInTurnAndAreBeatenOneAfterTheOther(t *testing.T) {
	t.Parallel()
	rules := stillRules()
	rules.Foes = Foes{{Every: game.Second, Attacks: [6]uint8{1, 2}, Endures: 1}, {Every: 5 * game.Second, Attacks: [6]uint8{3}, Endures: 9}}
	g := start(t, rules, eightDeep, "II")
	g.Advance(3*game.Second, nil)
	want(t, "three attacks", g.Incoming(), 1+2+1)
	dropUpright(g)
	want(t, "a four that only cancels", [2]int{g.Incoming(), g.Stats().Hits}, [2]int{0, 0})
	dropUpright(g)
	want(t, "five rows beat the first, and the rest are lost", [2]int{g.Stats().Beaten, g.Stats().Hits}, [2]int{1, 1})
	g.Advance(5*game.Second-1, nil)
	want(t, "the second starts its own clock", g.Incoming(), 0)
	g.Advance(1, nil)
	want(t, "the second's attack", g.Incoming(), 3)
}

func TestATenderFoeIsHitByRowsThatOnlyCancel(t *testing.T) {
	t.Parallel()
	rules := stillRules()
	rules.Foes[0] = Foe{Every: game.Second, Attacks: [6]uint8{8}, Endures: 4, Tender: true}
	g := start(t, rules, eightDeep, "I")
	g.Advance(game.Second, nil)
	dropUpright(g)
	g.Advance(game.Minute, nil)
	_, _, isLeft := g.Foe()
	want(t, "a foe is left", isLeft, false)
	want(t, "what was not cancelled", g.Incoming(), 4)
}

func TestNoAttackCancelsWater(t *testing.T) {
	t.Parallel()
	rules := stillRules()
	rules.Garbage.Water = true
	g := start(t, rules, eightDeep, "I", func(s *Setup) { s.Waiting = 2 })
	dropUpright(g)
	want(t, "after a four", [2]int{g.Stats().Fours, g.Incoming()}, [2]int{1, 2})
}

func TestAFoeThatCouldNotBePlayedIsRefused(t *testing.T) {
	t.Parallel()
	for _, foe := range []Foe{{Every: 1, Attacks: [6]uint8{1}, Endures: 1}, {Every: game.Second, Endures: 1}, {Every: game.Second, Attacks: [6]uint8{1}}} {
		if s := (Setup{Rules: Rules{Foes: Foes{1: foe}}}); s.Check() == nil {
			t.Errorf("%+v passes", foe)
		}
	}
}
