package value

import (
	"math/bits"

	"blockfall/game"
)

// Bag is the pieces that are left in a bag of seven, a bit for each.
type Bag uint8

// NewBag has none left, so the next piece starts another bag and can be any.
const NewBag Bag = 0

const wholeBag Bag = 1<<game.PieceKinds - 1

// BagOf returns the bag in which some pieces are left.
func BagOf(pieces ...game.Kind) (b Bag) {
	for _, kind := range pieces {
		b |= 1 << (kind - game.I)
	}
	return b % wholeBag
}

// Has reports whether a piece is left.
func (b Bag) Has(kind game.Kind) bool { return b&BagOf(kind) != 0 }

// Size counts the pieces that are left.
func (b Bag) Size() int { return bits.OnesCount8(uint8(b)) }

// Last returns the next piece, if only one is left.
func (b Bag) Last() (kind game.Kind, certain bool) {
	return game.I + game.Kind(bits.TrailingZeros8(uint8(b))), b.Size() == 1
}

// Before returns the bag as it was before a piece came out of it.
func (b Bag) Before(kind game.Kind) Bag { return (b | BagOf(kind)) % wholeBag }

// After returns the bag once a piece has come out of it. It reports false if that piece was not in it.
func (b Bag) After(kind game.Kind) (left Bag, possible bool) {
	if b == NewBag {
		b = wholeBag
	}
	return b &^ BagOf(kind), b.Has(kind)
}

func (b Bag) mirrored() (other Bag) {
	for kind := game.I; kind <= game.L; kind++ {
		if b.Has(kind) {
			other |= BagOf(kind.Mirrored())
		}
	}
	return other
}
