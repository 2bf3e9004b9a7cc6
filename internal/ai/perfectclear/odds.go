package perfectclear

import (
	"context"
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// View is a problem as a player knows it. Its queue has only the pieces that have been seen, and bags of seven deal the rest.
// A clear of fewer rows counts too.
type View struct {
	Problem
	Previews int
	// Bag is what the bag that deals next still holds, in any order. With nothing, a new one begins.
	Bag []game.Kind
}

// Unseen returns how many of the pieces that can matter to the clear are not known yet.
func (v *View) Unseen() int { return v.sight().unseen(v.PiecesNeeded()) }

// Chance is how many of the orders that the unseen pieces can come in end in a clear.
type Chance struct{ Wins, Orders int }

// Thousandths returns the chance, rounded down. Only a certain clear has 1000.
func (c Chance) Thousandths() int { return 1000 * c.Wins / max(c.Orders, 1) }

// IsCertain reports whether no order can spoil the clear.
func (c Chance) IsCertain() bool { return c.Wins > 0 && c.Wins == c.Orders }

const wholeBag kindSet = 1<<(game.L+1) - 1<<game.I

// sight is what a player knows of the pieces.
type sight struct {
	queue   pieces // either of the first two can be played
	length  uint8
	holding bool // so one more is in view
	bag     kindSet
}

func (v *View) sight() (s sight) {
	for _, kind := range v.Bag {
		s.bag |= 1 << kind
	}
	s.holding = v.Held != game.Empty
	for i, kind := range v.Queue {
		s = s.with(kind)
		if i == 0 && s.holding {
			s = s.with(v.Held)
		}
	}
	if s.bag == 0 {
		s.bag = wholeBag
	}
	return s
}

func (s sight) with(kind game.Kind) sight {
	s.queue |= pieces(kind) << (3 * s.length)
	s.length++
	return s
}

// dealt returns the sight once a piece of the bag has come into view.
func (s sight) dealt(kind game.Kind) sight {
	s.bag &^= 1 << kind
	if s.bag == 0 {
		s.bag = wholeBag
	}
	return s.with(kind)
}

// played returns the sight once one of the first two pieces is placed.
func (s sight) played(kind game.Kind) sight {
	first := s.queue.first()
	s.queue = s.queue.rest()
	s.length--
	if kind != first {
		s.queue, s.holding = s.queue.rest()<<3|pieces(first), true
	}
	return s
}

// unseen counts one piece more than a clear needs, since one may stay in hold.
func (s sight) unseen(needs int) int { return max(needs+1-int(s.length), 0) }

func (s sight) orders(needs int) int {
	orders, left := 1, bits.OnesCount8(uint8(s.bag))
	for range s.unseen(needs) {
		orders *= left
		left = (left+game.PieceKinds-2)%game.PieceKinds + 1
	}
	return orders
}

// matters returns the pieces that a clear can use, and a stock of those and of all that may yet come.
func (s sight) matters(needs int) (queue pieces, inStock stock) {
	queue = s.queue & (1<<(3*(needs+1)) - 1)
	for rest := queue; rest != 0; rest = rest.rest() {
		inStock += stockOf(rest.first())
	}
	unseen := s.unseen(needs)
	for bag := s.bag; unseen > 0; bag = wholeBag {
		for kind := game.I; kind <= game.L; kind++ {
			inStock += stockOf(kind) * stock(bag>>kind&1)
		}
		unseen -= bits.OnesCount8(uint8(bag))
	}
	return queue, inStock
}

// Odds works out exact chances for a player who always makes the best placement for what is in view, and who knows
// nothing else but what the bag must hold. It is meant for clears of up to four rows under rules that have hold. Each
// piece that is unseen when a placement is free to choose makes it some fifty times slower. It is not for concurrent use.
type Odds struct {
	solver   *Solver
	previews int
	known    map[situation]bound
	stopped  func() error
}

type situation struct {
	gap gap
	sight
}

// bound is how many orders miss, or else the fewest that may.
type bound struct {
	misses int
	exact  bool
}

// Odds returns a way to work out chances. Once ctx has ended, they mean nothing.
func (s *Solver) Odds(ctx context.Context) *Odds {
	return &Odds{solver: s, known: map[situation]bound{}, stopped: ctx.Err}
}

func (o *Odds) start(v *View) (n *node, s sight, orders int) {
	if v.Previews != o.previews {
		clear(o.known)
	}
	o.previews, s = v.Previews, v.sight()
	o.solver.startSearch(v.Rows)
	return o.solver.nodeOf(v.Board, v.Rows), s, s.orders(v.PiecesNeeded())
}

// After returns the chance of a player who makes some placements, whatever comes into view meanwhile, and then plays
// on as well as can be. It gives up, and reports false, as soon as that cannot be more than so many wins.
func (o *Odds) After(v *View, plan []moves.Placement, toBeat int) (c Chance, beats bool) {
	n, s, orders := o.start(v)
	wins := orders - o.misses(n, s, plan, orders-toBeat)
	return Chance{wins, orders}, wins > toBeat
}

// Best returns the placement with the best chance. It reports false if none has more than so many wins.
func (o *Odds) Best(v *View, toBeat int) (best moves.Placement, c Chance, beats bool) {
	n, s, orders := o.start(v)
	best, misses := o.choose(n, s, orders-toBeat)
	return best, Chance{orders - misses, orders}, orders-misses > toBeat
}

func (n *node) needs() int { return n.gap.size() / 4 }

// misses counts the orders in which there is no clear. Once that reaches a limit, it may return any figure from there up.
func (o *Odds) misses(n *node, s sight, plan []moves.Placement, limit int) int {
	inView, unseen := o.previews+1, s.unseen(n.needs())
	if s.holding {
		inView++
	}
	switch {
	case unseen > 0 && int(s.length) < inView:
		return o.deal(n, s, plan, limit)
	case len(plan) > 0:
		return o.place(n, s, plan, limit)
	case unseen == 0 && o.clears(n, s):
		return 0
	case unseen == 0:
		return 1
	}
	key := situation{n.gap, s}
	if known, has := o.known[key]; has && (known.exact || known.misses >= limit) {
		return known.misses
	}
	_, misses := o.choose(n, s, limit)
	o.known[key] = bound{misses, misses < limit}
	return misses
}

// deal adds up the misses over each piece that may come into view.
func (o *Odds) deal(n *node, s sight, plan []moves.Placement, limit int) (misses int) {
	for kind := game.I; kind <= game.L && misses < limit; kind++ {
		if s.bag>>kind&1 != 0 {
			misses += o.misses(n, s.dealt(kind), plan, limit-misses)
		}
	}
	return misses
}

// place makes the first placement of a plan.
func (o *Odds) place(n *node, s sight, plan []moves.Placement, limit int) int {
	board, rows := n.play(plan[0])
	switch {
	case board == moves.Board{}:
		return 0
	case board.Top() > rows:
		return s.orders(n.needs())
	}
	return o.misses(o.solver.nodeOf(board, rows), s.played(plan[0].Kind), plan[1:], limit)
}

// choose returns the placement with the fewest misses. If none has fewer than a limit, it returns the limit.
func (o *Odds) choose(n *node, s sight, limit int) (best moves.Placement, fewest int) {
	fewest = min(limit, s.orders(n.needs()))
	if s.unseen(n.needs()) > 1 {
		o.solver.startSearch(n.rows)
	}
	first, second := s.queue.first(), s.queue.rest().first()
	for i, kind := range [...]game.Kind{first, second} {
		if i > 0 && second == first {
			break
		}
		_, inStock := s.played(kind).matters(n.needs() - 1)
		for _, next := range o.solver.steps(n, kind) {
			if fewest <= 0 || o.stopped() != nil {
				return best, fewest
			}
			board, rows := n.play(next.move)
			if board.Top() > rows-2 && !o.solver.tiler.fills(next.to, inStock) {
				continue
			}
			if misses := o.place(n, s, []moves.Placement{next.move}, fewest); misses < fewest {
				best, fewest = next.move, misses
			}
		}
	}
	return best, fewest
}

// clears reports whether the pieces in view empty a board, in its rows or in two fewer.
func (o *Odds) clears(n *node, s sight) bool {
	solver := o.solver
	queue, inStock := s.matters(n.needs())
	solved := solver.tiler.fills(n.gap, inStock)
	if solved {
		var known bool
		solved, known = solver.solved.get(n.gap, uint64(queue))
		if !known {
			_, _, solved = solver.choose(n, queue, inStock, false)
			solver.solved.add(n.gap, uint64(queue), solved)
		}
	}
	lower := n.rows - 2
	return solved || lower > 0 && n.board.Top() <= lower && o.clears(solver.nodeOf(n.board, lower), s)
}
