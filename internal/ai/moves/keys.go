package moves

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// Key is one press on the way to a placement.
type Key struct {
	Button fall.Button
	Far    bool // it is held until the piece stops
	Rows   int  // how far a soft drop goes
}

// pathStep is a place that keys have led to. Its Spin is what it would lock with.
type pathStep struct {
	Placement
	key    Key
	before int
}

// Keys returns the fewest presses after which a hard drop makes a placement. It
// soft drops only if it must, and stops a drop in mid-air only if it must.
func (g *Generator) Keys(b *Board, from, target Placement) ([]Key, bool) {
	if from.Y >= boardRows-4 {
		return nil, false
	}
	from = from.upright()
	g.findFree(b, from.Kind)
	keys := []Key{{Button: fall.Left}, {Button: fall.Right}}
	// Where a held piece ends up under instant gravity depends on the handling.
	if !g.Instant {
		keys = append(keys, Key{Button: fall.Left, Far: true}, Key{Button: fall.Right, Far: true})
	}
	for _, t := range g.turns[from.Kind][0] {
		keys = append(keys, Key{Button: t.button})
	}
	for _, drops := range [][]Key{nil, {{Button: fall.SoftDrop, Far: true}}, {{Button: fall.SoftDrop}}} {
		keys = append(keys, drops...)
		if found, ok := g.search(b, from, target, keys); ok {
			return found, true
		}
	}
	return nil, false
}

// After returns where some keys take a piece.
func (g *Generator) After(b *Board, from Placement, keys []Key) Placement {
	from = from.upright()
	g.findFree(b, from.Kind)
	for _, key := range keys {
		from = g.pressed(b, from, key)
	}
	return from
}

func (g *Generator) search(b *Board, from, target Placement, keys []Key) (found []Key, ok bool) {
	var seen [fall.FullSpin + 1][rotations][game.Width]uint32
	steps := make([]pathStep, 0, 64)
	visit := func(w pathStep) {
		if g.Instant {
			w.Placement = g.dropped(w.Placement)
		}
		if rows := &seen[w.Spin][w.Rotation][w.X]; *rows>>w.Y&1 == 0 {
			*rows |= 1 << w.Y
			steps = append(steps, w)
		}
	}
	if g.fits(from) {
		visit(pathStep{Placement: from})
	}
	for i := 0; i != len(steps); i++ {
		at := steps[i].Placement
		if landed := g.dropped(at); landed.Cells() == target.Cells() && landed.Spin == target.Spin {
			for ; i > 0; i = steps[i].before {
				found = append(found, steps[i].key)
			}
			slices.Reverse(found)
			return found, true
		}
		for _, key := range keys {
			to := g.pressed(b, at, key)
			if key.Button == fall.SoftDrop {
				key.Rows = int(at.Y - to.Y)
			}
			visit(pathStep{Placement: to, key: key, before: i})
		}
	}
	return nil, false
}

func (g *Generator) fits(p Placement) bool {
	return bits.RotateLeft32(g.free[p.Rotation][p.X&15], -int(p.Y))&1 != 0
}

func (g *Generator) dropped(p Placement) Placement { return g.slid(p, 0, -1, true) }

func (g *Generator) slid(p Placement, dx, dy int8, far bool) Placement {
	for {
		next := Placement{Kind: p.Kind, Rotation: p.Rotation, X: p.X + dx, Y: p.Y + dy}
		if !g.fits(next) {
			return p
		}
		p = next
		if !far {
			return p
		}
	}
}

func (g *Generator) pressed(b *Board, p Placement, key Key) Placement {
	switch key.Button {
	case fall.Left:
		return g.slid(p, -1, 0, key.Far)
	case fall.Right:
		return g.slid(p, 1, 0, key.Far)
	case fall.SoftDrop:
		return g.slid(p, 0, -1, key.Far)
	default:
		return g.turned(b, p, key.Button)
	}
}

func (g *Generator) turned(b *Board, p Placement, button fall.Button) Placement {
	for to, turns := range &g.turns[p.Kind] {
		t := turns[slices.IndexFunc(turns, func(t turn) bool { return t.button == button })]
		if t.from != p.Rotation {
			continue
		}
		for i, kick := range t.tests {
			next := Placement{Kind: p.Kind, Rotation: fall.Rotation(to), X: p.X + int8(kick.X), Y: p.Y + int8(kick.Y)}
			if g.fits(next) {
				next.Spin = g.spinOf(b, next, i == fifthTest && button != fall.TurnHalf)
				return next
			}
		}
	}
	return p
}
