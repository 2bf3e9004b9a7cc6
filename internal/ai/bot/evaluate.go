package bot

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// skyline is the height of each column, between two of wall.
type skyline [game.Width + 4]int32

const (
	wallWidth  = 2
	wallHeight = 64
)

// measure fills in a board's heights, and returns the greatest.
func (h *skyline) measure(b *moves.Board) (top int32) {
	h[0], h[1] = wallHeight, wallHeight
	h[len(h)-2], h[len(h)-1] = wallHeight, wallHeight
	for x, column := range b {
		h[x+wallWidth] = int32(bits.Len32(column))
		top = max(top, h[x+wallWidth])
	}
	return top
}

func count(cells uint32) int32 { return int32(bits.OnesCount32(cells)) }

// evaluate returns what a node's position is worth, its rewards aside.
func (s *Searcher) evaluate(n *node, tAtHand bool) (worth int32) {
	if s.rules.Garbage.FourWide {
		return s.evaluateWell(n)
	}
	w := &s.Weights
	b := n.board
	var h skyline
	risen := int32(n.risen)
	top := h.measure(&b) + risen
	middle := max(h[wallWidth+3], h[wallWidth+4], h[wallWidth+5], h[wallWidth+6]) + risen
	// Fast gravity takes room away as a higher stack does.
	sunk := int32(min(s.sink, 5))
	worth = w.High*max(top+sunk-10, 0) + w.VeryHigh*max(top+sunk-15, 0) + w.Middle*max(middle+sunk-12, 0)
	if middle > s.spawnRow {
		worth += s.blocked(n)
	}
	if n.hardClears > 0 {
		worth += w.chain(int32(n.hardClears), top)
	}
	worth += w.Waiting*int32(n.incoming) + w.Risen*risen + w.ComboStep*int32(min(n.clears, 4))
	switch n.held {
	case game.T:
		worth += w.HeldT
	case game.I:
		worth += w.HeldI
	default:
	}
	if w.Excess != 0 && n.linesLeft > 0 && int32(n.linesLeft) < top {
		for _, column := range &b {
			worth += w.Excess * count(column>>n.linesLeft)
		}
	}
	if s.Stack != nil {
		return worth + s.Stack(b)
	}
	if w.Slot[2] != 0 {
		worth += s.slots(&b, &h, tAtHand || n.held == game.T)
	}
	return worth + w.shape(&b, &h) + w.holes(&b, &h)
}

// blocked returns the worth of a stack that reaches where pieces appear. With headroom,
// a clear puts off the end by one piece.
func (s *Searcher) blocked(n *node) int32 {
	if s.rules.Headroom && n.clears > 0 {
		return blockedSpawn / 4
	}
	return blockedSpawn
}

// chain judges a back-to-back of some length, on a stack of some height.
func (w *Weights) chain(length, top int32) int32 {
	const early = 4
	return w.BackToBack + w.Chain*min(length-1, early) + (w.LongChain+w.HighChain*max(top-10, 0))*max(length-1-early, 0)
}

// shape judges the stack's surface and its well.
func (w *Weights) shape(b *moves.Board, h *skyline) int32 {
	heights := (*[game.Width]int32)(h[wallWidth:])
	// With the column in its low bits, the least of these is the well.
	lowest := heights[0] << 4
	top := heights[0]
	cells := count(b[0])
	transitions := int32(0)
	for x := 1; x < game.Width; x++ {
		lowest = min(lowest, heights[x]<<4|int32(x))
		top = max(top, heights[x])
		cells += count(b[x])
		transitions += count(b[x] ^ b[x-1])
	}
	transitions += 2*top - count(b[0]) - count(b[game.Width-1])

	well := int(lowest & 15)
	others := ^uint32(0)
	var steps, squares, pits int32
	last := heights[0]
	if well == 0 {
		last = heights[1]
	}
	for x, height := range heights {
		if x == well {
			continue
		}
		step := max(height-last, last-height)
		steps += step
		squares += step * step
		last = height
		pits += max(min(h[x+wallWidth-1], h[x+wallWidth+1])-height-2, 0)
		others &= b[x]
	}
	worth := w.Height*top + w.Cell*cells + w.Transition*transitions + w.Step*steps + w.StepSquare*squares + w.Pit*pits
	if ready := int32(bits.TrailingZeros32(^(others >> (lowest >> 4 & 31)))); ready > 0 {
		worth += w.Ready*min(ready, 4) + w.Well[min(well, game.Width-1-well)]
	}
	return worth
}

// holes judges what is covered, and what covers it.
func (w *Weights) holes(b *moves.Board, h *skyline) (worth int32) {
	var holeRows, coverRows uint32
	for x, column := range b {
		if column&(column+1) == 0 {
			continue
		}
		height := h[x+wallWidth]
		holes := ^column & (1<<(height&31) - 1)
		// A piece slides under an overhang from two lower columns beside it.
		opensFrom := min(max(h[x], h[x+1]), max(h[x+3], h[x+4]))
		open := count(holes >> uint32(opensFrom))
		above := int32(bits.Len32(holes))
		worth += w.Overhang*open + w.Cavity*(count(holes)-open) + w.Cover*min(height-above, 6)
		holeRows |= holes
		coverRows |= column >> (above & 31) << (above & 31)
	}
	return worth + w.HoleRow*count(holeRows) + w.CoverRow*count(coverRows)
}
