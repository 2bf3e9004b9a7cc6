//go:build !purego

package main

import "golang.org/x/sys/cpu"

func hasVectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasFMA }

func gather(sum *row, table []row, which []uint16) {
	if hasVectors() {
		gatherByVectors(sum, table, which)
		return
	}
	gatherPlainly(sum, table, which)
}

func scatter(slope *row, table []row, which []uint16, steps []float32, decay float32) {
	if hasVectors() {
		scatterByVectors(slope, table, which, steps, decay)
		return
	}
	scatterPlainly(slope, table, which, steps, decay)
}

// The vector forms need at least one row, and check no index.

//go:noescape
func gatherByVectors(sum *row, table []row, which []uint16)

//go:noescape
func scatterByVectors(slope *row, table []row, which []uint16, steps []float32, decay float32)
