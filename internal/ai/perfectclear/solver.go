// Package perfectclear finds perfect clears. It is exact: it tries every placement that the keys
// can reach, with hold, and with pieces that a clear splits.
package perfectclear

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// MostPieces is the longest perfect clear that is looked for.
const MostPieces = mostInStock

// Solver solves problems under one set of rules. What it learns from one makes the next
// on that board quicker. It is not for concurrent use.
type Solver struct {
	generator *moves.Generator
	hold      bool

	nodes  map[gap]*node
	solved memo // for a board and the pieces to come
	tiler  tiler
	list   []moves.Placement
	effort effort
}

// New returns a solver for some rules.
func New(rules fall.Rules) *Solver { return NewWith(rules, rules.Kicks) }

// NewWith is New with other kicks than the rules' own.
func NewWith(rules fall.Rules, kicks moves.Kicks) *Solver {
	return &Solver{
		generator: moves.NewGeneratorWith(rules, kicks),
		hold:      rules.Hold,
		nodes:     map[gap]*node{},
		solved:    newMemo(),
		tiler:     tiler{known: newMemo()},
	}
}

// NewInstant returns a solver for a game in which a piece falls all the way after every key.
func NewInstant(rules fall.Rules) *Solver {
	s := New(rules)
	s.generator.Instant = true
	return s
}

// Solve returns the placements of a perfect clear, each on the board as the ones before it leave it.
// It returns nil if there is none. The held piece may be played after the queue has run out.
func (s *Solver) Solve(p *Problem) []moves.Placement {
	needs := p.PiecesNeeded()
	if needs == 0 || needs > MostPieces || len(p.Queue) == 0 {
		return nil
	}
	s.startSearch(p.Rows)
	queue, inStock := s.lineUp(p, needs)
	var solution []moves.Placement
	for n := s.nodeOf(p.Board, p.Rows); n.rows > 0; {
		onlyFirst := p.HoldSpent && len(solution) == 0
		taken, rest, found := s.choose(n, queue, inStock, onlyFirst)
		if !found {
			return nil
		}
		solution = append(solution, taken.move)
		n, queue = s.after(n, taken), rest
		inStock -= stockOf(taken.move.Kind)
	}
	return solution
}

// startSearch keeps what earlier searches have learnt from piling up.
func (s *Solver) startSearch(rows int) {
	s.tiler.tiles = tileSets[rows]()
	s.tiler.known.startSearch()
	s.solved.startSearch()
	if len(s.nodes) > usualNodes {
		clear(s.nodes)
	}
}

// lineUp puts the pieces that can matter in a row: the falling one, the held one, and the rest.
func (s *Solver) lineUp(p *Problem, needs int) (queue pieces, inStock stock) {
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
			inStock += stockOf(kind)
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
	inStock -= stockOf(kind)
	for _, next := range s.steps(n, kind) {
		if n == s.effort.root {
			s.effort.left = s.effort.allowance
		}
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
	if s.effort.left == 0 || !s.tiler.fills(by.to, inStock) {
		return false
	}
	solved, known := s.solved.get(by.to, uint64(queue))
	if known {
		return solved
	}
	s.effort.left--
	_, _, solved = s.search(s.after(from, by), queue, inStock, false)
	if solved || s.effort.left > 0 {
		s.solved.add(by.to, uint64(queue), solved)
	} else {
		s.effort.ranOut = true
	}
	return solved
}

// Shortest returns a perfect clear of any number of rows, with the fewest pieces, or nil if there is none.
func (s *Solver) Shortest(p Problem) []moves.Placement {
	inView := len(p.Queue)
	if s.hold && p.Held != game.Empty {
		inView++
	}
	for p.Rows = max(p.Board.Top(), 1); p.Rows <= MostRows; p.Rows++ {
		if p.PiecesNeeded() > inView {
			break
		}
		if solution := s.Solve(&p); solution != nil {
			return solution
		}
	}
	return nil
}

// Problem is a board, and the pieces that there are to clear it with.
type Problem struct {
	Board moves.Board
	Rows  int // to clear, exactly
	moves.Hand
}

// PiecesNeeded returns how many pieces the clear takes, or 0 if no number of them could do it.
func (p *Problem) PiecesNeeded() int {
	if p.Rows > MostRows || p.Board.Top() > p.Rows {
		return 0
	}
	empty := gapOf(&p.Board, p.Rows).size()
	if empty%4 != 0 {
		return 0
	}
	return empty / 4
}
