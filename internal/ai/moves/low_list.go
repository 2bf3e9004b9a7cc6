package moves

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// appendLow is Append for a piece that is well above a low stack.
func (g *Generator) appendLow(list []Placement, b *Board, kind game.Kind) []Placement {
	n := g.findLow(b, kind)
	list = slices.Grow(list, n)[:len(list)+n]
	room := list[len(list)-n:]
	tSpins := kind == game.T && g.spins != fall.NoSpins
	if tSpins && g.vectors {
		// The corners are read from the stack, which flood keeps to itself.
		g.low.setStack(b)
	}
	shapes := &forms[kind&7]
	for r := range shapes[0].distinct {
		l, twin := &g.low.layers[r&3], &g.low.layers[(r^shapes[0].pair)&3]
		for x := 0; x+shapes[r&3].width <= game.Width; x += stripColumns {
			rests := l.rests(twin, x)
			listed := rests.list(room, kind, r, x)
			if g.spins == fall.AllSpins {
				rests.mark(room, l.stuckAmong(x, rests), fall.MiniSpin)
			}
			if tSpins {
				spun, full := g.lowTSpinsAmong(r, x, rests)
				rests.mark(room, spun, fall.MiniSpin)
				rests.mark(room, full, fall.FullSpin)
			}
			room = room[listed:]
		}
	}
	return list
}

// list writes a placement for each place of a strip that starts at column x, and returns how many.
func (s strip) list(room []Placement, kind game.Kind, r fall.Rotation, x int) (n int) {
	for ; s != 0; s &= s - 1 {
		column, y := s.first()
		room[n].set(kind, r, x+column, y, fall.NoSpin)
		n++
	}
	return n
}

// mark gives a spin to some of the places that list has written.
func (s strip) mark(listed []Placement, some strip, spin fall.Spin) {
	for ; some != 0; some &= some - 1 {
		earlier := s & (some&-some - 1)
		listed[earlier.count()].Spin = spin
	}
}

// stuckAmong returns the resting places from which the piece cannot move up, left or right.
func (l *layer) stuckAmong(x int, rests strip) strip {
	return rests &^ (l.free.at(x)>>1 | l.free.at(x-1) | l.free.at(x+1))
}

// lowTSpinsAmong is tSpinsAmong for the strip that starts at column x.
func (g *Generator) lowTSpinsAmong(r fall.Rotation, x int, rests strip) (spun, full strip) {
	p := &g.low
	box := forms[game.T][r&3].corner
	left, right := p.stack[(x-box.X+1)&15], p.stack[(x-box.X+3)&15]
	three, besideNub := cornersBetween(left, right, bottomRow, r)
	three &= rests
	into, l := &g.lowTurns[game.T][r&3], &p.layers[r&3]
	for todo := three; todo != 0; {
		column, _ := todo.first()
		shift := stripRows * column
		todo &^= into.covered << shift
		turned := p.turnedInto(into, l, x+column) << shift & three
		spun |= turned
		if turned&^besideNub != 0 && g.kickMakesFull(r) {
			full |= p.turnedByFifth(into, l, x+column) << shift & three
		}
	}
	return spun, full | spun&besideNub
}
