package rival

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

const (
	// towerWidth is the columns on the left, which stand beside a four-wide.
	towerWidth = game.Width - 4
	// residue is the cells in a four-wide with which a combo goes on best.
	residue = 3
	// highestFloor is the most rows on which a four-wide is begun.
	highestFloor = 4
	// fullTower is the height, with the garbage that waits, at which the combo starts.
	fullTower = 15
	// worthACombo is the fewest ready rows that are cleared as a combo when the tower can grow no more.
	worthACombo = 3
)

// fourWide is a stack seen as a tower and a well, over the floor that both stand on.
type fourWide struct {
	floor, inWell, holes int
	ready                int // rows from the floor up in which the tower has no gap
}

func fourWideOver(b moves.Board, floor int) fourWide {
	f := fourWide{floor: floor}
	full := ^uint32(0)
	for x := range b {
		b[x] >>= floor
		if x < towerWidth {
			full &= b[x]
			f.holes += bits.OnesCount32(b.Holes(x))
		} else {
			f.inWell += bits.OnesCount32(b[x])
		}
	}
	f.ready = bits.TrailingZeros32(^full)
	return f
}

// playFourWide sets the searcher to build a four-wide or to clear one, if the stack allows either.
func (m *mind) playFourWide(p *bot.Position) {
	floor := game.Height
	for x := towerWidth; x < game.Width; x++ {
		floor = min(floor, p.Board.Height(x))
	}
	f := fourWideOver(p.Board, max(floor, p.DigRows))
	canGrow := f.floor <= highestFloor && f.inWell <= residue+1 && f.holes == 0 && p.Board.Top()+p.Incoming < fullTower
	switch {
	case f.ready > 0 && p.Chains.Clears > 0, f.ready >= worthACombo && !canGrow:
		m.searcher.Weights = mixed(m.searcher.Weights, styles().Combo, 100)
		// They have practised these few shapes, and see further in them.
		m.sight, m.foresight, m.blur = m.sight+2, 100, m.blur/2
		m.searcher.Weights.Slot = [len(m.searcher.Weights.Slot)]int32{}
	case canGrow:
		m.searcher.Weights = bot.Weights{OfMove: bot.OfMove{Plain: [...]int32{unthinkable, unthinkable, unthinkable, unthinkable}}}
		m.searcher.Stack = func(b moves.Board) int32 { return towerWorth(b, f.floor) }
	}
}

// towerWorth judges a four-wide that is being built: a flat tower with no holes, and three cells in the well.
func towerWorth(b moves.Board, floor int) int32 {
	const hole, step, missing, extra = -1200, -50, -120, -900
	f := fourWideOver(b, floor)
	worth := hole*f.holes + missing*max(residue-f.inWell, 0) + extra*max(f.inWell-residue, 0)
	for x := 1; x < towerWidth; x++ {
		rise := b.Height(x) - b.Height(x-1)
		worth += step * max(rise, -rise)
	}
	return int32(worth)
}
