package main

import (
	"bytes"
	"fmt"
	"math"

	"blockfall/internal/ai/bot/value"
)

// file returns the network in whole numbers. The grain is the step of a row that every state uses.
func (l *learner) file(grain float64) *value.File {
	f := new(value.File)
	states := l.Signs.Uses[value.AnySign]
	l.Features.round(f.Features[:], value.FeatureScale, grain, states)
	l.Signs.round(f.Signs[:], value.FeatureScale, grain, states)
	l.Outputs.round(f.Outputs[:], unit*value.OutputScale, grain, states)
	for cue, odds := range &l.Hunches.Odds {
		f.Hunches[cue] = amountOf(odds * oddsWorth / value.HunchStep)
	}
	return f
}

// round writes a table's means at some scale. Steps grow with the root of a row's rarity,
// so that every row adds as much to the mean square of the error.
func (t *table) round(to []value.Row, scale, grain, states float64) {
	for i, uses := range t.Uses {
		if uses == 0 {
			continue
		}
		var largest float32
		for _, number := range &t.Means[i] {
			largest = max(largest, number, -number)
		}
		step := math.Ceil(scale * max(grain*math.Sqrt(states/uses), float64(largest)/math.MaxInt8))
		// A few sizes of step take fewer bits than all would.
		step = min(math.Ceil(math.Exp2(math.Ceil(4*math.Log2(step))/4)), math.MaxUint8)
		for unit, number := range &t.Means[i] {
			to[i].Amounts[unit] = amountOf(number * float32(scale/step))
		}
		if to[i] != (value.Row{}) {
			to[i].Step = uint8(step)
		}
	}
}

// amountOf rounds a number. It leans towards 0, which takes the fewest bits.
func amountOf(x float32) int8 {
	const lean = 0.05
	return int8(min(max(float64(x)+math.Copysign(0.5-lean, float64(x)), math.MinInt8), math.MaxInt8))
}

// pack returns about the finest file that takes no more than so many bytes.
func (l *learner) pack(most int) (packed []byte, err error) {
	const tries = 9
	fine, coarse := 0.00005, 0.05
	for range tries {
		grain := math.Sqrt(fine * coarse)
		var data bytes.Buffer
		if err := l.file(grain).Write(&data); err != nil {
			return nil, err
		}
		if data.Len() > most {
			fine = grain
		} else {
			coarse, packed = grain, data.Bytes()
		}
	}
	if packed == nil {
		return nil, fmt.Errorf("the network does not fit in %d bytes", most)
	}
	return packed, nil
}
