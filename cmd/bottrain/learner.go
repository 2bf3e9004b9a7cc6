package main

import (
	"math"
	"math/rand/v2"

	"blockfall/internal/ai/bot/value"
)

// unit is the worth that is 1 to the learner, which keeps its numbers near that.
const unit = 400

// table is some of a network's rows, in floats.
type table struct {
	Rows  []row
	Means []row // of the latest rounds' rows, which is less noisy than the last
	Uses  []float64
	steps []float32
}

func newTable(size int) table {
	return table{make([]row, size), make([]row, size), make([]float64, size), make([]float32, size)}
}

// pace sets each row's step. A rare row takes larger ones than a common one.
func (t *table) pace(least, most float32) {
	for i, uses := range t.Uses {
		t.steps[i] = least + most/float32(math.Sqrt(1+uses/1000))
	}
}

func (t *table) move(which []uint16, slope *row, decay float32) {
	for _, i := range which {
		t.Uses[i]++
	}
	scatter(slope, t.Rows, which, t.steps, decay)
}

// blend moves the means some share of the way to the rows.
func (t *table) blend(share float32) {
	for i := range t.Rows {
		for unit, number := range &t.Rows[i] {
			t.Means[i][unit] += share * (number - t.Means[i][unit])
		}
	}
}

// learner is a network in floats, which gradient descent can change.
type learner struct {
	Features, Signs, Outputs table
	Hunches                  hunches

	room []value.Feature
}

// newLearner returns one with small random units, half of them for good and half for ill.
func newLearner(rng *rand.Rand) *learner {
	l := &learner{Features: newTable(value.NetFeatureCount), Signs: newTable(value.SignCount), Outputs: newTable(value.SignCount)}
	for i := range l.Features.Rows {
		for unit := range value.Units {
			l.Features.Rows[i][unit] = 0.015 * float32(rng.NormFloat64())
		}
	}
	for unit := range value.Units {
		l.Outputs.Rows[value.AnySign][unit] = 0.25 - 0.5*float32(unit%2)
	}
	return l
}

// pace sets the steps for a round, at some share of the full rate.
func (l *learner) pace(rate float32) {
	l.Features.pace(rate*0.0001, rate*0.002)
	l.Signs.pace(rate*0.0001, rate*0.001)
	l.Outputs.pace(rate*0.0001, rate*0.0005)
}

// blend moves the network that plays some share of the way to what has been learnt.
func (l *learner) blend(share float32) {
	l.Features.blend(share)
	l.Signs.blend(share)
	l.Outputs.blend(share)
}

// thought is what the network makes of a state.
type thought struct {
	features       []uint16
	signs          [10]uint16
	units, outputs row
	worth          float32
}

func (l *learner) think(t *thought, s *value.State, p value.Prospect) {
	l.room = s.AppendNetFeatures(l.room[:0])
	t.features = t.features[:0]
	for _, feature := range l.room {
		t.features = append(t.features, uint16(feature))
	}
	t.signs[0] = uint16(value.HeldSign(s.Held))
	for i, sign := range p.Signs() {
		t.signs[1+i] = uint16(sign)
	}
	t.units, t.outputs = row{}, row{}
	gather(&t.units, l.Features.Rows, t.features)
	gather(&t.units, l.Signs.Rows, t.signs[:])
	gather(&t.outputs, l.Outputs.Rows, t.signs[:])
	var worth float32
	for i, sum := range &t.units {
		// The sign bit makes a mask, since a branch here would be a toss of a coin.
		below := uint32(int32(math.Float32bits(sum)) >> 31)
		t.units[i] = math.Float32frombits(math.Float32bits(sum) &^ below)
		t.outputs[i] = math.Float32frombits(math.Float32bits(t.outputs[i]) &^ below)
		worth += t.units[i] * t.outputs[i]
	}
	t.worth = worth * unit
}

// correct moves the network, so that a thought's worth rises by some share of a miss.
func (l *learner) correct(t *thought, miss float32) {
	const decay = 0.002
	miss /= unit
	for i := range t.units {
		t.units[i] *= miss
		t.outputs[i] *= miss
	}
	l.Features.move(t.features, &t.outputs, decay)
	l.Signs.move(t.signs[:], &t.outputs, decay)
	l.Outputs.move(t.signs[:], &t.units, decay/4)
}
