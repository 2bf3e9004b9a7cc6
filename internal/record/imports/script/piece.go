package script

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// LastKick is the place of a quarter turn's last kick in what fall.Kicks.Tests returns.
const LastKick = 4

// PieceAt returns a piece by its pivot, which is how the other games place one. In rotation 0
// the pivot is in the piece's lowest row, and in the middle column or the left one of two.
func PieceAt(kind game.Kind, rotation fall.Rotation, pivot game.Point) fall.Piece {
	piece := fall.Piece{Kind: kind, Rotation: rotation}
	switch kind {
	case game.O:
		piece.At = pivot
	case game.I:
		piece.At = pivot.Sub(game.Point{X: 1, Y: 2})
	default:
		piece.At = pivot.Sub(game.Point{X: 1, Y: 1})
	}
	return piece
}
