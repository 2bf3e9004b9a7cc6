package main

import (
	"math/rand/v2"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
)

// misses returns the sum of the squares by which a network misses some samples.
func misses(net *value.Net, samples []sample) (sum float64) {
	for i := range samples {
		miss := float64(samples[i].worth) - float64(net.Worth(&samples[i].state))
		sum += miss * miss
	}
	return sum
}

func TestLearningFromADuelBringsTheStoredNetworkCloserToIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	l := newLearner(rng)
	r := run{rules: fall.League(), nodes: 300}
	players := r.seat(l.file().Net(), rng)
	play(players)
	samples := players[0].samples
	if len(players) != 2 || len(samples) < piecesInGame/2 {
		t.Fatalf("%d players gave %d samples", len(players), len(samples))
	}
	before := misses(l.file().Net(), samples)
	for range 50 * len(samples) {
		l.learn(&samples[rng.IntN(len(samples))], strideIn(50, 100))
	}
	if after := misses(l.file().Net(), samples); after > before/2 {
		t.Errorf("it missed by %.0f, and now by %.0f", before, after)
	}
}
