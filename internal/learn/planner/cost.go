package planner

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// Costs, on the bot's scale, where a hole is about 400.
const (
	winWorth    = 1_000_000
	cellCost    = 45   // of each that has to be filled to reach the goal
	spoiltStar  = 2400 // by a hole, a height or a win that comes too soon
	burnCost    = 170  // of a small clear, while a four is being built
	wastedPiece = 220  // a T or an I that is spent while it is needed
	readyWorth  = 90   // of each row that waits for the I
	slotWorth   = 330  // of a place for a T-spin, and of each row that it would clear
	oddGapCost  = 500  // of a gap that no pieces fill exactly, on the way to an empty board
	chainWorth  = 110  // of a combo under way, times the square of its length
	// safeHeight is how high a stack may stand before it costs more than its shape.
	safeHeight = 11
)

// worths has what each of a measure is worth, up to what is wished for. One that counts the best is worth it only in full.
var worths = [measures]int{
	lines: 110, gems: 130, fours: 1700, spins: 2000, hard: 1700, attack: 360, blocked: 460, hits: 340, combo: 5000, spin: 2500, perfect: 5000,
}

// judge gives a node its cost, after a move that cleared so many rows.
func (p *Planner) judge(n *node, cleared, ply int) {
	w := &p.wish
	n.toll += w.tollOf(n, cleared)
	n.won = w.isWon(n)
	n.cost = n.toll + w.shapeCost(n) + cellCost*work(&n.board, w.rowsToClear(n)) - w.worthOf(n)
	const lastPieces = 4
	switch {
	case !n.won:
	case n.earned.meets(&w.all) || w.pieces-ply < lastPieces:
		n.cost = n.toll - winWorth - w.worthOf(n)
	default:
		n.cost += spoiltStar
	}
}

func (w *wish) isWon(n *node) bool {
	return n.earned.meets(&w.goal) && w.Earns() && w.Survive == 0 && (!w.Picture || n.pictured == 0) &&
		(w.Height == 0 || n.board.Top() <= w.Height) && (!w.Open || n.board.AllHoles() == 0)
}

// tollOf returns what a move costs, whatever follows it.
func (w *wish) tollOf(n *node, cleared int) (toll int) {
	before, isHard := n.parent, n.earned[hard] > n.parent.earned[hard]
	if (w.noHole || w.Clean) && n.board.AllHoles() > before.board.AllHoles() {
		toll += spoiltStar
	}
	if w.below > 0 && n.board.Top() > w.below {
		toll += spoiltStar
	}
	if w.Chain && cleared > 0 && !isHard || w.Cancel > 0 && cleared == 0 {
		toll += 2 * spoiltStar
	}
	if w.keepsWell && !isHard && before.board.Top() <= safeHeight {
		toll += burnCost * cleared
	}
	if !isHard && (w.buildsSlots && n.move.Kind == game.T || w.keepsWell && n.move.Kind == game.I) {
		toll += wastedPiece
	}
	return toll
}

func (w *wish) worthOf(n *node) (worth int) {
	for m, wanted := range w.all {
		switch got := n.earned[m]; {
		case wanted == 0:
		case measure(m) < combo:
			worth += worths[m] * int(min(got, wanted))
		case got >= wanted:
			worth += worths[m]
		case measure(m) == combo:
			worth += chainWorth * n.chains.Clears * n.chains.Clears
		}
	}
	return worth
}

// rowsToClear returns the rows that stand between a node and the goal.
func (w *wish) rowsToClear(n *node) (rows uint32) {
	b, top := &n.board, n.board.Top()
	if w.Picture {
		rows = n.pictured
	}
	if w.all[gems] > n.earned[gems] {
		rows |= highestGems(&n.gems, int(w.all[gems]-n.earned[gems]))
	}
	if w.Height > 0 && top > w.Height {
		rows |= 1<<top - 1<<w.Height
	}
	if w.all[perfect] > n.earned[perfect] {
		// The gaps have to add up to whole pieces.
		rows |= 1<<(top+(game.Width*top-b.Cells())%4/2) - 1
	}
	for x := 0; x < game.Width && w.Open; x++ {
		rows |= over(b[x], b.Holes(x))
	}
	return rows
}

// highestGems returns the fewest rows from the top that hold so many gems.
func highestGems(all *moves.Board, count int) (rows uint32) {
	for y := all.Top() - 1; y >= 0 && count > 0; y-- {
		for _, column := range all {
			rows |= column & (1 << y)
			count -= int(column >> y & 1)
		}
	}
	return rows
}

// over returns the cells of a column that lie above the lowest of some gaps.
func over(column, gaps uint32) uint32 { return column &^ (gaps&-gaps - 1) }

// work counts the cells to fill before some rows are gone: their gaps, and those of the rows that cover them.
func work(b *moves.Board, rows uint32) (cells int) {
	for before := uint32(0); rows != before; {
		before = rows
		for _, column := range b {
			rows |= over(column, rows&^column)
		}
	}
	for _, column := range b {
		cells += bits.OnesCount32(rows &^ column)
	}
	return cells
}

// shapeCost returns how badly a stack is built for what is wished.
func (w *wish) shapeCost(n *node) (cost int) {
	b := n.board
	if middle := max(b.Height(3), b.Height(4), b.Height(5), b.Height(6)) + n.incoming; middle > safeHeight {
		cost += 22 * (middle - safeHeight) * (middle - safeHeight)
	}
	if w.buildsSlots {
		cost -= fillTripleSlot(&b) + fillSlot(&b)
	}
	if w.all[perfect] > n.earned[perfect] {
		cost += oddGapCost * oddGaps(&n.board)
	}
	if w.keepsWell {
		cost -= fillWell(&b)
	}
	return cost + roughness(&b)
}

// fillWell fills the lowest column up to its neighbours, so that it counts as no fault. It returns the well's worth.
func fillWell(b *moves.Board) int {
	x, ready := moves.Well(b)
	brim := game.Height
	for _, beside := range [...]int{x - 1, x + 1} {
		if beside >= 0 && beside < game.Width {
			brim = min(brim, b.Height(beside))
		}
	}
	b[x] |= 1<<brim - 1<<b.Height(x)
	return readyWorth * min(ready, 4)
}

// fillSlot puts a T into the first place where it would spin in pointing down, and returns that place's worth.
func fillSlot(b *moves.Board) int {
	for x := 1; x < game.Width-1; x++ {
		y := b.Height(x)
		left, right := b[x-1]>>y, b[x+1]>>y
		// One side is a step of one, and the other has a gap under a roof.
		if left == 0b1 && right&0b111 == 0b101 || right == 0b1 && left&0b111 == 0b101 {
			b[x-1], b[x], b[x+1] = b[x-1]|0b10<<y, b[x]|0b11<<y, b[x+1]|0b10<<y
			return slotWorth * (1 + bits.OnesCount32(b.FullRows()))
		}
	}
	return 0
}

// fillTripleSlot is fillSlot for a T that spins in upright, under a hook.
func fillTripleSlot(b *moves.Board) int {
	for x := range game.Width {
		for _, side := range [...]int{-1, 1} {
			if b.Holes(x) == 0 || uint(x+2*side) >= game.Width {
				continue
			}
			y := b.Height(x+side) - 3
			if y >= 0 && b[x]>>y&0b11111 == 0b10000 && b[x+side]>>y == 0b101 && b.Height(x+2*side) == y+3 {
				b[x], b[x+side] = b[x]|0b1111<<y, b[x+side]|0b10<<y
				return slotWorth * (2 + bits.OnesCount32(b.FullRows()))
			}
		}
	}
	return 0
}

// oddGaps counts the gaps between full columns whose cells are no multiple of four.
func oddGaps(b *moves.Board) (count int) {
	top, cells := b.Top(), 0
	for _, column := range b {
		empty := top - bits.OnesCount32(column)
		cells += empty
		if empty == 0 {
			count += min(cells%4, 1)
			cells = 0
		}
	}
	return count + min(cells%4, 1)
}

// roughness weighs a stack's edges, holes, pits and height.
func roughness(b *moves.Board) (cost int) {
	const edge, roof, hole, cover, pit, deepestPit, height = 26, 150, 130, 14, 16, 5, 1
	wall := uint32(1)<<b.Top() - 1
	left := wall
	for x, column := range b {
		right := wall
		if x+1 < game.Width {
			right = b[x+1]
		}
		top, holes := b.Height(x), b.Holes(x)
		depth := min(max(min(bits.Len32(left), bits.Len32(right))-top, 0), deepestPit)
		cost += edge*bits.OnesCount32(column^left) + pit*depth*(depth+1)/2 + height*top*top/2
		if holes != 0 {
			cost += roof*bits.OnesCount32(holes&(column>>1)) + hole*bits.OnesCount32(holes) + cover*bits.OnesCount32(over(column, holes))
		}
		left = column
	}
	return cost + edge*bits.OnesCount32(left^wall)
}
