package perfectclear

import (
	"blockfall/game"
)

// stock is how many of each piece there are, four bits for each.
type stock uint32

const mostInStock = 15

func stockOf(kind game.Kind) stock { return 1 << (4 * kind) }

func (s stock) count(kind game.Kind) int { return int(s >> (4 * kind) & mostInStock) }

// with returns the stock with so many of a piece.
func (s stock) with(kind game.Kind, count int) stock {
	return s&^(mostInStock*stockOf(kind)) | stock(min(count, mostInStock))*stockOf(kind)
}

// merged counts one piece as another.
func (s stock) merged(from, into game.Kind) stock {
	return s.with(from, 0).with(into, s.count(from)+s.count(into))
}

func (s stock) swapped(a, b game.Kind) stock { return s.with(a, s.count(b)).with(b, s.count(a)) }

// mirrored returns the pieces as a mirror shows them.
func (s stock) mirrored() stock { return s.swapped(game.S, game.Z).swapped(game.J, game.L) }

// kinds returns the needs that a stock meets.
func (s stock) kinds() (met needs) {
	for kind := game.I; kind <= game.L; kind++ {
		met |= needs(min(s.count(kind), 1)) * needsKind(kind)
	}
	return met
}

// pieces is a queue, three bits for each piece, the next one lowest.
type pieces uint64

func (q pieces) first() game.Kind { return game.Kind(q & 7) }

func (q pieces) rest() pieces { return q >> 3 }
