package moves

import (
	"math"

	"blockfall/game"
	"blockfall/game/fall"
)

// vectorPiece is a piece's shapes and kicks, laid out for flood.
type vectorPiece struct {
	cells  [rotations][4]vectorCell
	inside [rotations][16]uint16 // all ones for each column in which it lies between the walls
	// turns is by the rotation that they lead to: clockwise, anticlockwise and half.
	turns    [rotations][3]kickList
	distinct int32 // rotations that differ in their cells
	paired   int32 // all ones if a half turn gives the same cells
}

type vectorCell struct{ x, y int64 }

type kickList struct {
	count int64
	tests [7]vectorKick
}

type vectorKick struct {
	left     int64 // columns from the kick before it
	up, down int64 // one of them is 0
}

func (g *Generator) vectorPieceOf(kind game.Kind) (v vectorPiece) {
	for r, f := range forms[kind] {
		for i, cell := range f.cells {
			v.cells[r][i] = vectorCell{int64(cell % 16), int64(cell / 16)}
		}
		for x := range game.Width + 1 - f.width {
			v.inside[r][x] = math.MaxUint16
		}
		for way, t := range g.turns[kind][r] {
			v.turns[r][way] = kickListOf(t.tests)
		}
	}
	v.distinct = int32(forms[kind][0].distinct)
	if forms[kind][0].pair != 0 {
		v.paired = -1
	}
	if kind == game.O {
		// Turning in place leads nowhere new.
		v.turns = [rotations][3]kickList{}
	}
	return v
}

func kickListOf(tests []game.Point) kickList {
	list := kickList{count: int64(len(tests))}
	var before game.Point
	for i, test := range tests {
		list.tests[i] = vectorKick{left: int64(before.X - test.X), up: int64(max(test.Y, 0)), down: int64(max(-test.Y, 0))}
		before = test
	}
	return list
}

// exploreByVectors is findLow with a whole board in each instruction.
func (g *Generator) exploreByVectors(b *Board, kind game.Kind) (placements int) {
	// A T's spin may start anywhere.
	thorough := kind == game.T && g.spins != fall.NoSpins
	return flood(&g.low, b, &g.vectorPieces[kind&7], thorough)
}
