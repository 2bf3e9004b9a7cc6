package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// lowTurns is the turns into one rotation, laid out for strips. A turn's kicks differ by some
// columns, so a strip of starts answers for that many fewer than four columns of arrivals.
type lowTurns struct {
	turns   []lowTurn
	columns spots // those that every turn answers for, from the first
	covered strip // all the rows of those columns
}

type lowTurn struct {
	button fall.Button
	from   fall.Rotation
	x      int // where the strip of starts lies, from the strip of arrivals
	kicks  []lowKick
}

type lowKick struct {
	x      int   // where the strip that it tests lies, from the strip of arrivals
	back   int   // the shift that brings a tested place to its start
	onward int   // the shift that takes a start to its arrival
	rows   strip // the starts that it keeps within the strip's rows
}

// lowTurnsOf lays turns out. It reports false if the kicks of one lie too far apart for a strip.
func lowTurnsOf(turns []turn) (into lowTurns, ok bool) {
	into.turns = make([]lowTurn, len(turns))
	width := stripColumns
	for i, t := range turns {
		least, most := boundsOf(t.tests)
		apart := most.Sub(least)
		if apart.X >= stripColumns || apart.Y > stripRows-highestLowStack {
			return lowTurns{}, false
		}
		width = min(width, stripColumns-apart.X)
		kicks := make([]lowKick, len(t.tests))
		for k, test := range t.tests {
			x := test.X - most.X
			rows := wholeColumn >> max(test.Y, 0) << max(-test.Y, 0) & wholeColumn
			kicks[k] = lowKick{x: x, back: test.Y, onward: -stripRows*x - test.Y, rows: rows * bottomRow}
		}
		into.turns[i] = lowTurn{button: t.button, from: t.from, x: -most.X, kicks: kicks}
	}
	into.columns = 1<<width - 1
	into.covered = 1<<(stripRows*width) - 1
	return into, true
}

func boundsOf(points []game.Point) (least, most game.Point) {
	least, most = points[0], points[0]
	for _, p := range points {
		least = game.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = game.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return least, most
}

// fitting returns the starts from which the kick leads to a free place.
func (k lowKick) fitting(starts strip, to *layer, x int) strip {
	return to.free.at(x+k.x).rotated(k.back) & k.rows & starts
}

// turnedInto returns the places that a turn from a reached place leads to, in the columns that it covers from x.
func (p *lowPlaces) turnedInto(into *lowTurns, to *layer, x int) (turned strip) {
	for i := range into.turns {
		t := &into.turns[i]
		starts := p.layers[t.from&3].reached.at(x + t.x)
		for _, kick := range t.kicks {
			kicked := kick.fitting(starts, to, x)
			starts ^= kicked
			turned |= kicked.rotated(kick.onward)
		}
	}
	return turned & into.covered
}

// turnedByFifth is turnedInto for the fifth kick of a quarter turn alone.
func (p *lowPlaces) turnedByFifth(into *lowTurns, to *layer, x int) (turned strip) {
	for _, t := range into.turns {
		if t.button == fall.TurnHalf || len(t.kicks) <= fifthTest {
			continue
		}
		starts := p.layers[t.from&3].reached.at(x + t.x)
		for i := range fifthTest {
			starts ^= t.kicks[i].fitting(starts, to, x)
		}
		fifth := &t.kicks[fifthTest]
		turned |= fifth.fitting(starts, to, x).rotated(fifth.onward)
	}
	return turned & into.covered
}
