package place

import (
	"slices"

	"blockfall/game"
)

// beamWidth is how many boards the hint follows from one piece to the next.
const beamWidth = 60

// searchNode is a board that a search has reached.
type searchNode struct {
	field
	left  hand
	first Move
	room  int
}

// Hint returns a good move. In the 10×10 puzzle it searches the orders
// of the tray's three pieces for the board on which the most shapes fit most easily.
// If all three can be placed, it finds a way. It sees only the board and the tray.
func (g *Game) Hint() (m Move, ok bool) {
	if g.rules.Eight {
		return adviser.Choose(g, new(game.Rand))
	}
	beam := []searchNode{{field: g.field, left: handOf(g.tray)}}
	mustFinish := g.canPlaceAll(beam[0].left)
	var next []searchNode
	for depth := range Slots {
		next = next[:0]
		for _, l := range beam {
			next = l.appendMoves(next, depth == 0)
		}
		if len(next) == 0 {
			break
		}
		beam = keepBest(beam[:0], next, mustFinish)
		m, ok = beam[0].first, true
	}
	return m, ok
}

func (l searchNode) appendMoves(nodes []searchNode, isFirst bool) []searchNode {
	for slot, shape := range l.left {
		if shape == 0 {
			continue
		}
		piece := cellsOf(shape)
		for at := range l.taken.places(shape).all() {
			n := searchNode{field: l.after(piece.movedTo(at)), left: l.left.without(slot), first: l.first}
			n.room = n.taken.room()
			if isFirst {
				n.first = Move{slot, at}
			}
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// keepBest appends the roomiest distinct nodes to beam. Each slot that could be
// left over gets a fair share, or the beam would fill with boards that merely
// put off the largest piece.
func keepBest(beam, nodes []searchNode, mustFinish bool) []searchNode {
	sortByRoom(nodes)
	kept := map[hand]int{}
	for _, l := range nodes {
		samePosition := func(b searchNode) bool { return b.taken == l.taken && b.left == l.left }
		if kept[l.left] == beamWidth/Slots || slices.ContainsFunc(beam, samePosition) {
			continue
		}
		if !mustFinish || l.canPlaceAll(l.left) {
			beam = append(beam, l)
			kept[l.left]++
		}
	}
	return beam
}

func sortByRoom(nodes []searchNode) {
	slices.SortFunc(nodes, func(a, b searchNode) int { return b.room - a.room })
}

// room values a board by how many places it leaves each form, weighted by how
// often the form is drawn. The first few places count most.
func (c cells) room() int {
	const scale, halfAt = 1 << 12, 6
	room := 0
	for _, f := range forms {
		n := c.places(f.shape).count()
		room += f.odds * scale * n / (n + halfAt)
	}
	return room
}
