package review

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/bot/moves"
)

func holesIn(b *moves.Board, x int) int { return bits.OnesCount32(b.Holes(x)) }

// well returns the lowest column, and how many rows are full but for it.
func well(b *moves.Board) (column, ready int) {
	others := ^uint32(0)
	for x := range b {
		if b.Height(x) < b.Height(column) {
			column = x
		}
	}
	for x := range b {
		if x != column {
			others &= b[x]
		}
	}
	return column, bits.TrailingZeros32(^(others >> b.Height(column)))
}

// pits returns the columns that are three or more below both neighbours.
func pits(b *moves.Board) (columns game.Lines) {
	for x := range b {
		leftWall := x == 0 || b.Height(x-1) >= b.Height(x)+3
		rightWall := x == game.Width-1 || b.Height(x+1) >= b.Height(x)+3
		if leftWall && rightWall {
			columns |= 1 << x
		}
	}
	return columns
}

// spikes returns the columns, away from the walls, that stand three or more above both neighbours.
func spikes(b *moves.Board) (columns game.Lines) {
	for x := 1; x < game.Width-1; x++ {
		if b.Height(x) >= max(b.Height(x-1), b.Height(x+1))+3 {
			columns |= 1 << x
		}
	}
	return columns
}
