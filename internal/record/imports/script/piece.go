package script

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Rotations is the number of ways that a piece can face.
const Rotations = 4

// Turns, as amounts of fall.Rotation.
const (
	Clockwise     fall.Rotation = 1
	HalfTurn      fall.Rotation = 2
	Anticlockwise fall.Rotation = 3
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

// Fits reports whether a piece fits on a board once it is moved by (dx, dy), with y up.
func Fits(board *game.Grid, piece fall.Piece, dx, dy int) bool {
	return board.Fits(piece.Shape(), piece.At.Add(game.Point{X: dx, Y: dy}))
}

// CornerSpin applies the three-corner rule to a piece that has just turned. After the last
// kick, a spin is always full.
func CornerSpin(board *game.Grid, piece fall.Piece, lastKick bool) fall.Spin {
	if piece.Kind != game.T {
		return fall.NoSpin
	}
	const oneCell game.Shape = 1
	// Clockwise, so that corners r and r+1 are beside the nub in rotation r.
	corners := [Rotations]game.Point{{X: 0, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 0}, {X: 0, Y: 0}}
	solid, besideNub := 0, 0
	for i := range fall.Rotation(Rotations) {
		if board.Fits(oneCell, piece.At.Add(corners[(piece.Rotation+i)%Rotations])) {
			continue
		}
		solid++
		if i < 2 {
			besideNub++
		}
	}
	switch {
	case solid < 3:
		return fall.NoSpin
	case besideNub == 2 || lastKick:
		return fall.FullSpin
	default:
		return fall.MiniSpin
	}
}

// Lock writes a piece on a board and removes the full rows. It returns Rows, Dug and Perfect.
func Lock(board *game.Grid, piece fall.Piece) fall.Clear {
	board.Place(piece.Shape(), piece.At, piece.Kind)
	c := fall.Clear{Rows: board.FullRows()}
	if c.Rows == 0 {
		return c
	}
	for y := range game.Height {
		if c.Rows.Has(y) && hasGarbage(board, y) {
			c.Dug++
		}
	}
	board.Collapse(c.Rows)
	c.Perfect = board.Top() == 0
	return c
}

func hasGarbage(board *game.Grid, y int) bool {
	for x := range game.Width {
		if board.At(game.Point{X: x, Y: y}) == game.Garbage {
			return true
		}
	}
	return false
}
