package fall

import (
	"cmp"

	"blockfall/game"
)

// LockDelay is how long a piece may rest under LockAfterDelay, unless the rules say otherwise.
const LockDelay game.Millis = 500

const maxLockResets = 15

// LockDelay returns how long a piece may rest at the present level.
func (g *Game) LockDelay() game.Millis { return g.shrunk(cmp.Or(g.rules.LockDelay, LockDelay)) }

// shrunk returns what Rules.Shrink leaves of a delay, which is never under a quarter.
func (g *Game) shrunk(delay game.Millis) game.Millis {
	if g.rules.Shrink == 0 {
		return delay
	}
	percent := max(100-g.rules.Shrink*(g.Level()-g.rules.StartLevel), 25)
	return (delay*game.Millis(percent) + 99) / 100
}

// LockLeft returns how much of the lock delay the falling piece has left, and
// whether that time is running.
func (g *Game) LockLeft() (left game.Millis, running bool) {
	_, falling := g.Piece()
	timed := g.rules.Locking == LockAfterDelay && !g.rules.Scripted
	return g.LockDelay() - g.falling.rested, falling && timed && g.resting()
}

// restartLockDelay spends a reset to restart the delay. Call it before a successful
// move or turn. Those made before the piece has touched down are free.
func (g *Game) restartLockDelay() {
	f := &g.falling
	if (f.touched || g.resting()) && f.resets < maxLockResets {
		f.touched = true
		f.rested = 0
		f.resets++
	}
}

// tickLockDelay runs a millisecond of the wait to lock, and locks when that is over.
func (g *Game) tickLockDelay(out *Events) {
	if !g.resting() {
		return
	}
	f := &g.falling
	if g.rules.Locking == LockOnGravity {
		if micros(f.sinceFall)*microsPerMilli >= g.rowTime() {
			g.lock(out)
		}
		return
	}
	// A kick or a step off a ledge starts a whole row's fall.
	f.progress = 0
	if g.rules.Locking == LockNever {
		return
	}
	// The millisecond in which it landed was spent falling.
	if f.sinceFall > 0 {
		f.rested++
	}
	if f.rested >= g.LockDelay() || f.resets == maxLockResets {
		g.autoLock(out)
	}
}

func (g *Game) lockIfOutOfResets(out *Events) {
	if g.rules.Locking == LockAfterDelay && g.falling.resets == maxLockResets && g.resting() {
		g.autoLock(out)
	}
}

// autoLock locks a piece that the player did not drop. It starts the drop guard,
// so that a hard drop meant for this piece does not hit the next.
func (g *Game) autoLock(out *Events) {
	g.dropGuard = g.handling.DropGuard
	g.lock(out)
}

// lock fixes the falling piece, clears and scores, and brings on the next.
func (g *Game) lock(out *Events) {
	p := g.falling.Piece
	level := g.Level()
	c := g.fix(g.spin())
	g.score(&c)
	g.count(&c)
	g.hitFoe(&c)
	g.emit(out, Event{Kind: Locked, Piece: p, Clear: c})

	if g.goal.reachedBy(&g.stats) {
		g.end(false, out)
		return
	}
	if g.Level() > level {
		g.emit(out, Event{Kind: LevelledUp})
	}
	toppedOut := g.rules.LocksOut() && p.Corner().Y >= VisibleRows
	if !toppedOut {
		fitted := g.raiseGarbage(c, out)
		toppedOut = !fitted
		g.receiveComing()
	}
	if toppedOut {
		g.topOut(out)
		if g.phase == game.Over {
			return
		}
	}
	g.entryWait = g.shrunk(g.rules.EntryDelay)
	if c.Rows != 0 {
		g.entryWait = g.shrunk(g.rules.ClearDelay)
	}
	if g.entryWait == 0 {
		g.spawnNext(out)
	}
}

// fix locks the falling piece, and leaves none in play.
func (g *Game) fix(spin Spin) Clear {
	fault := g.judgeFinesse(spin)
	c := g.falling.Lock(&g.board)
	c.Spin, c.Fault = spin, fault
	if c.Rows != 0 && g.rules.Garbage.FourWide {
		// The walls are no garbage to dig, and they come back.
		c.Dug, c.Perfect = 0, false
		g.mendWalls()
	}
	g.falling, g.clearedRows = falling{}, c.Rows
	return c
}

// Lock writes the piece on a board, and removes the full rows. It returns Rows, Dug and Perfect.
func (p Piece) Lock(board *game.Grid) Clear {
	board.Place(p.Shape(), p.At, p.Kind)
	c := Clear{Rows: board.FullRows()}
	if c.Rows == 0 {
		return c
	}
	for y := range game.Height {
		for x := 0; x < game.Width && c.Rows.Has(y); x++ {
			if board.At(game.Point{X: x, Y: y}) == game.Garbage {
				c.Dug++
				break
			}
		}
	}
	board.Collapse(c.Rows)
	c.Perfect = board.Top() == 0
	return c
}
