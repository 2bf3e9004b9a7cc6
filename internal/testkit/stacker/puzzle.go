package stacker

import (
	"blockfall/game"
	"blockfall/game/place"
)

// PuzzleMoves returns every move of a puzzle.
func PuzzleMoves(g *place.Game) (moves []place.Move) {
	for i := range place.Slots * place.Size * place.Size {
		cell := i / place.Slots
		m := place.Move{Slot: i % place.Slots, At: game.Point{X: cell % place.Size, Y: cell / place.Size}}
		if _, fits := g.Preview(m); fits {
			moves = append(moves, m)
		}
	}
	return moves
}

// Clutter returns a move that is as good as random, and so soon loses.
func Clutter(g *place.Game) place.Move {
	moves := PuzzleMoves(g)
	r := game.NewRand(uint64(g.Stats().Moves), 0)
	return moves[r.Below(len(moves))]
}
