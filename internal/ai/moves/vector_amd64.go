//go:build !purego

package moves

import "golang.org/x/sys/cpu"

// hasVectors reports whether the processor can run flood.
func hasVectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

// flood fills in the places that a piece reaches from the sky, and counts the resting ones.
// It stops once every resting place is reached or, if thorough, every free one.
//
//go:noescape
func flood(p *lowPlaces, b *Board, piece *vectorPiece, thorough bool) int
