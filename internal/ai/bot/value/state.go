// Package value estimates how much attack a position will bring, with a small neural network.
// It counts in whole numbers, so it gives the same answer on any machine. docs/bot.md says how it is trained.
package value

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// State is all that the network is told of a position. It knows the next pieces only by their bag.
type State struct {
	Board              moves.Board
	Guess              int32 // what the bot's weights make of the position
	Held               game.Kind
	Bag                Bag
	Clears, HardClears uint8
	Incoming, Risen    uint8 // rows of garbage that wait, and that have risen with holes still unknown
}

// Mirrored returns the state flipped from left to right.
func (s State) Mirrored() State {
	slices.Reverse(s.Board[:])
	s.Held = s.Held.Mirrored()
	bag := s.Bag
	s.Bag = NewBag
	for kind := game.I; kind <= game.L; kind++ {
		if bag.Has(kind) {
			s.Bag |= BagOf(kind.Mirrored())
		}
	}
	return s
}
