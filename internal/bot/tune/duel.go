package main

import (
	"context"

	"blockfall/game/fall"
	"blockfall/internal/arena"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/versus"
)

// duel plays a round of Versus under League. It returns more than 1 if the first weights
// win and less than -1 if they lose, and goes the further from 0 the sooner that happens.
func (r run) duel(first, second bot.Weights, seed uint64) float64 {
	spec := mode.Versus.Default().Under(mode.League()).With(mode.WinsOption, 1)
	setup := spec.MatchSetup(seed, [...]fall.Handling{bot.Handling(), bot.Handling()}, spec.Rules.Kicks)
	a := arena.New(replay.RecordMatch(setup), arena.Seats{arena.Bot{Pilot: r.pilot(first, seed)}, arena.Bot{Pilot: r.pilot(second, seed)}})
	a.Finish(context.Background(), func() bool { return true })
	wins := a.Match().Wins()
	pieces := a.Match().Totals(versus.First).Pieces
	return float64(wins[versus.First]-wins[versus.Second]) * (1 + 1/float64(1+pieces))
}
