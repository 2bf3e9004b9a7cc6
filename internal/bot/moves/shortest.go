package moves

import (
	"blockfall/game/fall"
)

// Shortest returns the fewest keys that make a placement, from hold to the hard drop.
// It leaves the half turn out, as the rule of finesse does.
func Shortest(g *fall.Game, target Placement) (keys []Key) {
	rules, grid := g.Rules(), g.Board()
	rules.HalfTurn = false
	generator, board := NewGenerator(rules), BoardOf(&grid)
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		keys = append(keys, Key{Button: fall.Hold})
	}
	steps, _ := generator.Keys(&board, generator.Spawn(target.Kind), target)
	return append(append(keys, steps...), Key{Button: fall.HardDrop})
}
