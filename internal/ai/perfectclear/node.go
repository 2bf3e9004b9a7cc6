package perfectclear

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// How many nodes are kept from one search to the next, and within one.
const (
	usualNodes = 1 << 14
	mostNodes  = 1 << 18
)

// node is a board on the way to a clear.
type node struct {
	board moves.Board
	gap   gap
	rows  int
	next  [game.L + 1][]step // by piece, once it has been listed
	known uint8              // a bit for each piece that has been listed
}

type step struct {
	move moves.Placement
	to   gap
}

func (n *node) play(move moves.Placement) (board moves.Board, rows int) {
	board = n.board
	cleared := game.Lines(board.Lock(move))
	return board, n.rows - cleared.Count()
}

func (s *Solver) after(n *node, by step) *node {
	if known := s.nodes[by.to]; known != nil {
		return known
	}
	board, rows := n.play(by.move)
	return s.nodeOf(board, rows)
}

func (s *Solver) nodeOf(board moves.Board, rows int) *node {
	g := gapOf(&board, rows)
	if s.nodes[g] == nil {
		if len(s.nodes) == mostNodes {
			clear(s.nodes)
		}
		s.nodes[g] = &node{board: board, gap: g, rows: rows}
	}
	return s.nodes[g]
}

// steps returns a piece's placements within the rows. Those that leave no gap under
// themselves come first, since most clears are made of them.
func (s *Solver) steps(n *node, kind game.Kind) []step {
	if n.known&(1<<kind) != 0 {
		return n.next[kind]
	}
	var flush, roofs []step
	s.list = s.generator.Append(s.list[:0], &n.board, s.generator.Spawn(kind))
	for _, move := range s.list {
		board, rows := n.play(move)
		switch {
		case board.Top() > rows || !splitsEvenly(&board, rows):
		case n.board.Roofs(move):
			roofs = append(roofs, step{move, gapOf(&board, rows)})
		default:
			flush = append(flush, step{move, gapOf(&board, rows)})
		}
	}
	n.next[kind] = slices.Concat(flush, roofs)
	n.known |= 1 << kind
	return n.next[kind]
}
