package worth

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

const (
	wellWidth = 4
	// mostResidue is the cells in a four-wide with which a combo still goes on well.
	mostResidue = 4
	// comboGoesOn is the percent chance that the next piece clears a row there.
	comboGoesOn = 92
	// highestTower is as far as a person builds one, with the garbage that waits.
	highestTower = 17
)

// fourWide returns the score of building a tower on with the pieces in view, and clearing it as a combo.
// It reports false unless the stack is a clean tower beside a well of four columns.
func (a *Appraiser) fourWide(end bot.Position, earned fall.Clear) (score int, builds bool) {
	floor := end.GarbageFloor()
	stack := end.Board.WithoutRows(1<<floor - 1)
	tower, found := towerOf(&stack)
	if !found || earned.Rows != 0 || end.Board.Top()+end.Incoming > fall.VisibleRows {
		return 0, false
	}
	const towerWidth = game.Width - wellWidth
	rows := min((tower+tiling.PieceCells*len(end.Queue))/towerWidth, max(highestTower-floor-end.Incoming, 0))
	pieces, chance := max(rows*towerWidth-tower, 0)/tiling.PieceCells+rows, 1000
	var attack, points int
	for range rows {
		c := fall.Clear{Rows: 1}
		end.Rules.Score(&end.Chains, &c)
		attack, points, chance = attack+chance*c.Attack, points+chance*c.Points, chance*comboGoesOn/100
	}
	for x := range end.Board {
		end.Board[x] &= 1<<floor - 1
	}
	return a.scoreAfter(end, fall.Clear{Attack: attack / 1000, Points: points / 1000}, pieces), true
}

// towerOf counts the cells beside a well that has hardly any if they have no hole. Once there are a few pieces, no column of them may be empty.
func towerOf(stack *moves.Board) (cells int, found bool) {
	for left := 0; left+wellWidth <= game.Width; left++ {
		inWell, holes, lowest, roofed := 0, 0, game.Height, false
		for x := range stack {
			if x >= left && x < left+wellWidth {
				inWell += bits.OnesCount32(stack[x])
				roofed = roofed || stack.Holes(x) != 0
			} else {
				holes, lowest = holes+moves.HolesIn(stack, x), min(lowest, stack.Height(x))
			}
		}
		cells = stack.Cells() - inWell
		isBegun := cells <= 4*tiling.PieceCells && !roofed
		if inWell <= min(mostResidue, cells) && holes == 0 && (lowest > 0 || isBegun) {
			return cells, true
		}
	}
	return 0, false
}
