package bot

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// slots judges places to spin a T into. One that is ready is taken out of the
// board, so that its overhang counts as no flaw and what it leaves is judged.
func (s *Searcher) slots(b *moves.Board, h *skyline, tAtHand bool) (worth int32) {
	w := &s.Weights
	for range 2 {
		slot, found := findSlot(b, h)
		needsKick := slot.Rotation != 2
		if !found || needsKick && s.rules.Kicks == fall.NoKicks {
			break
		}
		after := *b
		lines := min(bits.OnesCount32(after.Lock(slot)), len(w.Slot)-1)
		worth += w.Slot[lines]
		if lines < 2 {
			break
		}
		if tAtHand {
			worth += w.SlotWithT
			tAtHand = false
		}
		*b = after
		h.measure(b)
	}
	return worth
}

// findSlot looks under each overhang for the two shapes that players build:
//
//	X..      XX.
//	...      X..
//	X.X      X.X
//	         X..
//	         X.X
func findSlot(b *moves.Board, h *skyline) (slot moves.Placement, found bool) {
	for x, roofed := range b {
		if roofed&(roofed+1) == 0 {
			continue
		}
		holes := b.Holes(x)
		for side := -1; side <= 1; side += 2 {
			// Most holes are shut in, and a wall is higher than any.
			if holes>>uint32(h[wallWidth+x+side]) != 0 {
				slot, found = slotBeside(b, h, x, side)
				if found {
					return slot, true
				}
			}
		}
	}
	return slot, false
}

// slotBeside looks at an overhang in column x that opens to one side.
func slotBeside(b *moves.Board, h *skyline, x, side int) (moves.Placement, bool) {
	near, far := h[wallWidth+x+side], h[wallWidth+x+2*side]
	if y := far - 1; far < wallHeight && near <= y && b[x]>>(y&31)&0b111 == 0b101 {
		return moves.Placement{Kind: game.T, Rotation: 2, X: int8(x + side - 1), Y: int8(y)}, true
	}
	y := near - 3
	if y < 0 || far > near || b[x]>>y&0b11111 != 0b10000 || b[x+side]>>y&0b10 != 0 {
		return moves.Placement{}, false
	}
	behind := x - side
	walled := uint(behind) >= game.Width || b[behind]>>y&0b101 == 0b101
	return moves.Placement{Kind: game.T, Rotation: fall.Rotation(2 - side), X: int8(min(x, x+side)), Y: int8(y)}, walled
}

// Slot returns a place that is built for a T-spin, and the lines that it would clear.
func Slot(b *moves.Board) (slot moves.Placement, lines int) {
	var h skyline
	h.measure(b)
	slot, found := findSlot(b, &h)
	if found {
		after := *b
		lines = bits.OnesCount32(after.Lock(slot))
	}
	return slot, lines
}
