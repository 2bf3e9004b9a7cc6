package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// highestLowStack is the highest stack that is searched in strips. The three rows above it
// are open sky, so it does no harm if a shift of up to three rows spills into them.
const highestLowStack = stripRows - 3

// lowRows is the rows that a low stack may fill.
const lowRows = (1<<highestLowStack - 1) * bottomRow

// lowPlaces is what the search of a low stack works on.
type lowPlaces struct {
	layers [rotations]layer
	// stack has, at x+1, the strip of the board that starts at column x. The walls are solid.
	stack [16]strip
}

// layer is where a piece fits in one rotation, and which of those places it can get to.
type layer struct{ free, reached sheet }

// isLow reports whether a piece in some row is well above a low stack, as most are.
func (g *Generator) isLow(b *Board, y int8) bool {
	return g.kicksSuitStrips && !g.Instant && b.Top() <= min(highestLowStack, int(y)-headroom)
}

// findLow fills in the places that a piece reaches from above a low stack, and counts the resting ones.
func (g *Generator) findLow(b *Board, kind game.Kind) (n int) {
	if g.vectors {
		return g.exploreByVectors(b, kind)
	}
	p := &g.low
	shapes := &forms[kind&7]
	distinct, pair := shapes[0].distinct, shapes[0].pair
	p.setStack(b)
	var pockets spots
	for r := range distinct {
		pockets |= p.drop(&shapes[r&3], &p.layers[r&3]).in(r)
	}
	if pair != 0 {
		// The last two rotations have the same cells as the first two, and differ only in their kicks.
		for r := range 2 {
			p.layers[r+2].free.copy(&p.layers[r].free)
			p.layers[r+2].reached.copy(&p.layers[r].reached)
		}
		pockets |= pockets.in(2)
	}
	if pockets != 0 && kind != game.O {
		p.turnInto(pockets, &g.lowTurns[kind&7], pair)
	}
	for r := range distinct {
		l, twin := &p.layers[r&3], &p.layers[(r^pair)&3]
		n += l.rests(twin, leftStrip).count() + l.rests(twin, middleStrip).count() + l.rests(twin, rightStrip).count()
	}
	return n
}

func (p *lowPlaces) setStack(b *Board) {
	columns := ^strip(0)
	for x := game.Width - 1; x >= 0; x-- {
		columns = columns<<stripRows | strip(b[x])
		p.stack[x+1] = columns
	}
	p.stack[0] = columns<<stripRows | wholeColumn
}

// drop finds where a form fits, and where it gets to from the sky with no turn.
// It returns the columns that have other places.
func (p *lowPlaces) drop(f *form, l *layer) (pockets spots) {
	left0, middle0, right0 := p.blocking(f.cells[0])
	left1, middle1, right1 := p.blocking(f.cells[1])
	left2, middle2, right2 := p.blocking(f.cells[2])
	left3, middle3, right3 := p.blocking(f.cells[3])
	left := (left0 | left1 | left2 | left3) & lowRows
	middle := (middle0 | middle1 | middle2 | middle3) & lowRows
	right := (right0 | right1 | right2 | right3) & lowRows
	// No form meets a wall in the left strip.
	l.free.set(leftStrip, ^left)
	l.free.set(middleStrip, f.inside[1]&^middle)
	l.free.set(rightStrip, f.inside[2]&^right)
	return l.slide(^left.shadow(), f.inside[1]&^middle.shadow(), f.inside[2]&^right.shadow())
}

// blocking returns the places in which one cell of a form meets the stack.
func (p *lowPlaces) blocking(cell uint8) (left, middle, right strip) {
	x, y := int(cell&3)+1, cell>>4
	return p.stack[x+leftStrip] >> y, p.stack[x+middleStrip] >> y, p.stack[x+rightStrip] >> y
}

// slide spreads left, right and down from some places, and takes them all as reached.
// It returns the columns that have other places.
func (l *layer) slide(left, middle, right strip) (pockets spots) {
	// This shift takes a column from one end of a strip to the other.
	const across = (stripColumns - 1) * stripRows
	for {
		newLeft := (left.neighbours() | middle<<across) & (l.free.at(leftStrip) ^ left)
		newMiddle := (middle.neighbours() | left>>across | right<<across) & (l.free.at(middleStrip) ^ middle)
		newRight := (right.neighbours() | middle>>across) & (l.free.at(rightStrip) ^ right)
		if newLeft|newMiddle|newRight == 0 {
			break
		}
		left |= newLeft
		middle |= newMiddle
		right |= newRight
	}
	l.reached.set(leftStrip, left)
	l.reached.set(middleStrip, middle)
	l.reached.set(rightStrip, right)
	return occupiedColumns(l.free.at(leftStrip)^left, l.free.at(middleStrip)^middle, l.free.at(rightStrip)^right)
}

// turnInto turns into pockets, and slides on from there, until nothing new is reached.
func (p *lowPlaces) turnInto(pockets spots, turns *[rotations]lowTurns, pair fall.Rotation) {
	// again is the pockets that have not been tried since another rotation grew.
	var again spots
	for todo := pockets; todo != 0; {
		r, x := todo.first()
		// The product is the columns that are covered from x.
		tried := (todo & -todo) * turns[r].columns
		todo &^= tried
		again &^= tried
		l := &p.layers[r]
		if found := p.turnedInto(&turns[r], l, x) &^ l.reached.at(x); found != 0 {
			l.reached.set(x, l.reached.at(x)|found)
			others := pockets &^ everyColumn.in(r)
			pockets = others | l.slide(l.reached.at(leftStrip), l.reached.at(middleStrip), l.reached.at(rightStrip)).in(r)
			// Of two rotations with the same cells, one will do.
			if pockets&pockets.in(pair) == 0 {
				return
			}
			todo &= pockets
			again = again&pockets | others
		}
		if todo == 0 {
			todo = again
		}
	}
}

// rests returns the places of a strip from which the piece cannot fall, and that it reaches
// in this layer or in one with the same cells.
func (l *layer) rests(twin *layer, x int) strip {
	return (l.reached.at(x) | twin.reached.at(x)) &^ l.free.at(x).raised()
}
