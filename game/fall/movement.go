package fall

import "blockfall/game"

// falling is the piece in play and all that starts afresh with it.
type falling struct {
	Piece
	progress  micros      // towards falling the next row
	sinceFall game.Millis // since it last fell, or appeared
	rested    game.Millis // since the lock delay last restarted
	resets    int
	lowest    int  // the lowest row that a cell of it has reached
	touched   bool // whether it has rested since it reached that row
	lastTurn  lastTurn
	presses   int // moves and turns, for finesse
}

func (g *Game) isOutOfPieces() bool {
	return g.rules.Finite && g.Next(0) == game.Empty && g.held == game.Empty
}

func (g *Game) spawnNext(out *Events) {
	g.holdSpent = false
	if g.isOutOfPieces() {
		g.rules.Finite = false
	} else if g.rules.Finite && g.Next(0) == game.Empty {
		g.dealer.queue[0], g.held = g.held, game.Empty
	}
	next := g.dealer.deal(&g.rules)
	if g.keys.holdOwed {
		g.keys.holdOwed = false
		next = g.exchange(g.rules.Spawn(next), out)
	}
	g.spawn(next, out)
}

func (g *Game) spawn(kind game.Kind, out *Events) {
	if g.rules.Scripted {
		g.spawnScripted(kind, out)
		return
	}
	p := g.rules.Spawn(kind)
	if g.rules.Sandbox || g.rules.Headroom && g.clearedRows != 0 {
		p = p.liftedToFit(&g.board)
	}
	earlyTurn := g.keys.turnOwed % rotations
	g.keys.turnOwed = 0
	if earlyTurn != 0 {
		p, _ = p.turned(&g.board, earlyTurn, g.rules.Kicks)
	}
	if !p.Fits(&g.board) {
		g.topOut(out)
		if g.phase == game.Over {
			return
		}
	}
	g.falling = falling{Piece: p, lowest: p.Corner().Y}
	if earlyTurn != 0 {
		g.falling.presses++
	}
	g.emit(out, Event{Kind: Spawned, Piece: p})
	g.cutDAS()
	step := min(max(g.keys.stepsOwed, -1), 1)
	for g.keys.stepsOwed != 0 {
		g.falling.presses++
		g.shift(g.falling.Moved(step, 0), out)
		g.keys.stepsOwed -= step
	}
	g.applyInstantMoves(out)
}

// topOut ends the game or, under forgiving rules, empties the board.
func (g *Game) topOut(out *Events) {
	if !g.rules.Forgiving {
		g.end(true, out)
		return
	}
	g.board = game.Grid{}
	g.startWell()
	g.emit(out, Event{Kind: Emptied})
}

func (g *Game) swapHold(out *Events) {
	if _, usable := g.Held(); !usable {
		return
	}
	g.spawn(g.exchange(g.falling.Piece, out), out)
}

// exchange puts a piece into hold, and returns the one to play instead.
func (g *Game) exchange(p Piece, out *Events) game.Kind {
	g.emit(out, Event{Kind: Swapped, Piece: p})
	next := g.held
	g.held = p.Kind
	g.holdSpent = true
	g.stats.Holds++
	if next == game.Empty {
		return g.dealer.deal(&g.rules)
	}
	return next
}

func (g *Game) shift(to Piece, out *Events) bool {
	if to == g.falling.Piece || !to.Fits(&g.board) {
		return false
	}
	g.restartLockDelay()
	g.moveTo(to, noTurn)
	g.emit(out, Event{Kind: Shifted, Piece: to})
	return true
}

func (g *Game) turn(by Rotation, out *Events) {
	g.falling.presses++
	to, test := g.falling.turned(&g.board, by, g.rules.Kicks)
	if test == 0 {
		return
	}
	how := plainTurn
	if test == 5 && by != HalfTurn {
		how = fifthKick
	}
	g.restartLockDelay()
	g.moveTo(to, how)
	g.cutDAS()
	g.emit(out, Event{Kind: Turned, Piece: to})
}

func (g *Game) fallOneRow(out *Events) bool {
	if g.resting() {
		return false
	}
	g.descend(out)
	g.slideToWall(out)
	return true
}

// descend moves a piece that is not resting down a row.
func (g *Game) descend(out *Events) {
	if g.keys.down[SoftDrop] && g.rowTime() != instantFall {
		g.stats.Score += softDropPoints
	}
	g.falling.sinceFall = 0
	g.moveTo(g.falling.Moved(0, -1), noTurn)
	g.emit(out, Event{Kind: Fell, Piece: g.falling.Piece})
}

func (g *Game) hardDrop(out *Events) {
	if g.dropGuard > 0 {
		return
	}
	landed := g.falling.slid(&g.board, 0, -1)
	rows := g.falling.At.Y - landed.At.Y
	if rows > 0 {
		g.moveTo(landed, noTurn)
	}
	g.stats.Score += rows * hardDropPoints
	g.emit(out, Event{Kind: HardDropped, Piece: landed, Rows: rows})
	g.lock(out)
}

func (g *Game) moveTo(to Piece, how lastTurn) {
	f := &g.falling
	f.Piece = to
	f.lastTurn = how
	if y := to.Corner().Y; y < f.lowest {
		f.lowest = y
		f.touched = false
		f.resets = 0
		f.rested = 0
	}
	f.touched = f.touched || g.resting()
}

func (g *Game) resting() bool { return !g.falling.Moved(0, -1).Fits(&g.board) }

// applyInstantMoves does what takes no time: the slide of ARR 0, an instant fall, and the
// lock of a piece that has used up its resets.
func (g *Game) applyInstantMoves(out *Events) {
	if !g.inPlay() {
		return
	}
	g.slideToWall(out)
	if g.rowTime() == instantFall || g.keys.down[SoftDrop] && g.handling.SoftDrop == InstantDrop {
		for !g.resting() {
			g.fallOneRow(out)
		}
	}
	g.lockIfOutOfResets(out)
}
