package main

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// isDonation reports whether a line shuts an open column in below a T-spin, which opens it again.
func (l line) isDonation() bool {
	spin := slices.IndexFunc(l.moves, func(move moves.Placement) bool { return move.Spin == fall.FullSpin })
	if spin < 0 {
		return false
	}
	start, before, after, t := &l.boards[0], &l.boards[spin], &l.boards[spin+1], l.moves[spin]
	for x := range game.Width {
		// It has to be shut by the rows that the spin clears, and not only by the T's roof.
		floor := after.Height(x)
		if floor < int(t.Y) && floor >= start.Height(x) && before[x]>>t.Y&3 != 0 && before.Holes(x)>>floor&1 == 1 {
			return true
		}
	}
	return false
}

// mayDonate reports whether so many pieces have the cells to build a T-spin double over an open column. Few boards
// allow that, and this rules most out at no cost.
func mayDonate(b *moves.Board, pieces int) bool {
	const slot = 4
	for y := b.Height(moves.LowestColumn(b)) + 1; y < b.Top(); y++ {
		empty := 0
		for _, column := range b {
			empty += int(^column>>y&1 + ^column>>(y+1)&1)
		}
		for x := 1; x < game.Width-1 && empty-slot <= tiling.PieceCells*pieces; x++ {
			if b[x]>>y == 0 && (b[x-1]|b[x+1])>>(y+1)&1 == 0 && x != moves.LowestColumn(b) {
				return true
			}
		}
	}
	return false
}
