package moves

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
)

// Generator lists placements under one set of rules. It is not for concurrent use.
type Generator struct {
	// Instant has a piece fall all the way after every key, as it does at the
	// highest levels.
	Instant bool

	spawns [game.L + 1]Placement
	turns  [game.L + 1][rotations][]turn // by the rotation that they lead to
	spins  fall.Spins

	places
	// lowered is the board moved down by 0 to 3 rows, 16 columns each, with a wall.
	lowered [5 * 16]uint64

	// A low stack is searched in strips, unless the kicks lie too far apart.
	low             lowPlaces
	lowTurns        [game.L + 1][rotations]lowTurns
	kicksSuitStrips bool
	// vectors says that the processor can search a whole board at once.
	vectors      bool
	vectorPieces [game.L + 1]vectorPiece
}

// places is what the search of any stack works on. It holds a bit for each row, by rotation
// and column. Columns wrap round through six that stay empty, so a kick needs no test for the walls.
type places struct {
	free, reached [rotations][16]uint32
	// resting is the reached places from which the piece cannot fall, with those of a rotation that has the same cells.
	resting [rotations][16]uint32
}

// turn is a way into a rotation.
type turn struct {
	button fall.Button
	from   fall.Rotation
	tests  []game.Point // how each kick moves the box
}

// underCeiling leaves the top rows out, so that a kick can rotate a column's
// bits: what wraps round lands where nothing is free.
const underCeiling = 1<<(boardRows-4) - 1

// NewGenerator returns a generator for the rules' spawns, turns, kicks and spins.
func NewGenerator(rules fall.Rules) *Generator { return NewGeneratorWith(rules, rules.Kicks) }

// NewGeneratorWith is NewGenerator with other kicks than the rules' own.
func NewGeneratorWith(rules fall.Rules, kicks Kicks) *Generator {
	g := &Generator{spins: rules.CountedSpins(), vectors: hasVectors(), kicksSuitStrips: true}
	for i := range g.low.stack {
		g.low.stack[i] = ^strip(0)
	}
	for i := range g.lowered {
		g.lowered[i] = ^uint64(0)
	}
	by := []turn{{button: fall.TurnCW, from: 3}, {button: fall.TurnCCW, from: 1}}
	if rules.HalfTurn {
		by = append(by, turn{button: fall.TurnHalf, from: 2})
	}
	for kind := game.I; kind <= game.L; kind++ {
		g.spawns[kind] = Of(rules.Spawn(kind))
		if kind == game.O {
			continue
		}
		for to := range fall.Rotation(rotations) {
			for _, t := range by {
				t.from = (t.from + to) % rotations
				tests := kicks.Tests(kind, t.from, to)
				t.tests = make([]game.Point, 0, len(tests))
				for _, test := range tests {
					t.tests = append(t.tests, test.Add(forms[kind][to].corner).Sub(forms[kind][t.from].corner))
				}
				g.turns[kind][to] = append(g.turns[kind][to], t)
			}
		}
	}
	if g.spins == fall.AllSpins {
		// An O turns in place, which matters only where that is a spin.
		g.turns[game.O][0] = []turn{{button: fall.TurnCW, tests: []game.Point{{}}}}
	}
	for kind := game.I; kind <= game.L; kind++ {
		g.vectorPieces[kind] = g.vectorPieceOf(kind)
		for r, turns := range g.turns[kind] {
			into, ok := lowTurnsOf(turns)
			g.lowTurns[kind][r] = into
			g.kicksSuitStrips = g.kicksSuitStrips && ok
		}
	}
	return g
}

// Spawn returns where a piece appears.
func (g *Generator) Spawn(kind game.Kind) Placement { return g.spawns[kind] }

// Lifted returns where a piece appears under rules that raise it until it fits.
func (g *Generator) Lifted(b *Board, kind game.Kind) Placement {
	p := g.spawns[kind]
	for p.Y < boardRows && !b.Fits(p) {
		p.Y++
	}
	return p
}

// Append adds every resting place that a piece can reach from where it is. The
// same four cells come once, with the best spin that they allow.
func (g *Generator) Append(list []Placement, b *Board, from Placement) []Placement {
	if g.isLow(b, from.Y) {
		return g.appendLow(list, b, from.Kind)
	}
	from = from.upright()
	g.findResting(b, from)
	shapes := &forms[from.Kind]
	for r := fall.Rotation(0); r < rotations && shapes[r].twin == r; r++ {
		for x := range game.Width + 1 - shapes[r].width {
			rests := g.resting[r&3][x&15]
			var spun, full uint32
			if from.Kind == game.T && g.spins != fall.NoSpins && rests != 0 {
				spun, full = g.tSpinsAmong(b, r, x, rests)
			}
			if g.spins == fall.AllSpins {
				spun |= g.minisAmong(from, r, x, rests)
			}
			for ; rests != 0; rests &= rests - 1 {
				y := bits.TrailingZeros32(rests) & 31
				spin := fall.Spin(spun>>y&1 + full>>y&1)
				list = append(list, Placement{})
				list[len(list)-1].set(from.Kind, r, x, y, spin)
			}
		}
	}
	return list
}

// Count returns how many placements Append would add.
func (g *Generator) Count(b *Board, from Placement) int {
	if g.isLow(b, from.Y) {
		return g.findLow(b, from.Kind)
	}
	return g.findResting(b, from.upright())
}

// findResting fills in the places for any stack and any start, and returns how many are resting ones.
func (g *Generator) findResting(b *Board, from Placement) (n int) {
	g.explore(b, from)
	shapes := &forms[from.Kind]
	for r := fall.Rotation(0); r < rotations && shapes[r].twin == r; r++ {
		free := &g.free[r]
		one, other := &g.reached[r], &g.reached[(r^shapes[r].pair)&3]
		for x := range game.Width {
			rests := (one[x] | other[x]) &^ (free[x] << 1)
			g.resting[r&3][x] = rests
			n += bits.OnesCount32(rests)
		}
	}
	return n
}

// rests returns the reached rows of a column in which the piece cannot fall further.
func (g *Generator) rests(r fall.Rotation, x int, pair fall.Rotation) uint32 {
	return (g.reached[r&3][x&15] | g.reached[(r^pair)&3][x&15]) &^ (g.free[r&3][x&15] << 1)
}
