package fall

import "blockfall/game"

// LockDelay is how long a piece may rest under LockAfterDelay.
const LockDelay game.Millis = 500

const maxLockResets = 15

// LockLeft returns how much of LockDelay the falling piece has left, and
// whether that time is running.
func (g *Game) LockLeft() (left game.Millis, running bool) {
	_, falling := g.Piece()
	return LockDelay - g.falling.rested, falling && g.rules.Locking == LockAfterDelay && g.resting()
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
	if f.rested >= LockDelay || f.resets == maxLockResets {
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
	c := Clear{Spin: g.spin()}
	c.Fault = g.judgeFinesse(c.Spin)
	g.falling = falling{}

	g.board.Place(p.Shape(), p.At, p.Kind)
	c.Rows = g.board.FullRows()
	if c.Rows != 0 {
		c.Dug = garbageRowsAmong(&g.board, c.Rows)
		g.board.Collapse(c.Rows)
		c.Perfect = g.board.Top() == 0
	}
	g.clearedRows = c.Rows
	g.score(&c)
	g.emit(out, Event{Kind: Locked, Piece: p, Clear: c})

	if g.goal.Lines > 0 && g.stats.Lines >= g.goal.Lines || g.goal.Dig > 0 && g.stats.Dug >= g.goal.Dig {
		g.end(false, out)
		return
	}
	if g.Level() > level {
		g.emit(out, Event{Kind: LevelledUp})
	}
	toppedOut := g.rules.SpawnAbove && !g.rules.Sandbox && p.corner().Y >= VisibleRows
	if !toppedOut {
		fitted := g.raiseGarbage(c, out)
		toppedOut = !fitted
	}
	if toppedOut {
		g.topOut(out)
		if g.phase == game.Over {
			return
		}
	}
	g.entryWait = g.rules.EntryDelay
	if c.Rows != 0 {
		g.entryWait = g.rules.ClearDelay
	}
	if g.entryWait == 0 {
		g.spawnNext(out)
	}
}
