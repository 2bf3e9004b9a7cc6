package fumen

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// fieldCells includes a row under the floor, from which garbage can rise.
const fieldCells = (Rows + 1) * game.Width

// field is a board as fumen holds it: colours, row by row from the top.
type field [fieldCells]int8

const (
	// unchanged is the difference of a cell that keeps its colour.
	unchanged = len(kinds) - 1
	// sameField is one run of unchanged cells over the whole field.
	sameField = unchanged*fieldCells + fieldCells - 1
)

func pointOf(cell int) game.Point {
	return game.Point{X: cell % game.Width, Y: Rows - 1 - cell/game.Width}
}

func cellOf(p game.Point) int { return (Rows-1-p.Y)*game.Width + p.X }

func colorOf(k game.Kind) int8 { return int8(slices.Index(kinds[:], k)) }

func fieldOf(board *game.Grid) (f field) {
	for cell := range Rows * game.Width {
		f[cell] = colorOf(board.At(pointOf(cell)))
	}
	return f
}

func (f *field) board() (board game.Grid) {
	for cell := range Rows * game.Width {
		board.Set(pointOf(cell), kinds[f[cell]])
	}
	return board
}

// action is a page's piece and what becomes of the board after it.
type action struct {
	piece                       fall.Piece
	rise, mirror, comment, stay bool // stay: the piece does not lock
}

// An action is one number: piece, rotation, cell and then these bits.
const (
	riseBit = 1 << iota
	mirrorBit
	guidelineColorsBit
	commentBit
	stayBit
)

// rotations turns fumen's numbers into ours, and ours into fumen's.
var rotations = [...]fall.Rotation{2, 1, 0, 3}

func actionOf(n int) action {
	kind := kinds[n%8]
	rotation := rotations[n/8%4]
	cell := n / 32 % fieldCells
	flags := n / 32 / fieldCells
	a := action{rise: flags&riseBit != 0, mirror: flags&mirrorBit != 0, comment: flags&commentBit != 0, stay: flags&stayBit != 0}
	if kind != game.Empty {
		a.piece = fall.Piece{Kind: kind, Rotation: rotation}
		a.piece.At = pointOf(cell).Sub(anchor(a.piece))
	}
	return a
}

func (a action) number() int {
	flags := guidelineColorsBit
	if a.comment {
		flags |= commentBit
	}
	if a.stay {
		flags |= stayBit
	}
	if a.piece.Kind == game.Empty {
		return flags * fieldCells * 32
	}
	cell := cellOf(a.piece.At.Add(anchor(a.piece)))
	return (flags*fieldCells+cell)*32 + int(rotations[a.piece.Rotation])*8 + int(colorOf(a.piece.Kind))
}

// anchor returns the cell of a piece's square by which fumen places it. Where
// two rotations have the same cells, they have the same anchor among them.
func anchor(p fall.Piece) game.Point {
	corner, size := p.Shape().Bounds()
	upright := size.Y > size.X
	switch {
	case p.Kind == game.I && upright:
		return corner.Add(game.Point{Y: 2})
	case p.Kind == game.I:
		return corner.Add(game.Point{X: 1})
	case p.Kind == game.O || p.Kind == game.Z && upright:
		return corner.Add(game.Point{Y: 1})
	case p.Kind == game.S || p.Kind == game.Z:
		return corner.Add(game.Point{X: 1, Y: 1})
	default:
		return game.Point{X: 1, Y: 1}
	}
}

// onField reports whether all of a piece is within a fumen's board.
func onField(p fall.Piece) bool {
	corner, size := p.Box()
	return p.Fits(new(game.Grid)) && corner.Y+size.Y <= Rows
}

// applyAction turns a page's field into the one that the next page starts from.
func (f *field) applyAction(a action) {
	if a.stay {
		return
	}
	board := f.board()
	a.piece.Lock(&board)
	const floor = Rows * game.Width
	above := fieldOf(&board)
	copy(f[:floor], above[:])
	if a.rise {
		copy(f[:], f[game.Width:])
		clear(f[floor:])
	}
	if a.mirror {
		for row := range slices.Chunk(f[:floor], game.Width) {
			slices.Reverse(row)
		}
	}
}
