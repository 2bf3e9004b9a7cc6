package moves

import (
	"blockfall/game/fall"
)

// Shortest returns the fewest keys that make a placement, from hold to the hard drop.
func Shortest(g *fall.Game, target Placement) (keys []Key) {
	rules, grid := g.Rules(), g.Board()
	board := BoardOf(&grid)
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		keys = append(keys, Key{Button: fall.Hold})
	}
	generator := NewGenerator(rules)
	steps, _ := generator.Keys(&board, generator.Spawn(target.Kind), target)
	return append(append(keys, steps...), Key{Button: fall.HardDrop})
}
