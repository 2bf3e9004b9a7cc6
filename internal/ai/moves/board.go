// Package moves finds every placement that a piece can reach, on bitboards, and
// the keys that get there. Its shapes, spawns and kicks come from the engine.
//
// Three searches give the same list, ordered by rotation, column and row. For a piece well above
// a low stack, low.go works on four columns at once, and vector.go on the whole board if the
// processor has AVX2. For the rest, explore.go and walk.go go a column at a time.
package moves

import (
	"math/bits"

	"blockfall/game"
)

// Board is a column a word: bit y is the cell in row y. It leaves out the rows
// from 32 up, which no piece that spawns in the usual place can reach.
type Board [game.Width]uint32

const boardRows = 32

// BoardOf returns a grid's filled cells.
func BoardOf(g *game.Grid) (b Board) {
	for y := range min(g.Top(), boardRows) {
		for x := range b {
			b[x] |= uint32(g.Row(y)>>x&1) << y
		}
	}
	return b
}

// Top returns the number of rows up to and including the highest filled one.
func (b *Board) Top() int {
	return bits.Len32(b[0] | b[1] | b[2] | b[3] | b[4] | b[5] | b[6] | b[7] | b[8] | b[9])
}

// Cells counts the filled cells.
func (b *Board) Cells() (n int) {
	for _, column := range b {
		n += bits.OnesCount32(column)
	}
	return n
}

// Height returns Top for one column.
func (b *Board) Height(x int) int { return bits.Len32(b[x]) }

// Holes returns the empty cells of a column that have a filled one above them.
func (b *Board) Holes(x int) uint32 { return ^b[x] & (1<<b.Height(x) - 1) }

// Fits reports whether a placement's cells are all empty.
func (b *Board) Fits(p Placement) bool {
	f := p.form()
	for i, column := range f.columns[:f.width] {
		if b[int(p.X)+i]&(column<<p.Y) != 0 {
			return false
		}
	}
	return true
}

// Lock fills a placement's cells, clears the full rows and returns where they were.
func (b *Board) Lock(p Placement) (cleared uint32) {
	f := p.form()
	for i, column := range f.columns[:f.width] {
		b[int(p.X)+i] |= column << uint8(p.Y)
	}
	cleared = b[0] & b[1] & b[2] & b[3] & b[4] & b[5] & b[6] & b[7] & b[8] & b[9]
	for rest := cleared; rest != 0; rest = rest & (rest - 1) >> 1 {
		below := rest&-rest - 1
		for x, column := range b {
			b[x] = column&below | column>>1&^below
		}
	}
	return cleared
}

// Roofs reports whether a placement would cover a cell that is open to the sky.
func (b *Board) Roofs(p Placement) bool {
	f := p.form()
	for i, column := range f.columns[:f.width] {
		if int(p.Y)+bits.TrailingZeros32(column) > b.Height(int(p.X)+i) {
			return true
		}
	}
	return false
}

// IsOver reports whether a filled cell is above one of a placement's, so that no plain drop gets there.
func (b *Board) IsOver(p Placement) bool {
	f := p.form()
	for i, column := range f.columns[:f.width] {
		if int(p.Y)+bits.TrailingZeros32(column) < b.Height(int(p.X)+i) {
			return true
		}
	}
	return false
}

// walled returns a column, or a solid one beyond the walls.
func (b *Board) walled(x int) uint32 {
	if uint(x) >= game.Width {
		return ^uint32(0)
	}
	return b[x]
}
