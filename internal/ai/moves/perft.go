package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Perft counts the ways to place pieces in order on an empty board, under SRS
// with no hold, half turn or gravity.
func Perft(queue []game.Kind) int {
	if len(queue) == 0 {
		return 1
	}
	rules := fall.Modern()
	rules.HalfTurn = false
	rules.Scoring = fall.ClassicScoring
	return NewGenerator(rules).perft(&Board{}, queue, make([]Placement, 0, 128*len(queue)))
}

func (g *Generator) perft(b *Board, queue []game.Kind, spare []Placement) (nodes int) {
	if len(queue) == 1 {
		return g.Count(b, g.spawns[queue[0]])
	}
	list := g.Append(spare, b, g.spawns[queue[0]])
	// Declared in the loop, it would go on the heap.
	var after Board
	for _, p := range list {
		after = *b
		after.Lock(p)
		nodes += g.perft(&after, queue[1:], list[len(list):])
	}
	return nodes
}
