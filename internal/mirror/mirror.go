// Package mirror flips boards and pieces from left to right.
package mirror

import (
	"blockfall/game"
)

// Kind returns the piece that another is in a mirror.
func Kind(k game.Kind) game.Kind {
	switch k {
	case game.S:
		return game.Z
	case game.Z:
		return game.S
	case game.J:
		return game.L
	case game.L:
		return game.J
	default:
		return k
	}
}

// Pieces returns a copy of a queue with each piece mirrored.
func Pieces(queue []game.Kind) []game.Kind {
	mirrored := make([]game.Kind, len(queue))
	for i, k := range queue {
		mirrored[i] = Kind(k)
	}
	return mirrored
}

// Grid returns a board mirrored, in the colours of the mirrored pieces.
func Grid(g *game.Grid) (mirrored game.Grid) {
	for i := range game.Width * g.Top() {
		x, y := i%game.Width, i/game.Width
		mirrored.Set(game.Point{X: game.Width - 1 - x, Y: y}, Kind(g.At(game.Point{X: x, Y: y})))
	}
	return mirrored
}
