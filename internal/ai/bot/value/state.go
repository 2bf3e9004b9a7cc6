// Package value estimates how much attack a position will bring, with a small neural network.
// It counts in whole numbers, so it gives the same answer on any machine. docs/bot.md says how it is trained.
package value

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// State is a position as it is judged. A network is told no Guess and no Bag here: it has a Prospect.
type State struct {
	Board              moves.Board
	Guess              int32 // what the bot's weights make of the position
	Held               game.Kind
	Bag                Bag
	Clears, HardClears uint8
	Incoming, Risen    uint8 // rows of garbage that wait, and that have risen with holes still unknown
	DigRows            uint8 // rows of garbage on the board
}

// Mirrored returns the state flipped from left to right.
func (s State) Mirrored() State {
	slices.Reverse(s.Board[:])
	s.Held = s.Held.Mirrored()
	s.Bag = s.Bag.mirrored()
	return s
}
