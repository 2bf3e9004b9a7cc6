package problem

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// IsHopeful counts cells, to rule out most positions that cannot reach the goal. It never rules out one that can.
func (s *Search) IsHopeful(p *Position) bool {
	goal, cells, lacks := s.goal, tiling.PieceCells*p.Left, s.want-p.got
	has := func(kind game.Kind) bool { return p.Held == kind || slices.Contains(p.Queue, kind) }
	mayClear := func(rows int) bool { return gapsOver(&p.Board, floorOf(p)).inFullest(rows) <= cells }
	switch {
	case p.Left == 0:
		return false
	case lacks <= 0:
		return true
	case goal.Dig > 0:
		return lacks <= bits.Len32(p.Garbage)-floorOf(p)
	case goal.Combo > 0:
		return lacks <= p.Left && mayClear(lacks)
	case goal.Spin > 1 && p.Left == 1:
		return has(game.T) && gapsOver(&p.Board, floorOf(p)).suitT()
	case goal.Spin > 0:
		return has(game.T) && mayClear(goal.Spin)
	case goal.Four:
		return has(game.I) && mayClear(4)
	case goal.Perfect:
		return game.Width*p.Board.Top()-p.Board.Cells() <= cells
	default:
		return mayClear(max(goal.OtherSpin, 1))
	}
}

// gaps has each row's count of empty cells, in binary, with a word for each digit.
type gaps [4]uint32

// gapsOver counts from a floor up.
func gapsOver(b *moves.Board, floor int) (digits gaps) {
	for _, column := range b {
		carry := ^(column >> floor)
		for i := range digits {
			digits[i], carry = digits[i]^carry, digits[i]&carry
		}
	}
	return digits
}

// rowsWith returns the rows that have just so many empty cells.
func (g gaps) rowsWith(empty int) uint32 {
	rows := ^uint32(0)
	for i, digit := range g {
		rows &= digit ^ (uint32(empty>>i&1) - 1)
	}
	return rows
}

// inFullest returns the empty cells of so many of the fullest rows.
func (g gaps) inFullest(rows int) (cells int) {
	for empty := 1; empty < game.Width && rows > 0; empty++ {
		taken := min(bits.OnesCount32(g.rowsWith(empty)), rows)
		cells, rows = cells+taken*empty, rows-taken
	}
	return cells + rows*game.Width
}

// suitT reports whether one T has the cells to fill two rows: that of its middle and another, or those on both sides of that.
func (g gaps) suitT() bool {
	single, middle := g.rowsWith(1), g.rowsWith(2)|g.rowsWith(3)
	return single&(middle<<1|middle>>1|single>>2&^(single>>1)) != 0
}

// floorOf returns the rows of garbage that the pieces left cannot get down to. Each such row has one hole.
// The rows that shut the top hole in have to go first, and then each change of the hole's column takes a piece.
func floorOf(p *Position) int {
	floor := bits.Len32(p.Garbage)
	if floor == 0 {
		return 0
	}
	holeIn := func(y int) int {
		return slices.IndexFunc(p.Board[:], func(column uint32) bool { return column>>y&1 == 0 })
	}
	hole, cells := holeIn(floor-1), 0
	cover := uint32(1)<<bits.TrailingZeros32(^(p.Board[hole]>>floor)) - 1
	for _, column := range &p.Board {
		cells += bits.OnesCount32(^column >> floor & cover)
	}
	for pieces := (tiling.PieceCells*p.Left - cells) / tiling.PieceCells; pieces > 0 && floor > 0; pieces-- {
		floor = bits.Len32(p.Board[holeIn(floor-1)] & (1<<floor - 1))
	}
	return floor
}
