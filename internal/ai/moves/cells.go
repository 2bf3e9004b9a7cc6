package moves

import (
	"iter"
	"math/bits"

	"blockfall/game"
)

// Footprint returns a board that has nothing but the placement's cells.
func (p Placement) Footprint() (cells Board) {
	cells.Lock(p)
	return cells
}

// With returns the cells of both boards. It clears no row.
func (b Board) With(cells Board) Board {
	for x := range b {
		b[x] |= cells[x]
	}
	return b
}

// Without returns the cells that another board lacks.
func (b Board) Without(cells Board) Board {
	for x := range b {
		b[x] &^= cells[x]
	}
	return b
}

// Has reports whether the board has all of some cells.
func (b Board) Has(cells Board) bool { return cells.Without(b) == Board{} }

// Meets reports whether the board has any of some cells.
func (b Board) Meets(cells Board) bool { return b.Without(cells) != b }

// FullRows returns a bit for each row that has no gap.
func (b Board) FullRows() uint32 {
	rows := ^uint32(0)
	for _, column := range b {
		rows &= column
	}
	return rows
}

// WithoutRows takes rows out, and lets those above them down.
func (b Board) WithoutRows(rows uint32) Board {
	for ; rows != 0; rows = rows & (rows - 1) >> 1 {
		below := rows&-rows - 1
		for x, column := range b {
			b[x] = column&below | column>>1&^below
		}
	}
	return b
}

// WithEmptyRows undoes WithoutRows: it lifts the cells so that those rows are empty.
func (b Board) WithEmptyRows(rows uint32) Board {
	for ; rows != 0; rows &= rows - 1 {
		below := rows&-rows - 1
		for x, column := range b {
			b[x] = column&below | column&^below<<1
		}
	}
	return b
}

// AllHoles counts the empty cells that have a filled one above them.
func (b *Board) AllHoles() (n int) {
	for x := range b {
		n += bits.OnesCount32(b.Holes(x))
	}
	return n
}

// Paint gives the board's cells a kind in a grid.
func (b *Board) Paint(grid *game.Grid, kind game.Kind) {
	for at := range b.All() {
		grid.Set(at, kind)
	}
}

// All yields each filled cell.
func (b *Board) All() iter.Seq[game.Point] {
	return func(yield func(game.Point) bool) {
		for x, column := range b {
			for ; column != 0; column &= column - 1 {
				if !yield(game.Point{X: x, Y: bits.TrailingZeros32(column)}) {
					return
				}
			}
		}
	}
}
