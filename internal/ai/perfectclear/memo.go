package perfectclear

// Sizes of a memo, in facts. Many searches grow it to the usual size. Only a single long one grows it
// further, since that would otherwise forget its own work and do it again and again.
const (
	smallestMemo = 1 << 8
	usualMemo    = 1 << 18
	largestMemo  = 1 << 22
)

// fact says whether some pieces, a stock or a queue, can fill a gap.
type fact struct {
	gap    gap
	pieces uint64 // with yesBit if they can
}

const yesBit = 1 << 63

// mixer spreads a key over the upper bits of its product.
const mixer = 0x9e3779b97f4a7c15

// memo remembers facts. A new one pushes out any that has its place, which makes it
// quicker than a map, and bounds its size.
type memo struct {
	places []fact
	added  int // in this search or, while the memo is small, in all
}

func newMemo() memo { return memo{places: make([]fact, smallestMemo)} }

func (m *memo) startSearch() {
	if len(m.places) >= usualMemo {
		m.added = 0
	}
}

func (m *memo) placeOf(g gap, pieces uint64) *fact {
	hash := g[0] * mixer
	hash = (hash ^ hash>>32 ^ g[1]) * mixer
	hash = (hash ^ hash>>32 ^ pieces) * mixer
	return &m.places[int(hash>>40)&(len(m.places)-1)]
}

func (m *memo) get(g gap, pieces uint64) (yes, known bool) {
	a := m.placeOf(g, pieces)
	return a.pieces&yesBit != 0, a.gap == g && a.pieces&^yesBit == pieces
}

func (m *memo) add(g gap, pieces uint64, yes bool) {
	a := m.placeOf(g, pieces)
	*a = fact{g, pieces}
	if yes {
		a.pieces |= yesBit
	}
	m.added++
	if m.added > len(m.places) && len(m.places) < largestMemo {
		m.grow()
	}
}

func (m *memo) grow() {
	old := m.places
	m.places = make([]fact, 4*len(old))
	for _, a := range old {
		*m.placeOf(a.gap, a.pieces&^yesBit) = a
	}
}
