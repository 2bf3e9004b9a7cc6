// Package solver finds perfect clears. It is exact: it tries every placement that the keys
// can reach, with hold, and with pieces that a clear splits.
package solver

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
)

// MostPieces is the longest perfect clear that is looked for.
const MostPieces = mostInStock

// mostRemembered bounds the memory. Past it, all that was learnt is forgotten.
const mostRemembered = 4 << 20

// Problem is a board, and the pieces that there are to clear it with.
type Problem struct {
	Board     moves.Board
	Rows      int         // to clear, exactly
	Queue     []game.Kind // the falling piece first
	Held      game.Kind
	HoldSpent bool
}

// Needs returns how many pieces the clear takes, or 0 if no number of them could do it.
func (p *Problem) Needs() int {
	if p.Rows > MostRows || p.Board.Top() > p.Rows {
		return 0
	}
	empty := gapOf(&p.Board, p.Rows).size()
	if empty%4 != 0 {
		return 0
	}
	return empty / 4
}

// node is a board on the way to a clear.
type node struct {
	board moves.Board
	gap   gap
	rows  int
	next  [game.L + 1][]step // by piece, once it has been listed
	known uint8              // a bit for each piece that has been
}

type step struct {
	move moves.Placement
	to   gap
}

// pieces is a queue, three bits for each piece, the next one lowest.
type pieces uint64

func (q pieces) first() game.Kind { return game.Kind(q & 7) }

func (q pieces) rest() pieces { return q >> 3 }

// state is a board and the pieces to come. With hold, either of the first two can be played.
type state struct {
	gap
	pieces
}

// Solver solves problems under one set of rules. What it learns from one makes the next
// on that board quicker. It is not for concurrent use.
type Solver struct {
	generator *moves.Generator
	hold      bool

	nodes  map[gap]*node
	solved map[state]bool
	tiler  tiler
	list   []moves.Placement
}

// New returns a solver for some rules. With instant, a piece falls all the way after every key.
func New(rules fall.Rules, instant bool) *Solver {
	s := &Solver{generator: moves.NewGenerator(rules), hold: rules.Hold}
	s.generator.Instant = instant
	s.Forget()
	return s
}

// Forget frees what the solver has learnt.
func (s *Solver) Forget() {
	s.nodes, s.solved, s.tiler.known = map[gap]*node{}, map[state]bool{}, newMemo()
}

// Solve returns the placements of a perfect clear, each on the board as the ones before it leave it.
// It returns nil if there is none. The held piece may be played after the queue has run out.
func (s *Solver) Solve(p *Problem) []moves.Placement {
	needs := p.Needs()
	if needs == 0 || needs > MostPieces || len(p.Queue) == 0 {
		return nil
	}
	s.tiler.tiles = tileSets[p.Rows]()
	queue, inStock := s.line(p, needs)
	var solution []moves.Placement
	for n := s.nodeOf(p.Board, p.Rows); n.rows > 0; {
		onlyFirst := p.HoldSpent && len(solution) == 0
		taken, rest, found := s.search(n, queue, inStock, onlyFirst)
		if !found {
			return nil
		}
		solution = append(solution, taken.move)
		n, queue, inStock = s.after(n, taken), rest, inStock-one(taken.move.Kind)
	}
	return solution
}

// line puts the pieces that can matter in a row: the falling one, the held one, and the rest.
func (s *Solver) line(p *Problem, needs int) (queue pieces, inStock stock) {
	all := p.Queue
	if s.hold {
		needs++
		if p.Held != game.Empty {
			all = slices.Insert(slices.Clone(all), 1, p.Held)
		}
	}
	for _, kind := range slices.Backward(all[:min(len(all), needs)]) {
		queue = queue<<3 | pieces(kind)
		if inStock.count(kind) < mostInStock {
			inStock += one(kind)
		}
	}
	return queue, inStock
}

// search returns a placement that leads to a clear, and the pieces that it leaves.
func (s *Solver) search(n *node, queue pieces, inStock stock, onlyFirst bool) (taken step, rest pieces, found bool) {
	first, second := queue.first(), queue.rest().first()
	taken, found = s.tryPiece(n, first, queue.rest(), inStock)
	if found || onlyFirst || !s.hold || second == first {
		return taken, queue.rest(), found
	}
	rest = queue.rest().rest()<<3 | pieces(first)
	taken, found = s.tryPiece(n, second, rest, inStock)
	return taken, rest, found
}

func (s *Solver) tryPiece(n *node, kind game.Kind, rest pieces, inStock stock) (step, bool) {
	if kind == game.Empty {
		return step{}, false
	}
	inStock -= one(kind)
	for _, next := range s.steps(n, kind) {
		if s.solves(n, next, rest, inStock) {
			return next, true
		}
	}
	return step{}, false
}

// solves reports whether the pieces clear the board that a step leads to.
func (s *Solver) solves(from *node, by step, queue pieces, inStock stock) bool {
	if by.to == (gap{}) {
		return true
	}
	if !s.tiler.fills(by.to, inStock) {
		return false
	}
	key := state{by.to, queue}
	solved, known := s.solved[key]
	if !known {
		_, _, solved = s.search(s.after(from, by), queue, inStock, false)
		if len(s.solved)+8*len(s.nodes) > mostRemembered {
			s.Forget()
		}
		s.solved[key] = solved
	}
	return solved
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
		s.nodes[g] = &node{board: board, gap: g, rows: rows}
	}
	return s.nodes[g]
}

func (n *node) play(move moves.Placement) (board moves.Board, rows int) {
	board = n.board
	cleared := game.Lines(board.Lock(move))
	return board, n.rows - cleared.Count()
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

// Shortest returns a perfect clear of any number of rows, with the fewest pieces, or nil if there is none.
func (s *Solver) Shortest(p Problem) []moves.Placement {
	inView := len(p.Queue)
	if s.hold && p.Held != game.Empty {
		inView++
	}
	for p.Rows = max(p.Board.Top(), 1); p.Rows <= MostRows; p.Rows++ {
		if p.Needs() > inView {
			break
		}
		if solution := s.Solve(&p); solution != nil {
			return solution
		}
	}
	return nil
}
