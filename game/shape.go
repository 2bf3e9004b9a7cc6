package game

import (
	"iter"
	"math/bits"
)

// Point is a cell's position: X runs right, Y runs up from the floor.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p moved back by q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Shape is a set of cells in a 4×4 square. Cell (x, y) is bit 4y+x.
type Shape uint16

const shapeSide = 4

// ShapeOf builds a shape from its rows, top first, with X for a cell.
func ShapeOf(rows ...string) Shape {
	var s Shape
	for i, row := range rows {
		for x, c := range row {
			if c == 'X' {
				s |= cellAt(x, len(rows)-1-i)
			}
		}
	}
	return s
}

func cellAt(x, y int) Shape { return 1 << (y*shapeSide + x) }

// Cells yields the shape's cells, row by row from the bottom.
func (s Shape) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := uint16(s); rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros16(rest)
			if !yield(Point{bit % shapeSide, bit / shapeSide}) {
				return
			}
		}
	}
}

// Turned returns the shape a quarter turn clockwise within a square of the
// given side.
func (s Shape) Turned(side int) Shape {
	var turned Shape
	for c := range s.Cells() {
		turned |= cellAt(c.Y, side-1-c.X)
	}
	return turned
}

// Bounds returns the lower left corner and the size of the smallest box around
// the cells.
func (s Shape) Bounds() (corner, size Point) {
	columns := uint16(s|s>>4|s>>8|s>>12) & 0xf
	corner = Point{bits.TrailingZeros16(columns), bits.TrailingZeros16(uint16(s)) / shapeSide}
	end := Point{bits.Len16(columns), (bits.Len16(uint16(s)) + shapeSide - 1) / shapeSide}
	return corner, end.Sub(corner)
}

// Trimmed returns the shape pushed into the lower left corner of its square.
func (s Shape) Trimmed() Shape {
	corner, _ := s.Bounds()
	return s >> (corner.Y*shapeSide + corner.X)
}
