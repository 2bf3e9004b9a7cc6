package solver

import (
	"blockfall/game"
)

// stock is how many of each piece there are, four bits for each.
type stock uint32

const mostInStock = 15

func stockOf(kind game.Kind) stock { return 1 << (4 * kind) }

func (s stock) count(kind game.Kind) int { return int(s >> (4 * kind) & mostInStock) }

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
