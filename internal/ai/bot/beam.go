package bot

import "slices"

// beam keeps the best nodes of a layer, each position once.
type beam struct {
	width int
	floor int32 // what a node must beat to be kept
	nodes []node
	ranks []uint64 // scores above indexes, for sorting
	spare []node
	seen  []seenEntry
}

// seenEntry is the best score with which a position has been offered.
type seenEntry struct {
	check uint32
	score int32
}

func (b *beam) reset(width int) {
	b.width = width
	b.floor = worst
	b.nodes = b.nodes[:0]
	size := 256
	for size < 16*width {
		size *= 2
	}
	b.seen = slices.Grow(b.seen[:0], size)[:size]
	clear(b.seen)
}

// seenEntryOf hashes a node's position. It returns the position's place in the seen
// table, and a check that tells it from others with the same place.
func (b *beam) seenEntryOf(n *node) (s *seenEntry, check uint32) {
	const mixer = 0x9e3779b97f4a7c15
	hash := uint64(n.held) | uint64(n.hardClears)<<8 | uint64(n.clears)<<16 | uint64(n.risen)<<24
	for x := 0; x < len(n.board); x += 2 {
		hash = (hash ^ hash>>29 ^ uint64(n.board[x])<<32 ^ uint64(n.board[x+1])) * mixer
	}
	hash = (hash ^ hash>>32) * mixer
	return &b.seen[int(hash>>40)&(len(b.seen)-1)], uint32(hash>>8) | 1
}

// offer adds a node that beats the floor, unless its position was seen with as good a score.
func (b *beam) offer(n *node) {
	s, check := b.seenEntryOf(n)
	if s.check == check && s.score >= n.score {
		return
	}
	*s = seenEntry{check, n.score}
	b.nodes = append(b.nodes, *n)
	if len(b.nodes) >= 2*b.width {
		b.trim()
	}
}

// trim leaves the best nodes, best first. Of equals, the earlier wins.
func (b *beam) trim() {
	b.ranks, b.spare = b.ranks[:0], b.spare[:0]
	for i := range b.nodes {
		if s, check := b.seenEntryOf(&b.nodes[i]); s.check != check || s.score == b.nodes[i].score {
			b.ranks = append(b.ranks, uint64(-int64(b.nodes[i].score)-worst)<<32|uint64(i))
		}
	}
	slices.Sort(b.ranks)
	for _, rank := range b.ranks[:min(len(b.ranks), b.width)] {
		b.spare = append(b.spare, b.nodes[uint32(rank)])
	}
	b.nodes, b.spare = b.spare, b.nodes
	if len(b.nodes) == b.width {
		b.floor = b.nodes[b.width-1].score
	}
}
