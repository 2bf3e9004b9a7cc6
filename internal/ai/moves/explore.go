package moves

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
)

// headroom is how far above the stack a piece must be to turn and slide freely.
const headroom = 4

// spots is a set of rotations and columns, 16 bits a rotation.
type spots uint64

func (s spots) first() (r fall.Rotation, x int) {
	i := bits.TrailingZeros64(uint64(s))
	return fall.Rotation(i >> 4 & 3), i & 15
}

// everyColumn is all the spots of the first rotation.
const everyColumn spots = 1<<16 - 1

// in moves spots on by some rotations.
func (s spots) in(r fall.Rotation) spots { return s << (16 * (r & 3)) }

// explore fills free and reached, a column at a time. From well above the stack, all that is open
// to the sky is reached at once, which leaves only the pockets under overhangs
// to search, and most boards have few.
func (g *Generator) explore(b *Board, from Placement) {
	pockets := g.findFree(b, from.Kind)
	if g.Instant || b.Top()+headroom > int(from.Y) {
		g.walk(from)
		return
	}
	// Sliding is far cheaper than turning, and opens most pockets.
	for grew := true; grew && pockets != 0; {
		pockets = g.slideInto(pockets)
		if !g.mayHidePlacement(pockets, from.Kind) {
			return
		}
		pockets, grew = g.turnInto(pockets, from.Kind)
	}
}

// mayHidePlacement reports whether pockets may hold a placement that is not found yet. For
// a T, any place may be the start of a spin.
func (g *Generator) mayHidePlacement(pockets spots, kind game.Kind) bool {
	if kind == game.T && g.spins != fall.NoSpins || kind == game.O {
		return kind == game.T
	}
	for ; pockets != 0; pockets &= pockets - 1 {
		r, x := pockets.first()
		if free := g.free[r][x]; free&^(free<<1) != g.rests(r, x, forms[kind&7][0].pair) {
			return true
		}
	}
	return false
}

// slideInto spreads left and right, and returns the pockets that are left.
func (g *Generator) slideInto(pockets spots) spots {
	for todo := pockets; todo != 0; {
		r, x := todo.first()
		here := todo & -todo
		todo &^= here
		free := g.free[r][x]
		reached := &g.reached[r]
		entered := free &^ reached[x] & (reached[(x-1)&15] | reached[(x+1)&15])
		if found := fallen(entered, free) &^ reached[x]; found != 0 {
			reached[x] |= found
			if reached[x] == free {
				pockets &^= here
			}
			todo |= (here>>1 | here<<1) & pockets
		}
	}
	return pockets
}

// turnInto spreads by turning. It returns the pockets that are left, and whether it
// reached anything new.
func (g *Generator) turnInto(pockets spots, kind game.Kind) (left spots, grew bool) {
	for todo := pockets; todo != 0; todo &= todo - 1 {
		r, x := todo.first()
		free := g.free[r][x]
		reached := &g.reached[r][x]
		entered, _ := g.turnedInto(kind, r, x, free&^*reached)
		if found := fallen(entered, free) &^ *reached; found != 0 {
			*reached |= found
			grew = true
			if *reached == free {
				pockets &^= todo & -todo
			}
		}
	}
	return pockets, grew
}

// findFree finds where a piece fits, and takes what is open to the sky as reached.
// It returns where there are other places.
func (g *Generator) findFree(b *Board, kind game.Kind) (pockets spots) {
	// A word holds a column, and above that the same with its holes filled, so that
	// one test answers both questions. What a shift spills lands above the ceiling.
	const bothHalves = underCeiling<<32 | underCeiling
	lowered := &g.lowered
	for x, column := range b {
		both := uint64(column) | (1<<(bits.Len32(column)&63)-1)<<32
		lowered[x] = both
		lowered[16+x] = both >> 1
		lowered[32+x] = both >> 2
		lowered[48+x] = both >> 3
	}
	for r := range forms[kind&7] {
		f := &forms[kind&7][r]
		free := &g.free[r]
		reached := &g.reached[r]
		if twin := int(f.twin & 3); twin != r {
			if kind != game.O {
				*free, *reached = g.free[twin], g.reached[twin]
				pockets |= pockets >> (16 * twin) & 0xffff << (16 * r)
			}
			continue
		}
		type row = [game.Width]uint64
		c0 := (*row)(lowered[f.cells[0]&63:])
		c1 := (*row)(lowered[f.cells[1]&63:])
		c2 := (*row)(lowered[f.cells[2]&63:])
		c3 := (*row)(lowered[f.cells[3]&63:])
		var here spots
		for x := game.Width - 1; x >= 0; x-- {
			open := bothHalves &^ (c0[x] | c1[x] | c2[x] | c3[x])
			free[x], reached[x] = uint32(open), uint32(open>>32)
			here = here<<1 | spots(reached[x]-free[x])>>31
		}
		pockets |= here << (16 * r)
	}
	return pockets
}

// fallen returns all that pieces in some free rows pass as they fall.
func fallen(rows, free uint32) (passed uint32) {
	for rows != 0 {
		upToPiece := uint32(1)<<(bits.Len32(rows)&31) - 1
		upToGround := uint32(1)<<(bits.Len32(upToPiece&^free)&31) - 1
		passed |= upToPiece &^ upToGround
		rows &= upToGround
	}
	return passed
}

// turnedInto returns those of some free places that a turn from a reached place
// leads to, and for a T those of them that the fifth kick does.
func (g *Generator) turnedInto(kind game.Kind, r fall.Rotation, x int, places uint32) (turned, byFifth uint32) {
	free := &g.free[r&3]
	turns := g.turns[kind&7][r&3]
	for t := range turns {
		tests := turns[t].tests
		reached := &g.reached[turns[t].from&3]
		for i, kick := range tests {
			starts := bits.RotateLeft32(places, -kick.Y) & reached[(x-kick.X)&15]
			if starts == 0 {
				continue
			}
			for _, earlier := range tests[:i] {
				starts &^= bits.RotateLeft32(free[(x-kick.X+earlier.X)&15], -earlier.Y)
			}
			arrived := bits.RotateLeft32(starts, kick.Y)
			turned |= arrived
			if i == fifthTest && turns[t].button != fall.TurnHalf {
				byFifth |= arrived
			}
			if turned == places && kind != game.T {
				return turned, 0
			}
		}
	}
	return turned, byFifth
}
