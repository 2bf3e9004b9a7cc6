package coach

import (
	"slices"

	"blockfall/internal/record/replay"
)

// Review is a whole game, and its grades. In a match, that is the first player's.
type Review struct {
	*replay.Timeline
	Moves []Move
}

// IsGraded reports whether every move is.
func (r *Review) IsGraded() bool {
	return !slices.ContainsFunc(r.Moves, func(m Move) bool { return !m.IsGraded() })
}

// Accuracy is from 0 to 100: the share of all that was at stake which the player kept. A game with no pieces has 0.
func (r *Review) Accuracy() int {
	// noise is the loss up to which the search cannot tell two placements apart.
	const noise = 50
	stake, loss := min(len(r.Moves), 1), 0
	for i := range r.Moves {
		m := &r.Moves[i]
		stake += m.Stake
		if m.Loss >= noise {
			loss += m.Loss
		}
	}
	return 100 * (stake - loss) / max(stake, 1)
}

// Counts returns how many moves have each grade.
func (r *Review) Counts() (counts [GradeCount]int) {
	for i := range r.Moves {
		if m := &r.Moves[i]; m.IsGraded() {
			counts[m.Grade]++
		}
	}
	return counts
}
