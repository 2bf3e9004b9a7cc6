package perfectclear

import (
	"iter"

	"blockfall/game"
)

// Each yields each queue of a pattern, and whether it clears a problem's board, with hold empty.
// With no rows left to clear, any queue does.
func (s *Solver) Each(p Problem, pattern Pattern) iter.Seq2[[]game.Kind, bool] {
	p.Held, p.HoldSpent = game.Empty, false
	return func(yield func([]game.Kind, bool) bool) {
		for i, draws := range pattern.joined {
			clears := s.inTurn(p, draws)
			place := -1
			goOn := draws.each(func(queue []game.Kind) bool {
				place++
				return pattern.hasBefore(i, queue) || yield(queue, p.Rows == 0 || clears(place, queue))
			})
			if !goOn {
				return
			}
		}
	}
}

// inTurn returns a test for the queues of a series, each with its place in it. It searches
// only for those that the answers before them do not settle.
func (s *Solver) inTurn(p Problem, draws series) func(place int, queue []game.Kind) bool {
	covered := newCover(draws, p.PiecesNeeded(), s.hold)
	failed := -1
	return func(place int, queue []game.Kind) bool {
		start := place / covered.endings
		if start == failed || covered.has(start) {
			return start != failed
		}
		p.Queue = queue
		solution := s.Solve(&p)
		if solution == nil {
			failed = start
			return false
		}
		covered.add(solution)
		return true
	}
}
