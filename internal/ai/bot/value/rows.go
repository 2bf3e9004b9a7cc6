package value

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// The first feature of each group that only a network has. A gap is the one to three empty cells, side by side,
// that a row lacks. The cells round it show which piece can spin in and clear the row.
const (
	patterns = FeatureCount     // the cells of a row, and its height on a low board or else whether it is covered
	gapRoofs = patterns + 6<<10 // a gap's width, the cells of the two rows above, and whether it is covered from higher up
	gapBeds  = gapRoofs + 3<<11 // a gap's width, the cells above and below, and whether each of those rows is full elsewhere
	floors   = gapBeds + 3<<12  // the rows of garbage
	parities = floors + 24      // on a low board, its height, and how its cells are split between odd and even columns

	// NetFeatureCount is how many features a network knows.
	NetFeatureCount = parities + (lowBoard+1)*8*16
)

const (
	// rowsInView is how many rows, from the top, have features.
	rowsInView = 16
	// lowBoard is the height up to which a perfect clear may be near.
	lowBoard = 4
	fullRow  = 1<<game.Width - 1
	// walls is two columns on either side of a row.
	walls = 0b11<<(game.Width+2) | 0b11
)

// MostNetFeatures is how many a state can have at once.
const MostNetFeatures = MostFeatures + 3*rowsInView + 2

// AppendNetFeatures appends the features that a network is told of: those of AppendFeatures, and the rows.
func (s *State) AppendNetFeatures(list []Feature) []Feature {
	list = s.AppendFeatures(list)
	top := s.Board.Top()
	if top <= lowBoard {
		list = append(list, Feature(parities+top*8*16+parityOf(&s.Board)))
	}
	list = append(list, Feature(floors+min(int(s.DigRows), 23)))
	return appendRows(list, &s.Board, top)
}

func parityOf(b *moves.Board) int {
	cells, lead := 0, 0
	for x := 0; x < game.Width; x += 2 {
		even, odd := bits.OnesCount32(b[x]), bits.OnesCount32(b[x+1])
		cells += even + odd
		lead += even - odd
	}
	return min(max(lead, -lead)/2, 7)*16 + min(cells/2, 15)
}

// lanes holds 16 rows of a board, with four columns in a word.
type lanes struct{ left, middle, right uint64 }

func lanesOf(b *moves.Board, base int) lanes {
	lane := func(x int) uint64 { return uint64(uint16(b[x]>>(base&31))) << (x % 4 * 16) }
	return lanes{lane(0) | lane(1) | lane(2) | lane(3), lane(4) | lane(5) | lane(6) | lane(7), lane(8) | lane(9)}
}

// row returns a bit for each cell of a row. One multiplication gathers them from the four lanes.
func (l lanes) row(y int) uint {
	const first, gather = 0x0001_0001_0001_0001, 1<<48 | 1<<33 | 1<<18 | 1<<3
	y &= 15
	return uint((l.left>>y&first | l.middle>>y&first<<4 | l.right>>y&first<<8) * gather >> 48)
}

func appendRows(list []Feature, b *moves.Board, top int) []Feature {
	base := max(top-rowsInView, 0)
	view := lanesOf(b, base)
	// Over those two rows, some columns have a cell, and some have two.
	var above, higher, once, twice uint
	row := view.row(top - base - 1)
	for y := top - base - 1; y >= 0; y-- {
		below := uint(fullRow)
		if y > 0 {
			below = view.row(y - 1)
		}
		gap := ^row & fullRow
		bank := y
		if top > lowBoard {
			bank = lowBoard + bit(gap&(above|higher|once) != 0)
		}
		list = append(list, Feature(patterns+bank<<10+int(row)))

		x := bits.TrailingZeros(gap) & 15
		if run := gap >> x; run <= 0b111 && run != 0b101 && row != above && gap&^twice != 0 {
			wide := uint(bit(run > 1) + bit(run > 3))
			// The window starts two columns before a single cell, and one before a wider gap.
			from := (x + bit(run > 1)) & 15
			window := uint(0b11111) >> bit(run == 3)
			over, overThat, under := (above<<2|walls)>>from&window, (higher<<2|walls)>>from&window, (below<<2|walls)>>from&window
			inside := window << from >> 2
			ready := uint(bit(^(above|inside)&fullRow == 0)*2 + bit(^(below|inside)&fullRow == 0))
			list = append(list,
				Feature(gapRoofs+(wide<<11|over<<6|overThat<<1|uint(bit(gap&once != 0)))),
				Feature(gapBeds+(wide<<12|over<<7|under<<2|ready)),
			)
		}
		twice |= once & higher
		once |= higher
		higher, above, row = above, row, below
	}
	return list
}
