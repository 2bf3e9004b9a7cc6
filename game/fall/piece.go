package fall

import "blockfall/game"

// Rotation counts clockwise quarter turns from the way a piece appears.
type Rotation uint8

const rotations = 4

// squareMargin is how far a piece's square may reach past the left wall or the floor.
const squareMargin = 2

// Turns, as amounts of Rotation.
const (
	Clockwise     Rotation = 1
	HalfTurn      Rotation = 2
	Anticlockwise Rotation = 3
)

// Plus returns the rotation after a turn.
func (r Rotation) Plus(turn Rotation) Rotation { return (r + turn) % rotations }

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

// Moved returns the piece moved by (dx, dy), with y up.
func (p Piece) Moved(dx, dy int) Piece {
	p.At = p.At.Add(game.Point{X: dx, Y: dy})
	return p
}

// Fits reports whether the piece's cells are free, and inside the board.
func (p Piece) Fits(board *game.Grid) bool { return board.Fits(p.Shape(), p.At) }

// slid returns the piece moved by (dx, dy) for as long as it fits.
func (p Piece) slid(board *game.Grid, dx, dy int) Piece {
	for next := p.Moved(dx, dy); next.Fits(board); next = next.Moved(dx, dy) {
		p = next
	}
	return p
}

// liftedToFit returns the piece at the lowest place, from where it is upwards, in
// which it fits. If there is none, the piece stays where it is.
func (p Piece) liftedToFit(board *game.Grid) Piece {
	for up := p; up.At.Y < game.Height; up = up.Moved(0, 1) {
		if up.Fits(board) {
			return up
		}
	}
	return p
}

// Box returns the lower left corner and the size of the box around the piece's cells.
func (p Piece) Box() (corner, size game.Point) {
	corner, size = p.Shape().Bounds()
	return p.At.Add(corner), size
}

// Corner returns the corner of that box.
func (p Piece) Corner() game.Point {
	corner, _ := p.Box()
	return corner
}
