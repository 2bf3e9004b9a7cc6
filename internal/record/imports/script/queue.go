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
	held      game.Kind
	pieces    []game.Kind
	dealt     int
}

// Deal returns the next piece, which may be held.
func (q *Queue) Deal() game.Kind {
	q.HoldSpent = false
	q.dealt++
	for len(q.pieces) < q.dealt+piecesAhead {
		bag := q.NextBag()
		q.pieces = append(q.pieces, bag[:]...)
	}
	return q.pieces[q.dealt-1]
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

// Pieces returns the order so far, as Game.Pieces has it.
func (q *Queue) Pieces() []game.Kind { return q.pieces }
