package fall

import "blockfall/game"

// Rotation counts clockwise quarter turns from the way a piece appears.
type Rotation uint8

const rotations = 4

// squareMargin is how far a piece's square may reach past the left wall or the floor.
const squareMargin = 2

// Turns, as amounts of Rotation.
const (
	clockwise     Rotation = 1
	halfTurn      Rotation = 2
	anticlockwise Rotation = 3
)

// Piece is a piece on the board.
type Piece struct {
	Kind     game.Kind
	Rotation Rotation
	At       game.Point // the lower left corner of its square
}

// Shape returns the piece's cells, relative to At.
func (p Piece) Shape() game.Shape { return shapes[p.Kind][p.Rotation] }

var shapes = [...][rotations]game.Shape{
	game.I: turnsOf("....", "XXXX", "....", "...."),
	game.O: turnsOf("XX", "XX"),
	game.T: turnsOf(".X.", "XXX", "..."),
	game.S: turnsOf(".XX", "XX.", "..."),
	game.Z: turnsOf("XX.", ".XX", "..."),
	game.J: turnsOf("X..", "XXX", "..."),
	game.L: turnsOf("..X", "XXX", "..."),
}

func turnsOf(square ...string) (turns [rotations]game.Shape) {
	turns[0] = game.ShapeOf(square...)
	for r := 1; r < rotations; r++ {
		turns[r] = turns[r-1].Turned(len(square))
	}
	return turns
}

// Spawn returns a piece where it first appears.
func (r *Rules) Spawn(kind game.Kind) Piece {
	corner, size := shapes[kind][0].Bounds()
	lowest := VisibleRows - size.Y
	if r.SpawnAbove {
		lowest = VisibleRows
	}
	if r.Headroom {
		lowest++
	}
	return Piece{Kind: kind, At: game.Point{X: (game.Width - size.X) / 2, Y: lowest - corner.Y}}
}

func (p Piece) moved(dx, dy int) Piece {
	p.At = p.At.Add(game.Point{X: dx, Y: dy})
	return p
}

func (p Piece) fits(board *game.Grid) bool { return board.Fits(p.Shape(), p.At) }

// slid returns the piece moved by (dx, dy) for as long as it fits.
func (p Piece) slid(board *game.Grid, dx, dy int) Piece {
	for next := p.moved(dx, dy); next.fits(board); next = next.moved(dx, dy) {
		p = next
	}
	return p
}

// liftedToFit returns the piece at the lowest place, from where it is upwards, in
// which it fits. If there is none, the piece stays where it is.
func (p Piece) liftedToFit(board *game.Grid) Piece {
	for up := p; up.At.Y < game.Height; up = up.moved(0, 1) {
		if up.fits(board) {
			return up
		}
	}
	return p
}

// corner returns the lower left corner of the box around the piece's cells.
func (p Piece) corner() game.Point {
	corner, _ := p.Shape().Bounds()
	return p.At.Add(corner)
}
