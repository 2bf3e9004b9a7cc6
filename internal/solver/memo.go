package solver

// Sizes of a memo, in tilings.
const (
	smallestMemo = 1 << 9
	largestMemo  = 1 << 21
)

// tiling is a gap, the pieces that there are to fill it, and whether they can.
type tiling struct {
	gap   gap
	stock stock
	fills bool
}

// memo remembers tilings. A new one pushes out any that has its place, which makes it
// quicker than a map, and bounds its size.
type memo struct {
	places []tiling
	added  int
}

func newMemo() memo { return memo{places: make([]tiling, smallestMemo)} }

func (m *memo) placeOf(g gap, s stock) *tiling {
	const mixer = 0x9e3779b97f4a7c15
	hash := g[0] * mixer
	hash = (hash ^ hash>>32 ^ g[1]) * mixer
	hash = (hash ^ hash>>32 ^ uint64(s)) * mixer
	return &m.places[int(hash>>40)&(len(m.places)-1)]
}

func (m *memo) add(t tiling) {
	*m.placeOf(t.gap, t.stock) = t
	m.added++
	if m.added > len(m.places) && len(m.places) < largestMemo {
		m.grow()
	}
}

func (m *memo) grow() {
	old := m.places
	m.places = make([]tiling, 4*len(old))
	for _, t := range old {
		*m.placeOf(t.gap, t.stock) = t
	}
}
