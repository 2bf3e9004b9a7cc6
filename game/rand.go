package game

// Rand is a SplitMix64 random source. Its output for a seed never changes,
// because seeds, saves and replays depend on it.
type Rand struct{ state uint64 }

// NewRand returns one of a seed's independent streams, so that drawing from
// one never disturbs another.
func NewRand(seed, stream uint64) Rand {
	return Rand{state: seed ^ scramble(stream)}
}

// Below returns a number from 0 to n-1. For the small n of a game, the
// remainder's bias is under one in 2^56.
func (r *Rand) Below(n int) int {
	r.state += 0x9e3779b97f4a7c15
	return int(scramble(r.state) % uint64(n))
}

// Piece returns one of the seven pieces, all equally likely.
func (r *Rand) Piece() Kind { return I + Kind(r.Below(PieceKinds)) }

// Bag returns the seven pieces in a random order. It writes them in room, if that can hold them.
func (r *Rand) Bag(room []Kind) []Kind { return Shuffle(append(room[:0], I, O, T, S, Z, J, L), r) }

// Shuffle mixes a list in place, by Fisher–Yates, and returns it.
func Shuffle[E any](list []E, r *Rand) []E {
	for i := len(list) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
