package fall

import (
	"cmp"

	"blockfall/game"
)

const (
	usualDelay game.Millis = 500
	usualCap   int         = 8
)

// Wait returns how long garbage waits before it can rise.
func (g Garbage) Wait() game.Millis { return cmp.Or(g.Delay, usualDelay) }

// RowsAtOnce returns the most rows that rise after one lock.
func (g Garbage) RowsAtOnce() int { return cmp.Or(g.Cap, usualCap) }

// attack is garbage that waits to rise. Unless the rules are messy, all its rows share one hole.
type attack struct {
	rows, hole int
	dueAt      game.Millis
}

// garbage is the attacks that wait, oldest first, and the source of holes.
type garbage struct {
	rand    game.Rand
	waiting [16]attack
	count   int
	coming  Coming
	midway  bool // the game began under attack, so its first pieces are no opening
}

// Coming is attacks that are still to come: the rows that arrive after the first piece, after the second, and so on.
type Coming [64]uint8

// receiveComing takes any attack that comes after the piece that has just locked.
func (g *Game) receiveComing() {
	if i := g.stats.Pieces - 1; i < len(g.garbage.coming) {
		g.receive(int(g.garbage.coming[i]))
	}
}

// receive adds an attack to those that wait.
func (g *Game) receive(rows int) {
	q := &g.garbage
	switch {
	case rows <= 0:
	case q.count == len(q.waiting):
		// A game holds no slice, so the newest attack grows instead.
		q.waiting[q.count-1].rows += rows
	default:
		dueAt := g.stats.Time + g.rules.Garbage.Wait()
		q.waiting[q.count] = attack{rows: rows, hole: q.rand.Below(game.Width), dueAt: dueAt}
		q.count++
	}
}

// otherHole returns any column but one.
func (q *garbage) otherHole(hole int) int {
	return (hole + 1 + q.rand.Below(game.Width-1)) % game.Width
}

// nextHole moves a hole, with a chance in percent. At 0 it draws nothing, so that seeds keep their holes.
func (q *garbage) nextHole(hole, mess int) int {
	if mess > 0 && q.rand.Below(100) < mess {
		return q.otherHole(hole)
	}
	return hole
}

// dropRow removes one row of the oldest attack.
func (q *garbage) dropRow() {
	q.waiting[0].rows--
	if q.waiting[0].rows == 0 {
		copy(q.waiting[:], q.waiting[1:])
		q.count--
		q.waiting[q.count] = attack{}
	}
}

// cancel spends rows of attack on waiting garbage and returns the rest.
func (q *garbage) cancel(rows int) int {
	for ; rows > 0 && q.count > 0; rows-- {
		q.dropRow()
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
	mayRise := c.Rows == 0 && !g.rules.Garbage.Parked
	for mayRise && risen < g.rules.Garbage.RowsAtOnce() && q.count > 0 && q.waiting[0].dueAt <= g.stats.Time {
		hole := q.waiting[0].hole
		q.waiting[0].hole = q.nextHole(hole, g.rules.Garbage.Mess)
		q.dropRow()
		if !g.board.Raise(hole) {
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
