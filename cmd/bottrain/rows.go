package main

import "blockfall/internal/ai/bot/value"

// row holds a number for each hidden unit.
type row [value.Units]float32

// gatherPlainly adds some rows of a table to a sum.
func gatherPlainly(sum *row, table []row, which []uint16) {
	for _, i := range which {
		for unit, number := range &table[i] {
			sum[unit] += number
		}
	}
}

// scatterPlainly adds a slope to some rows of a table, times each row's step. By that step, the row also decays.
func scatterPlainly(slope *row, table []row, which []uint16, steps []float32, decay float32) {
	for _, i := range which {
		for unit, number := range &table[i] {
			table[i][unit] += steps[i] * (slope[unit] - decay*number)
		}
	}
}
