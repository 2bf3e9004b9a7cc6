package moves

import (
	"encoding/binary"
	"math/bits"
)

// strip is four columns of 16 rows in one word: bit 16x+y is row y of column x.
// One instruction works on all four, and a shift moves them in any direction.
type strip uint64

const (
	stripColumns = 4
	stripRows    = 16
	// wholeColumn is every row of the first column.
	wholeColumn strip = 1<<stripRows - 1
	// bottomRow, times some rows of the first column, is those rows in all four.
	bottomRow strip = 0x0001_0001_0001_0001
)

// Three strips cover the board. These are the columns at which they start.
const (
	leftStrip   = 0
	middleStrip = stripColumns
	rightStrip  = 2 * stripColumns
)

// first returns the lowest place in the leftmost column that has one.
func (s strip) first() (x, y int) {
	i := bits.TrailingZeros64(uint64(s))
	return i >> 4, i & 15
}

func (s strip) count() int { return bits.OnesCount64(uint64(s)) }

// rotated moves places down by a row for each 1, and left by a column for each 16.
// It goes this way round because arm64 has no instruction for the other.
func (s strip) rotated(by int) strip { return strip(bits.RotateLeft64(uint64(s), -by)) }

// raised moves each column up a row.
func (s strip) raised() strip { return s << 1 &^ bottomRow }

// neighbours returns the places one step down, left or right. A step down from the floor
// spills into the sky of the column to the left.
func (s strip) neighbours() strip { return s>>1 | s>>stripRows | s<<stripRows }

// shadow adds all that lies under the cells, which must be within lowRows.
// The masks keep a column from spilling into the next.
func (s strip) shadow() strip {
	s |= s >> 1
	s |= s >> 2
	s &= lowRows
	s |= s >> 4 & (0x0fff * bottomRow)
	return s | s>>8&(0x00ff*bottomRow)
}

// occupied returns the bottom place of each column that is not empty. The top row must be empty.
func (s strip) occupied() strip { return (s + 0x7fff*bottomRow) >> 15 & bottomRow }

// occupiedColumns returns a bit for each column of the board that is not empty.
func occupiedColumns(left, middle, right strip) spots {
	marks := left.occupied() | middle.occupied()<<middleStrip | right.occupied()<<rightStrip
	// The product moves the marks of column x from bit 16x to bit 48+x.
	const gather = 1<<48 | 1<<33 | 1<<18 | 1<<3
	return spots(marks * gather >> 48)
}

// sheet is a whole board of 16 rows, with empty columns beyond each wall.
// It is kept in bytes, so that one load gives a strip that starts at any column.
type sheet [sheetBytes]byte

const (
	// sheetMargin is how many columns lie left of the board.
	sheetMargin = 4
	// sheetBytes has room for a strip at each of 32 columns, so a mask does for a bounds check.
	sheetBytes = 2 * (32 + stripColumns)
)

// at returns the strip that starts at a column.
func (s *sheet) at(x int) strip {
	return strip(binary.LittleEndian.Uint64(s[(x+sheetMargin)&31*2:]))
}

func (s *sheet) set(x int, to strip) {
	binary.LittleEndian.PutUint64(s[(x+sheetMargin)&31*2:], uint64(to))
}

// copy goes strip by strip, since a wider load of what was just stored would stall the processor.
func (s *sheet) copy(from *sheet) {
	s.set(leftStrip, from.at(leftStrip))
	s.set(middleStrip, from.at(middleStrip))
	s.set(rightStrip, from.at(rightStrip))
}
