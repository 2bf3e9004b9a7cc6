package game

import (
	"fmt"
	"math/bits"
	"strings"
)

// The size of a Grid. A game shows only its lowest rows.
const (
	Width  = 10
	Height = 40
)

const fullRow = 1<<Width - 1

// Lines is a set of rows or of columns: bit n stands for line n.
type Lines uint64

// Has reports whether line n is in the set.
func (l Lines) Has(n int) bool { return l>>n&1 != 0 }

// Count returns the number of lines.
func (l Lines) Count() int { return bits.OnesCount64(uint64(l)) }

// Grid is a board of cells. Its zero value is empty, and copying it copies
// the board.
type Grid struct {
	filled [Height]uint16 // mirrors kinds, so that a collision test is a few masks
	kinds  [Height][Width]Kind
	marked [Height]uint16 // gems, and the cells of a picture
}

// ParseGrid reads rows of Kind letters, separated by any white space.
func ParseGrid(text string) (Grid, error) {
	var g Grid
	rows := strings.Fields(text)
	if len(rows) > Height {
		return Grid{}, fmt.Errorf("a board has at most %d rows, not %d", Height, len(rows))
	}
	for i, row := range rows {
		if len(row) != Width || strings.Trim(row, kindLetters) != "" {
			return Grid{}, fmt.Errorf("row %d must be %d characters of %q", i+1, Width, kindLetters)
		}
		for x := range Width {
			g.Set(Point{x, len(rows) - 1 - i}, Kind(strings.IndexByte(kindLetters, row[x])))
		}
	}
	return g, nil
}

// String returns a line of letters for each row, from the highest filled one down
// to the floor. They are Kind letters, but for marked cells, which ParseMarkedGrid reads.
func (g *Grid) String() string {
	var b strings.Builder
	for y := g.Top() - 1; y >= 0; y-- {
		for x := range Width {
			b.WriteByte(g.letterAt(Point{x, y}))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// Rows returns the lines of String.
func (g *Grid) Rows() []string { return strings.Fields(g.String()) }

// At returns what fills a cell inside the grid.
func (g *Grid) At(p Point) Kind { return g.kinds[p.Y][p.X] }

// Set fills or empties a cell inside the grid.
func (g *Grid) Set(p Point, k Kind) {
	g.kinds[p.Y][p.X] = k
	g.filled[p.Y] &^= 1 << p.X
	g.marked[p.Y] &^= 1 << p.X
	if k != Empty {
		g.filled[p.Y] |= 1 << p.X
	}
}

// Row returns the filled columns of row y.
func (g *Grid) Row(y int) Lines { return Lines(g.filled[y]) }

// Top returns the number of rows up to and including the highest filled one.
func (g *Grid) Top() int {
	y := Height
	for y > 0 && g.filled[y-1] == 0 {
		y--
	}
	return y
}

// Fits reports whether every cell of s is free and inside the grid when the
// lower left corner of its square is at the given point.
func (g *Grid) Fits(s Shape, at Point) bool {
	if at.X <= -shapeSide || at.X >= Width {
		return false
	}
	// Rows are shifted up by a square's width to make room for the left wall.
	const walls = ^uint32(fullRow << shapeSide)
	for y := at.Y; s != 0; y, s = y+1, s>>shapeSide {
		cells := uint32(s&0xf) << uint(at.X+shapeSide)
		if cells != 0 && (y < 0 || y >= Height || cells&(uint32(g.filled[y])<<shapeSide|walls) != 0) {
			return false
		}
	}
	return true
}

// Place fills the cells of a shape that Fits.
func (g *Grid) Place(s Shape, at Point, k Kind) {
	for c := range s.Cells() {
		g.Set(at.Add(c), k)
	}
}

// FullRows returns the rows that have no empty cell.
func (g *Grid) FullRows() Lines {
	var full Lines
	for y, row := range &g.filled {
		if row == fullRow {
			full |= 1 << y
		}
	}
	return full
}

// Collapse removes rows and brings those above them down.
func (g *Grid) Collapse(rows Lines) {
	kept := 0
	for y := range Height {
		if !rows.Has(y) {
			g.filled[kept], g.kinds[kept], g.marked[kept] = g.filled[y], g.kinds[y], g.marked[y]
			kept++
		}
	}
	clear(g.filled[kept:])
	clear(g.kinds[kept:])
	clear(g.marked[kept:])
}

// Raise pushes everything up and adds a row of garbage with one hole. It
// reports false if that pushed a cell out of the top.
func (g *Grid) Raise(hole int) bool {
	fitted := g.filled[Height-1] == 0
	copy(g.filled[1:], g.filled[:])
	copy(g.kinds[1:], g.kinds[:])
	copy(g.marked[1:], g.marked[:])
	for x := range Width {
		g.Set(Point{x, 0}, Garbage)
	}
	g.Set(Point{hole, 0}, Empty)
	return fitted
}
