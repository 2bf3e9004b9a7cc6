package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// fifthTest is the kick of a quarter turn that can make a T's mini a full spin.
const fifthTest = 4

// kickMakesFull reports whether it does so in a rotation. Where all spins count, the T must stand upright.
func (g *Generator) kickMakesFull(r fall.Rotation) bool { return g.spins != fall.AllSpins || r%2 == 1 }

// tSpinsAmong applies the three-corner rule to resting places of a T.
func (g *Generator) tSpinsAmong(b *Board, r fall.Rotation, x int, rests uint32) (spun, full uint32) {
	three, besideNub := tCorners(b, r, x)
	if three&rests == 0 {
		return 0, 0
	}
	spun, byFifth := g.turnedInto(game.T, r, x, three&rests)
	if !g.kickMakesFull(r) {
		byFifth = 0
	}
	return spun, spun&besideNub | byFifth
}

// tCorners is cornersBetween for a T in column x.
func tCorners(b *Board, r fall.Rotation, x int) (three, besideNub uint32) {
	left := x - forms[game.T][r&3].corner.X
	return cornersBetween(b.walled(left), b.walled(left+2), 1, r)
}

// cornersBetween takes the columns at the sides of a T's square. It returns the rows that the T
// may be in with three corners of the square solid, and those with both corners beside its nub solid.
func cornersBetween[Rows uint32 | strip](left, right, bottom Rows, r fall.Rotation) (three, besideNub Rows) {
	// The square may reach a row under the T, and so into the floor.
	under := forms[game.T][r&3].corner.Y & 1
	floor := bottom * Rows(under)
	// These go clockwise from the upper left.
	c := [rotations]Rows{left << under >> 2, right << under >> 2, right<<under | floor, left<<under | floor}
	return c[0]&c[1]&(c[2]|c[3]) | c[2]&c[3]&(c[0]|c[1]), c[r&3] & c[(r+1)&3]
}

// stuck returns the rows of a column in which the piece fits, and cannot move in any direction.
// The ceiling is not the game's, so it holds no piece.
func (g *Generator) stuck(r fall.Rotation, x int) uint32 {
	free := &g.free[r&3]
	here := free[x&15]
	return here &^ (here<<1 | here>>1 | free[(x-1)&15] | free[(x+1)&15]) & (underCeiling >> 1)
}

func (g *Generator) isStuck(p Placement) bool { return g.stuck(p.Rotation, int(p.X))>>p.Y&1 != 0 }

// minisAmong returns the resting places in which a piece is stuck after a turn. Nothing
// but a turn leads into such a place, unless the piece starts there.
func (g *Generator) minisAmong(from Placement, r fall.Rotation, x int, rests uint32) uint32 {
	minis := g.stuck(r, x) & rests
	if minis == 0 || x != int(from.X) || r != from.form().twin {
		return minis
	}
	start := minis & (1 << from.Y)
	one, _ := g.turnedInto(from.Kind, r, x, start)
	other, _ := g.turnedInto(from.Kind, r^from.form().pair, x, start)
	return minis&^start | one | other
}

// spinOf returns the spin of a piece that has just turned.
func (g *Generator) spinOf(b *Board, p Placement, byFifth bool) fall.Spin {
	if p.Kind == game.T && g.spins != fall.NoSpins {
		three, besideNub := tCorners(b, p.Rotation, int(p.X))
		switch {
		case three>>p.Y&1 == 0:
		case besideNub>>p.Y&1 != 0 || byFifth && g.kickMakesFull(p.Rotation):
			return fall.FullSpin
		default:
			return fall.MiniSpin
		}
	}
	if g.spins == fall.AllSpins && g.isStuck(p) {
		return fall.MiniSpin
	}
	return fall.NoSpin
}
