package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// vectorPiece is a piece's shapes and kicks, laid out for flood.
type vectorPiece struct {
	cells [rotations][4]offset
	// turns is by the rotation that they lead to: clockwise, anticlockwise and half.
	turns    [rotations][3]kickList
	distinct int32 // rotations that differ in their cells
	paired   int32 // all ones if a half turn gives the same cells
}

type offset struct{ x, y int32 }

type kickList struct {
	count int64
	tests [7]offset
}

func (g *Generator) vectorPieceOf(kind game.Kind) (v vectorPiece) {
	for r, f := range forms[kind] {
		for i, cell := range f.cells {
			v.cells[r][i] = offset{int32(cell % 16), int32(cell / 16)}
		}
		for way, t := range g.turns[kind][r] {
			list := &v.turns[r][way]
			for i, test := range t.tests {
				list.tests[i] = offset{int32(test.X), int32(test.Y)}
			}
			list.count = int64(len(t.tests))
		}
		v.distinct = max(v.distinct, int32(f.twin)+1)
	}
	if forms[kind][0].pair != 0 {
		v.paired = -1
	}
	if kind == game.O {
		// Turning in place leads nowhere new.
		v.turns = [rotations][3]kickList{}
	}
	return v
}

// exploreByVectors is explore with a whole board in each instruction.
func (g *Generator) exploreByVectors(b *Board, from Placement) (placements int) {
	fromSky := isClearOf(b, from)
	if !fromSky {
		g.reached = [rotations][16]uint32{}
		g.reached[from.Rotation][from.X] = 1 << from.Y
	}
	// A T's spin may start anywhere, and a piece that starts among cells may leave and come back with one.
	thorough := from.Kind == game.T && g.spins != fall.NoSpins || g.spins == fall.AllSpins && !fromSky
	return flood(&g.places, b, &g.vectorPieces[from.Kind&7], fromSky, thorough)
}
