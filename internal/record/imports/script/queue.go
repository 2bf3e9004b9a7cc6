package script

import "blockfall/game"

// piecesAhead is how far past the last piece dealt Game.Pieces reaches, at least.
const piecesAhead = 14

// Bag is the seven pieces in some order.
type Bag [game.PieceKinds]game.Kind

// Queue deals pieces from bags, and remembers their order.
type Queue struct {
	NextBag func() Bag
	pieces  []game.Kind
	dealt   int
}

// Deal returns the next piece.
func (q *Queue) Deal() game.Kind {
	q.dealt++
	for len(q.pieces) < q.dealt+piecesAhead {
		bag := q.NextBag()
		q.pieces = append(q.pieces, bag[:]...)
	}
	return q.pieces[q.dealt-1]
}

// Pieces returns the order so far, as Game.Pieces has it.
func (q *Queue) Pieces() []game.Kind { return q.pieces }
