package main

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
)

// underLeagueFire plays against attacks like those of a strong bot. They are the same for every variation, which
// takes far fewer games than matches would. It returns the attack a piece, less a price for each piece spent in danger.
func (r run) underLeagueFire(w bot.Weights, seed uint64) float64 {
	const (
		pieces     = 400
		dangerFrom = 9
		riskPrice  = 0.012
		topOut     = 25
	)
	setup := fall.Setup{Rules: fall.League(), Handling: bot.Handling(), Seed: seed}
	g, rival := fall.New(setup), fall.New(setup)
	pilot, dice := r.pilot(w), game.NewRand(seed, 9)
	if r.table == bot.DuelTable {
		pilot.Face(&rival)
	}
	worth := 0.0
	for range pieces {
		before := g.Stats().Attack
		pilot.Place(&g, &g, nil)
		grid := g.Board()
		danger := float64(max(grid.Top()-dangerFrom, 0))
		worth += float64(g.Stats().Attack-before) - riskPrice*danger*danger
		if g.Phase() != game.Playing {
			// The game goes on, so that one top-out does not drown all else.
			worth -= topOut
			setup.Seed++
			g = fall.New(setup)
			pilot.Reset()
		}
		g.Apply(fall.Receive(attackOf(&dice)), nil)
	}
	return worth / pieces
}

// attackOf returns what an opponent attacks with in one piece: about one row on average, and now and then a surge.
func attackOf(dice *game.Rand) int {
	switch roll := dice.Below(100); {
	case roll < 2:
		return 8 + dice.Below(5)
	case roll < 26:
		return 1 + dice.Below(6)
	default:
		return 0
	}
}
