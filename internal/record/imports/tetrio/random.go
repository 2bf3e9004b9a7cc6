package tetrio

import (
	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

const modulus = 1<<31 - 1

// random is the Park-Miller generator, from which both pieces and holes come.
type random int64

func newRandom(seed int64) random {
	if seed <= 0 {
		seed += modulus - 1
	}
	return random(seed)
}

// below draws a number from 0 to n-1.
func (r *random) below(n int) int {
	*r = *r * 16807 % modulus
	// One negative seed leaves the state at 0 for good.
	fraction := float64(max(*r-1, 0)) / (modulus - 1)
	return int(fraction * float64(n))
}

// shuffler makes a game's bags.
type shuffler struct {
	random
	avoidSZO bool // at the front of the next bag
}

func (s *shuffler) nextBag() script.Bag {
	bag := script.Bag{game.Z, game.L, game.O, game.S, game.I, game.J, game.T}
	for i := len(bag) - 1; i > 0; i-- {
		j := s.below(i + 1)
		bag[i], bag[j] = bag[j], bag[i]
	}
	for s.avoidSZO && (bag[0] == game.S || bag[0] == game.Z || bag[0] == game.O) {
		bag = script.Bag(append(bag[1:], bag[0]))
	}
	s.avoidSZO = false
	return bag
}
