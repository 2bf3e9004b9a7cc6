package bot

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

const (
	// mostWellCells is the most cells of a four-wide for which the ways on are worth finding.
	mostWellCells = 7
	// mostWellNodes is the most effort that a four-wide repays, since so few of its lines keep the combo.
	mostWellNodes = 12_000
	// mostKnownWells bounds the memory of those ways.
	mostKnownWells = 1 << 14
)

// evaluateWell returns what a four-wide is worth: it should be low, and let many pieces go on with the combo.
func (s *Searcher) evaluateWell(n *node) (worth int32) {
	w := &s.Weights
	inside := n.board.Without(s.walls)
	cells, holes := int32(inside.Cells()), int32(n.board.AllHoles())
	top := int32(inside.Top()) + int32(n.risen)
	worth = w.Cell*cells + w.Height*top + w.High*max(top-10, 0)
	if n.clears == 0 || cells > mostWellCells {
		// In a combo an overhang is part of the way on. In a stack it is a hole.
		return worth + w.Cavity*holes + w.Transition*transitionsBelow(&n.board, inside.Top())
	}
	ways := s.waysOn(&n.board)
	return worth + w.Way*int32(bits.OnesCount8(ways)) + w.HeldWay*int32(ways>>n.held&1)
}

// transitionsBelow counts the filled cells beside empty ones, in so many rows.
func transitionsBelow(b *moves.Board, rows int) (sum int32) {
	for x := 1; x < game.Width; x++ {
		sum += count((b[x] ^ b[x-1]) & (1<<rows - 1))
	}
	return sum
}

// waysOn returns a bit for each kind of piece that can clear a row. A combo
// passes through few boards, so it remembers them.
func (s *Searcher) waysOn(b *moves.Board) uint8 {
	key := well{*b, s.generator.Instant}
	ways, known := s.ways[key]
	if known {
		return ways
	}
	var room [64]moves.Placement
	for kind := game.I; kind <= game.L; kind++ {
		for _, move := range s.generator.Append(room[:0], b, s.generator.Spawn(kind)) {
			after := *b
			if after.Lock(move) != 0 {
				ways |= 1 << kind
			}
		}
	}
	if s.ways == nil || len(s.ways) == mostKnownWells {
		s.ways = map[well]uint8{}
	}
	s.ways[key] = ways
	return ways
}

// well is all that the ways on depend on, the rules aside.
type well struct {
	board   moves.Board
	instant bool
}
