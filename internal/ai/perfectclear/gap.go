package perfectclear

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// MostRows is the tallest perfect clear that is looked for.
const MostRows = 12

const (
	columnsPerWord = 5
	wholeColumn    = 1<<MostRows - 1
)

// gap is the empty cells that are left to fill, column by column from the left.
// No row of it is full, so it also tells how many rows are left.
type gap [2]uint64

func gapOf(b *moves.Board, rows int) (g gap) {
	inside := uint32(1)<<rows - 1
	for x, column := range b {
		g[x/columnsPerWord] |= uint64(^column&inside) << (x % columnsPerWord * MostRows)
	}
	return g
}

func cellAt(x, y int) (g gap) {
	g[x/columnsPerWord] = 1 << (x%columnsPerWord*MostRows + y)
	return g
}

func (g gap) size() int { return bits.OnesCount64(g[0]) + bits.OnesCount64(g[1]) }

func (g gap) with(cells gap) gap { return gap{g[0] | cells[0], g[1] | cells[1]} }

func (g gap) without(cells gap) gap { return gap{g[0] &^ cells[0], g[1] &^ cells[1]} }

// mirrored swaps left and right.
func (g gap) mirrored() (m gap) {
	for x := range columnsPerWord {
		m[0] = m[0]<<MostRows | g[1]>>(x*MostRows)&wholeColumn
		m[1] = m[1]<<MostRows | g[0]>>(x*MostRows)&wholeColumn
	}
	return m
}

// first returns the lowest cell of the leftmost column that has any, as MostRows·x + y.
func (g gap) first() int {
	if g[0] != 0 {
		return bits.TrailingZeros64(g[0])
	}
	return columnsPerWord*MostRows + bits.TrailingZeros64(g[1])
}

// windowBits is the size of four columns, which is as far as a piece reaches.
const windowBits = 4 * MostRows

// window returns four columns, from one on.
func (g gap) window(x int) uint64 {
	const inside = 1<<windowBits - 1
	if x >= columnsPerWord {
		return g[1] >> ((x - columnsPerWord) * MostRows) & inside
	}
	return (g[0]>>(x*MostRows) | g[1]<<((columnsPerWord-x)*MostRows)) & inside
}

// splitsEvenly reports whether each part that a wall cuts off has room for whole pieces.
// Clears bring rows together but never columns, so such a wall stays.
func splitsEvenly(b *moves.Board, rows int) bool {
	inside := uint32(1)<<rows - 1
	empty := 0
	for x := range game.Width - 1 {
		empty += rows - bits.OnesCount32(b[x])
		if empty%4 != 0 && b[x]|b[x+1] == inside {
			return false
		}
	}
	return true
}
