//go:build !amd64 || purego

package main

func gather(sum *row, table []row, which []uint16) { gatherPlainly(sum, table, which) }

func scatter(slope *row, table []row, which []uint16, steps []float32, decay float32) {
	scatterPlainly(slope, table, which, steps, decay)
}
