package arena

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/stacker"
)

func between(one, other rival.Number, seed uint64, wins int) *Arena {
	return Between(mode.Versus.Default().With(mode.WinsOption, wins), seed, rival.Of(one).Player, rival.Of(other).Player)
}

func TestAMatchIsTheSameInStepsOfAnyLength(t *testing.T) {
	t.Parallel()
	const strong, weak = 6, 2
	whole, stepped := between(strong, weak, 1, 2), between(strong, weak, 1, 2)
	whole.Finish(context.Background(), func() bool { return true })
	dice := game.NewRand(1, 0)
	for stepped.Match().Phase() == game.Playing {
		stepped.Run(context.Background(), game.Millis(1+dice.Below(900)), &versus.Events{})
	}
	if *whole.Match() != *stepped.Match() || whole.Match().Wins() != [...]int{2, 0} {
		t.Fatalf("got %v and %v", whole.Match().Wins(), stepped.Match().Wins())
	}
}

// BenchmarkNewcomer reports the share of 40 games that a model of a first-time
// player wins against the first three rivals. It places a piece every two
// seconds, never holds or spins, and drops one in ten a column off.
func BenchmarkNewcomer(b *testing.B) {
	const games = 40
	for s := rival.Number(1); s <= 3; s++ {
		b.Run(fmt.Sprint(s), func(b *testing.B) {
			for b.Loop() {
				won, length := 0, game.Millis(0)
				for seed := range uint64(games) {
					m := asNewcomer(between(s, s, 201+2*seed, 1), game.NewRand(seed, 3))
					won, length = won+m.Wins()[versus.First], length+m.Now()
				}
				b.ReportMetric(100*float64(won)/games, "%won")
				b.ReportMetric(float64(length/games/game.Second), "s/game")
			}
		})
	}
}

// emptySeat leaves its side to the test.
type emptySeat struct{}

func (emptySeat) Act(context.Context, replay.Seat, *fall.Events) (game.Millis, error) {
	return game.Minute, nil
}

func (emptySeat) Reset() {}

func asNewcomer(a *Arena, dice game.Rand) *versus.Match {
	a.seats[versus.First] = emptySeat{}
	for seat := a.Seat(versus.First); a.Match().Phase() == game.Playing; {
		a.Run(context.Background(), 2*game.Second, &versus.Events{})
		taps := stacker.Plan(*seat.Game())
		if dice.Below(10) == 0 {
			taps = slices.Insert(taps, len(taps)-1, fall.Left+fall.Button(dice.Below(2)))
		}
		for _, button := range taps {
			seat.Apply(fall.Press(button), nil)
			seat.Apply(fall.Release(button), nil)
		}
	}
	return a.Match()
}
