package tiling

import (
	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// Filling is the cells that each kind of piece fills.
type Filling [game.L + 1]moves.Board

// FillingOf splits a picture into its pieces, and the grey cells that they stand on.
func FillingOf(picture *game.Grid) (f Filling, grey moves.Board) {
	for i := range game.Width * min(picture.Top(), mostRows) {
		x, y := i%game.Width, i/game.Width
		switch kind := picture.At(game.Point{X: x, Y: y}); kind {
		case game.Empty:
		case game.Garbage:
			grey[x] |= 1 << y
		default:
			f[kind][x] |= 1 << y
		}
	}
	return f, grey
}

// mostRows is the height of a moves.Board.
const mostRows = 32

// FillingBy returns what some placements fill, one after another.
func FillingBy(plan []moves.Placement, filled moves.Board) (f Filling) {
	for _, move := range plan {
		cells := CellsOf(move, filled)
		f[move.Kind] = f[move.Kind].With(cells)
		filled = filled.With(cells)
	}
	return f
}

// Cells returns those of all kinds.
func (f *Filling) Cells() (all moves.Board) {
	for _, cells := range f {
		all = all.With(cells)
	}
	return all
}

// With returns the cells of both fillings.
func (f Filling) With(other Filling) Filling {
	for kind := range f {
		f[kind] = f[kind].With(other[kind])
	}
	return f
}

// Pieces returns a piece for each four cells of its kind.
func (f *Filling) Pieces() (pieces []game.Kind) {
	for kind := game.I; kind <= game.L; kind++ {
		for range f[kind].Cells() / PieceCells {
			pieces = append(pieces, kind)
		}
	}
	return pieces
}

// Picture returns a filling in its pieces' colours.
func (f *Filling) Picture() (picture game.Grid) {
	for kind := game.I; kind <= game.L; kind++ {
		f[kind].Paint(&picture, kind)
	}
	return picture
}
