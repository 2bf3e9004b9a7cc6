package course

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/bot/moves"
)

func highestHole(b *moves.Board) (column int) {
	for x := range b {
		if b.Holes(x) > b.Holes(column) {
			column = x
		}
	}
	return column
}

func lowestColumn(b *moves.Board) (column int) {
	for x := range b {
		if b.Height(x) < b.Height(column) {
			column = x
		}
	}
	return column
}

// newHole returns the first column that has more holes than it had.
func newHole(before, after *moves.Board) (column int) {
	for bits.OnesCount32(after.Holes(column)) <= bits.OnesCount32(before.Holes(column)) {
		column++
	}
	return column
}

// highestStep returns the higher of the two neighbours that differ most, and by how much they do.
func highestStep(b *moves.Board, leaveOutWell bool) (column, step int) {
	for x := 1; x < game.Width; x++ {
		rise := b.Height(x) - b.Height(x-1)
		if well := lowestColumn(b); leaveOutWell && (x == well || x-1 == well) || max(rise, -rise) <= step {
			continue
		}
		column, step = x, rise
		if rise < 0 {
			column, step = x-1, -rise
		}
	}
	return column, step
}
