package place

import (
	"math/bits"

	"blockfall/game"
)

// mostToSweep is the most free cells that a sweep may have to fill.
const mostToSweep = 22

// sweep looks for up to three shapes that leave the 8×8 board empty. It tries each choice of rows, with the
// columns that hold the rest of the blocks, and fills their gaps exactly.
func (f *field) sweep() (set []Shape, found bool) {
	blocks := f.blocks()
	for rows := game.Lines(0); rows < 1<<eightSide && !blocks.empty(); rows++ {
		var columns game.Lines
		for p := range blocks.andNot(lineCells(rows, 0)).all() {
			columns |= 1 << p.X
		}
		if gaps := lineCells(rows, columns).andNot(f.taken); gaps.count() <= mostToSweep {
			if set, found := f.tile(gaps, nil); found {
				return set, true
			}
		}
	}
	return nil, false
}

// tile covers some gaps from the lowest. It returns the shapes if, placed in that order, they empty the board.
func (f *field) tile(gaps cells, set []Shape) ([]Shape, bool) {
	if gaps.empty() || len(set) == Slots {
		return set, f.blocks().empty()
	}
	var lowest game.Point
	for lowest = range gaps.all() {
		break
	}
	outside := wholeBoard.andNot(gaps)
	for _, o := range eightForms {
		at := lowest.Sub(game.Point{X: bits.TrailingZeros64(uint64(o.shape))})
		if !outside.places(o.shape).has(at) {
			continue
		}
		piece := cellsOf(o.shape).movedTo(at)
		next := f.after(piece)
		if whole, found := next.tile(gaps.andNot(piece), append(set, o.shape)); found {
			return whole, true
		}
	}
	return nil, false
}
