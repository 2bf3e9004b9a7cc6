package moves

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
)

// walk fills reached by following every key from where a piece is. It is for a piece that
// cannot count on the sky: one that starts close to the stack, or falls at once.
func (g *Generator) walk(from Placement) {
	g.reached = [rotations][16]uint32{}
	// followed is the reached places whose keys have been tried.
	var followed [rotations][16]uint32
	todo := g.arrive(from.Rotation, int(from.X), 1<<from.Y&g.free[from.Rotation][from.X])
	for todo != 0 {
		r, x := todo.first()
		todo &= todo - 1
		rows := g.reached[r][x] &^ followed[r][x]
		followed[r][x] |= rows
		if entered := g.newAmong(r, x-1, rows); entered != 0 {
			todo |= g.arrive(r, x-1, entered)
		}
		if entered := g.newAmong(r, x+1, rows); entered != 0 {
			todo |= g.arrive(r, x+1, entered)
		}
		if from.Kind != game.O {
			todo |= g.turnFrom(from.Kind, r, x, rows)
		}
	}
}

// turnFrom makes each turn from some rows of a column, and returns where it reached something new.
func (g *Generator) turnFrom(kind game.Kind, r fall.Rotation, x int, rows uint32) (grown spots) {
	for way, t := range g.turns[kind&7][0] {
		// Each rotation lists its turns in the same order.
		to := (r - t.from) & 3
		starts := rows
		for _, kick := range g.turns[kind&7][to][way].tests {
			arrived := bits.RotateLeft32(starts, kick.Y) & g.free[to][(x+kick.X)&15]
			if entered := g.newAmong(to, x+kick.X, arrived); entered != 0 {
				grown |= g.arrive(to, x+kick.X, entered)
			}
			starts ^= bits.RotateLeft32(arrived, -kick.Y)
			if starts == 0 {
				break
			}
		}
	}
	return grown
}

// newAmong returns those of some rows that are free and not reached.
func (g *Generator) newAmong(r fall.Rotation, x int, rows uint32) uint32 {
	return rows & g.free[r&3][x&15] &^ g.reached[r&3][x&15]
}

// arrive lets pieces fall from some free rows. It returns their spot if that reaches anything new.
func (g *Generator) arrive(r fall.Rotation, x int, rows uint32) (grown spots) {
	free, reached := g.free[r&3][x&15], &g.reached[r&3][x&15]
	rows = fallen(rows, free)
	if g.Instant {
		rows &^= free << 1
	}
	if rows&^*reached != 0 {
		grown = 1
	}
	*reached |= rows
	return (grown << (x & 15)).in(r)
}
