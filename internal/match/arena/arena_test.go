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

// newcomer returns the percent of some games that a model of a first-time player wins against a rival. It places
// a piece every two seconds, never holds or spins, and drops one in ten a column off.
func newcomer(against rival.Number, games int) (percent int) {
	won := 0
	for seed := range uint64(games) {
		won += asNewcomer(between(against, against, 201+2*seed, 1), game.NewRand(seed, 3)).Wins()[versus.First]
	}
	return 100 * won / games
}

func TestANewcomerMostlyBeatsTheFirstRival(t *testing.T) {
	t.Parallel()
	if won := newcomer(1, 20); won < 65 {
		t.Errorf("it wins %d %%", won)
	}
}

// BenchmarkNewcomer plays 40 games against each of the lowest rivals.
func BenchmarkNewcomer(b *testing.B) {
	ladder := rival.Ladder()
	for _, r := range ladder[:4] {
		b.Run(fmt.Sprint(r.Number), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(newcomer(r.Number, 40)), "%won")
			}
		})
	}
}

func TestAMatchSeatsTheOpponentThatItsSpecNames(t *testing.T) {
	t.Parallel()
	spec := mode.Versus.Default().Against(mode.Bot, 16)
	if own, paced := Opponent(spec), Opponent(spec.With(mode.PaceOption, 7)); own.Style != rival.FourWide || paced.PieceTime() != 286 {
		t.Errorf("got %+v and %+v", own, paced)
	}
	if got := Opponent(spec.SparringWith(mode.Partner{Pace: 200, Attack: 600})); got.Pace != 200 || got.Style != "" {
		t.Errorf("got %+v", got)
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
