package fall

import "blockfall/game"

const garbageDelay game.Millis = 500

const (
	mostRowsAtOnce = 8
	digRowsInView  = 10
)

// attack is garbage that waits to rise. All its rows share one hole.
type attack struct {
	rows, hole int
	dueAt      game.Millis
}

// garbage is the attacks that wait, oldest first, and the source of holes.
type garbage struct {
	rand    game.Rand
	waiting [16]attack
	count   int

	digSupplied int
	digHole     int
}

func (q *garbage) receive(rows int, now game.Millis) {
	switch {
	case rows <= 0:
	case q.count == len(q.waiting):
		// A game holds no slice, so the newest attack grows instead.
		q.waiting[q.count-1].rows += rows
	default:
		q.waiting[q.count] = attack{rows: rows, hole: q.rand.Below(game.Width), dueAt: now + garbageDelay}
		q.count++
	}
}

// takeRow removes one row of the oldest attack and returns its hole.
func (q *garbage) takeRow() int {
	hole := q.waiting[0].hole
	q.waiting[0].rows--
	if q.waiting[0].rows == 0 {
		copy(q.waiting[:], q.waiting[1:])
		q.count--
		q.waiting[q.count] = attack{}
	}
	return hole
}

// cancel spends rows of attack on waiting garbage and returns the rest.
func (q *garbage) cancel(rows int) int {
	for ; rows > 0 && q.count > 0; rows-- {
		q.takeRow()
	}
	return rows
}

// Incoming returns the rows of garbage that wait to rise.
func (g *Game) Incoming() int {
	rows := 0
	for _, a := range g.garbage.waiting[:g.garbage.count] {
		rows += a.rows
	}
	return rows
}

// raiseGarbage brings in what is due after a lock. It reports false if that
// pushed a cell out of the top.
func (g *Game) raiseGarbage(c Clear, out *Events) bool {
	q := &g.garbage
	risen := 0
	fitted := true
	for c.Rows == 0 && risen < mostRowsAtOnce && q.count > 0 && q.waiting[0].dueAt <= g.stats.Time {
		if !g.board.Raise(q.takeRow()) {
			fitted = false
		}
		risen++
	}
	if risen > 0 {
		g.emit(out, Event{Kind: GarbageRose, Rows: risen})
	}
	digFitted := g.supplyDigRows(out)
	return fitted && digFitted
}

// supplyDigRows tops up the rows of a Dig goal, with no hole above another. It
// reports false if that pushed a cell out of the top.
func (g *Game) supplyDigRows(out *Events) bool {
	q := &g.garbage
	risen := 0
	fitted := true
	for ; q.digSupplied < min(g.goal.Dig, g.stats.Dug+digRowsInView); q.digSupplied++ {
		if q.digSupplied == 0 {
			q.digHole = q.rand.Below(game.Width)
		} else {
			q.digHole = (q.digHole + 1 + q.rand.Below(game.Width-1)) % game.Width
		}
		if !g.board.Raise(q.digHole) {
			fitted = false
		}
		risen++
	}
	if risen > 0 {
		g.emit(out, Event{Kind: GarbageRose, Rows: risen})
	}
	return fitted
}

func garbageRowsAmong(board *game.Grid, rows game.Lines) int {
	count := 0
	for y := range game.Height {
		if !rows.Has(y) {
			continue
		}
		for x := range game.Width {
			if board.At(game.Point{X: x, Y: y}) == game.Garbage {
				count++
				break
			}
		}
	}
	return count
}
