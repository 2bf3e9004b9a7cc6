//go:build !purego

package moves

import "golang.org/x/sys/cpu"

// hasVectors reports whether the processor can run flood.
func hasVectors() bool { return cpu.X86.HasAVX512F && cpu.X86.HasAVX512CD }

// flood fills in the places, and counts the resting ones. Unless it starts from the sky, it spreads from
// what is reached already. It stops once every resting place is reached or, if thorough, every free one.
//
//go:noescape
func flood(p *places, b *Board, piece *vectorPiece, fromSky, thorough bool) int
