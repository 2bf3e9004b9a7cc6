package jstris

import (
	"math"
	"slices"
	"unicode/utf16"

	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

const two32 = 1 << 32

// alea is Johannes Baagøe's generator of that name. Products are wrapped in float64(), or
// some processors would fuse them with a sum, even one inside math.Modf, and round differently.
type alea struct {
	state [3]float64
	carry float64
}

func newAlea(seed string) *alea {
	a := &alea{carry: 1}
	h := hasher(4022871197)
	for i := range a.state {
		a.state[i] = h.hash(" ")
	}
	for i := range a.state {
		a.state[i] -= h.hash(seed)
		if a.state[i] < 0 {
			a.state[i]++
		}
	}
	return a
}

// draw returns a number from 0 up to 1.
func (a *alea) draw() float64 {
	whole, fraction := math.Modf(float64(2091639*a.state[0]) + float64(a.carry/two32))
	a.state = [3]float64{a.state[1], a.state[2], fraction}
	a.carry = whole
	return fraction
}

func (a *alea) shuffled() (bag script.Bag) {
	left := []game.Kind{game.I, game.O, game.T, game.L, game.J, game.S, game.Z}
	for i := range bag {
		place := int(a.draw() * float64(len(left)))
		bag[i] = left[place]
		left = slices.Delete(left, place, place+1)
	}
	return bag
}

// shuffler makes a game's bags.
type shuffler struct {
	*alea
	opening opening // of the next bag
}

// opening is how a game keeps S and Z from its very start.
type opening uint8

const (
	anyOpening opening = iota
	noSOrZFirst
	noSAndZFirst
)

func (s *shuffler) nextBag() script.Bag {
	bag := s.shuffled()
	isSOrZ := func(place int) bool { return bag[place] == game.S || bag[place] == game.Z }
	switch {
	case s.opening != anyOpening && isSOrZ(0) && isSOrZ(1):
		bag[0], bag[2] = bag[2], bag[0]
	case s.opening == noSOrZFirst && isSOrZ(0):
		bag[0], bag[1] = bag[1], bag[0]
	}
	s.opening = anyOpening
	return bag
}

// hasher turns text into a number from 0 up to 1. It keeps its state from one text to the next.
type hasher float64

func (h *hasher) hash(text string) float64 {
	n := float64(*h)
	for _, unit := range utf16.Encode([]rune(text)) {
		whole, fraction := math.Modf(float64(0.02519603282416938 * (n + float64(unit))))
		whole, fraction = math.Modf(float64(fraction * whole))
		n = whole + float64(fraction*two32)
	}
	*h = hasher(n)
	return math.Mod(math.Trunc(n), two32) / two32
}
