package script

import "blockfall/game"

// piecesAhead is how far past the last piece dealt Game.Pieces reaches, at least.
const piecesAhead = 14

// Bag is the seven pieces in some order.
type Bag [game.PieceKinds]game.Kind

// Queue deals pieces from bags and from hold, and remembers their order.
type Queue struct {
	NextBag   func() Bag
	HoldSpent bool
	Pieces    []game.Kind // the order so far, as Game.Pieces has it
	held      game.Kind
	dealt     int
}

// Deal returns the next piece, which may be held.
func (q *Queue) Deal() game.Kind {
	q.HoldSpent = false
	q.dealt++
	for len(q.Pieces) < q.dealt+piecesAhead {
		bag := q.NextBag()
		q.Pieces = append(q.Pieces, bag[:]...)
	}
	return q.Pieces[q.dealt-1]
}

// Hold takes a piece, and returns the one to play instead.
func (q *Queue) Hold(kind game.Kind) game.Kind {
	next := q.held
	if next == game.Empty {
		next = q.Deal()
	}
	q.held, q.HoldSpent = kind, true
	return next
}
