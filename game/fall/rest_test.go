package fall

import (
	"testing"

	"blockfall/game"
)

func TestAGameAtRestSkipsAheadToWhereTicksWouldTakeIt(t *testing.T) {
	rules := Modern()
	rules.Sandbox, rules.Forgiving = true, true
	rules.Gravity, rules.Locking = NoGravity, LockNever
	for seed := range uint64(20) {
		dice := game.NewRand(seed, 0)
		skipped := New(Setup{Rules: rules, Handling: Handling{DAS: 167, ARR: game.Millis(dice.Below(3) * 40), SoftDrop: 2}, Seed: seed})
		ticked := skipped
		for range 40 {
			command := []func(Button) Command{Press, Release}[dice.Below(2)](Button(dice.Below(int(ButtonCount))))
			span := game.Millis(dice.Below(3000))
			skipped.Apply(command, nil)
			skipped.Advance(span, nil)
			ticked.Apply(command, nil)
			for range span {
				ticked.tick(nil)
			}
			if skipped != ticked {
				t.Fatalf("seed %d: they differ at %d ms", seed, ticked.stats.Time)
			}
		}
	}
}
