package moves

import (
	"math/bits"

	"blockfall/game"
)

// steep is the difference in height that makes a pit, a spike or the wall of a wide well.
const steep = 3

// HolesIn counts the holes in a column.
func HolesIn(b *Board, x int) int { return bits.OnesCount32(b.Holes(x)) }

// HighestHole returns the column of the highest hole, or 0 if there is no hole.
func HighestHole(b *Board) (column int) {
	for x := range b {
		if b.Holes(x) > b.Holes(column) {
			column = x
		}
	}
	return column
}

// LowestColumn returns the leftmost of the lowest columns.
func LowestColumn(b *Board) (column int) {
	for x := range b {
		if b.Height(x) < b.Height(column) {
			column = x
		}
	}
	return column
}

// Well returns the lowest column, and how many rows are full but for it.
func Well(b *Board) (column, ready int) {
	column = LowestColumn(b)
	others := ^uint32(0)
	for x := range b {
		if x != column {
			others &= b[x]
		}
	}
	return column, bits.TrailingZeros32(^(others >> b.Height(column)))
}

// WideWell returns the first of some columns that all others stand well above, with no gap in the rows between.
func WideWell(b *Board, width int) (left int, found bool) {
	for left = range game.Width - width + 1 {
		floor, walls := 0, ^uint32(0)
		for x, column := range b {
			if x >= left && x < left+width {
				floor = max(floor, b.Height(x))
			} else {
				walls &= column
			}
		}
		const deepEnough = 1<<steep - 1
		if walls>>floor&deepEnough == deepEnough {
			return left, true
		}
	}
	return 0, false
}

// Pits returns the columns that are three or more below both neighbours.
func Pits(b *Board) (columns game.Lines) {
	for x := range b {
		leftWall := x == 0 || b.Height(x-1) >= b.Height(x)+steep
		rightWall := x == game.Width-1 || b.Height(x+1) >= b.Height(x)+steep
		if leftWall && rightWall {
			columns |= 1 << x
		}
	}
	return columns
}

// Spikes returns the columns, away from the walls, that stand three or more above both neighbours.
func Spikes(b *Board) (columns game.Lines) {
	for x := 1; x < game.Width-1; x++ {
		if b.Height(x) >= max(b.Height(x-1), b.Height(x+1))+steep {
			columns |= 1 << x
		}
	}
	return columns
}

// HighestStep returns the higher of the two neighbours that differ most, and by how much they do.
func HighestStep(b *Board, leaveOutWell bool) (column, step int) {
	well := LowestColumn(b)
	for x := 1; x < game.Width; x++ {
		rise := b.Height(x) - b.Height(x-1)
		if leaveOutWell && (x == well || x-1 == well) || max(rise, -rise) <= step {
			continue
		}
		column, step = x, rise
		if rise < 0 {
			column, step = x-1, -rise
		}
	}
	return column, step
}

// NewHole returns the first column with a covered cell that was not covered on an earlier board, which has lost some rows since.
// Opening another hole does not make up for it.
func NewHole(earlier *Board, cleared uint32, now *Board) (column int, found bool) {
	var old Board
	for x := range old {
		old[x] = earlier.Holes(x)
	}
	old = old.WithoutRows(cleared)
	for x := range now {
		if now.Holes(x)&^old[x] != 0 {
			return x, true
		}
	}
	return 0, false
}

// WithCleared adds the rows of a clear to those that went before it. All are counted as on the board before the first.
func WithCleared(before, rows uint32) uint32 { return before | Board{rows}.WithEmptyRows(before)[0] }
