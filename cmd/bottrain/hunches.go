package main

import (
	"math"
	"slices"

	"blockfall/internal/ai/bot/value"
)

// oddsWorth is the lead in score by which a placement counts as e times as likely as another to be the best.
const oddsWorth = 64

// hunches learns from the cues of a state's placements which of them the network will judge best.
type hunches struct {
	Odds    [value.CueCount]float32 // as logarithms
	Squares [value.CueCount]float32 // of each cue's recent misses, which set its step
}

// lesson is the cues of all the placements of a state, and the score of each.
type lesson struct {
	cues   []value.Cues
	scores []int
}

// learn moves the odds towards those that the scores give.
func (h *hunches) learn(cues []value.Cues, scores []int) {
	const (
		rate   = 0.08
		memory = 0.9995
	)
	wanted, guessed := make([]float32, len(cues)), make([]float32, len(cues))
	for i := range cues {
		wanted[i] = float32(scores[i]) / oddsWorth
		for _, cue := range &cues[i] {
			guessed[i] += h.Odds[cue]
		}
	}
	toChances(wanted)
	toChances(guessed)
	for i := range cues {
		miss := wanted[i] - guessed[i]
		for _, cue := range &cues[i] {
			h.Squares[cue] = memory*h.Squares[cue] + miss*miss
			h.Odds[cue] += rate * miss / float32(math.Sqrt(float64(h.Squares[cue])+0.02))
		}
	}
}

// toChances turns the logarithms of some odds into chances that add up to 1.
func toChances(odds []float32) {
	// Smaller chances would become denormal numbers, which are slow.
	const faintest = -15
	most := slices.Max(odds)
	var sum float32
	for i := range odds {
		odds[i] = float32(math.Exp(float64(max(odds[i]-most, faintest))))
		sum += odds[i]
	}
	for i := range odds {
		odds[i] /= sum
	}
}
