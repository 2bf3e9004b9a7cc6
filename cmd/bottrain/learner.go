package main

import (
	"math"
	"math/rand/v2"

	"blockfall/internal/ai/bot/value"
)

// unit is the worth that is 1 to the learner, which keeps its numbers near that.
const unit = 400

// sample is a state, and the worth that it turned out to have.
type sample struct {
	state value.State
	worth float32
}

// stride is how far one sample moves the network.
type stride struct{ rate, largestMiss float32 }

// strideIn returns the stride of a round. The rate shrinks to a fifth. Large misses would throw a young
// network off, but a grown one needs them whole, or it learns nothing from the rare top-out.
func strideIn(round, rounds int) stride {
	return stride{rate: 1 - 0.8*float32(round)/float32(rounds), largestMiss: min(1+float32(round)/5, 10)}
}

// learner is a network in floats, which gradient descent can change.
type learner struct {
	features [value.FeatureCount][value.Units]float32
	outputs  [value.Units]float32
	guess    float32
	uses     [value.FeatureCount]float32
}

// newLearner returns one that trusts the guess, and has small random units.
func newLearner(rng *rand.Rand) *learner {
	l := &learner{guess: 0.6}
	for feature := range l.features {
		for i := 1; i < value.Units; i++ {
			l.features[feature][i] = 0.02 * float32(rng.NormFloat64())
		}
	}
	for i := range l.outputs {
		l.outputs[i] = 0.3 - 0.6*float32(i%2)
	}
	l.outputs[0] = 1
	return l
}

func (l *learner) file() *value.File {
	round := func(x float32) int16 { return int16(math.Round(float64(x))) }
	f := &value.File{Guess: round(l.guess * value.FeatureScale)}
	for feature := range l.features {
		for i, weight := range l.features[feature] {
			f.Features[feature][i] = round(weight * value.FeatureScale)
		}
	}
	for i, output := range l.outputs {
		f.Outputs[i] = round(output * unit * value.OutputScale)
	}
	return f
}

// learn moves the network towards a sample. A rare feature takes larger steps than a common one.
func (l *learner) learn(s *sample, by stride) {
	const (
		denseRate = 0.0001
		decay     = 0.002
	)
	var room [value.MostFeatures]value.Feature
	features := s.state.AppendFeatures(room[:0])
	var units [value.Units]float32
	for _, feature := range features {
		weights := &l.features[feature]
		for i := range units {
			units[i] += weights[i]
		}
	}
	guess := float32(s.state.Guess) / unit
	worth := l.guess*guess + units[0]*l.outputs[0]
	for i := 1; i < value.Units; i++ {
		worth += max(units[i], 0) * l.outputs[i]
	}
	miss := min(max(s.worth/unit-worth, -by.largestMiss), by.largestMiss)

	var slopes [value.Units]float32
	slopes[0] = miss * l.outputs[0]
	for i := 1; i < value.Units; i++ {
		if units[i] > 0 {
			slopes[i] = miss * l.outputs[i]
			l.outputs[i] += by.rate * denseRate * miss * units[i]
		}
	}
	l.guess += by.rate * denseRate * miss * guess / (1 + guess*guess)
	for _, feature := range features {
		l.uses[feature]++
		step := by.rate * (0.0002 + 0.003/float32(math.Sqrt(float64(1+l.uses[feature]/200))))
		kept := 1 - step*decay
		weights := &l.features[feature]
		for i := range slopes {
			weights[i] = kept*weights[i] + step*slopes[i]
		}
	}
}
