package moves

import (
	"blockfall/game/fall"
)

// Shortest returns the fewest keys that make a placement, from hold to the hard drop.
// It leaves the half turn out, as the rule of finesse does, unless nothing else gets there.
func Shortest(g *fall.Game, target Placement) (keys []Key) {
	rules, grid := g.Rules(), g.Board()
	board := BoardOf(&grid)
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		keys = append(keys, Key{Button: fall.Hold})
	}
	allowed := rules.HalfTurn
	rules.HalfTurn = false
	generator := NewGenerator(rules)
	steps, found := generator.Keys(&board, generator.Spawn(target.Kind), target)
	if !found && allowed {
		steps, _ = NewGenerator(g.Rules()).Keys(&board, generator.Spawn(target.Kind), target)
	}
	return append(append(keys, steps...), Key{Button: fall.HardDrop})
}
