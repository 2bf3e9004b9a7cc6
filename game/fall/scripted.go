package fall

import "blockfall/game"

// Earned is what a lock earned in a game that was played elsewhere, by that game's rules.
type Earned struct {
	Spin                 Spin
	Points, Attack, Sent int
}

// Supply adds pieces to the end of the queue. Like the other commands here, it does nothing
// unless the rules are Scripted.
func Supply(pieces []game.Kind) Command { return Command{Op: OpSupply, Pieces: pieces} }

// Show moves the falling piece to any place in which it fits.
func Show(turn Rotation, at game.Point) Command {
	return Command{Op: OpShow, Piece: Piece{Rotation: turn, At: at}}
}

// Swap puts the falling piece into hold.
func Swap() Command { return Command{Op: OpSwap} }

// Settle locks the falling piece where it is.
func Settle(e Earned) Command { return Command{Op: OpSettle, Earned: e} }

// Rise raises rows of garbage that share a hole.
func Rise(rows, hole int) Command {
	return Command{Op: OpRise, Amount: rows, Cell: game.Point{X: hole}}
}

// Expect says how many rows of garbage wait.
func Expect(rows int) Command { return Command{Op: OpExpect, Amount: rows} }

// Conclude ends the game, with the points that were scored since the last lock.
func Conclude(toppedOut bool, points int) Command {
	c := Command{Op: OpConclude, Earned: Earned{Points: points}}
	if toppedOut {
		c.Amount = 1
	}
	return c
}

// TakeOver ends the script. From then on the game is played by its rules.
func TakeOver() Command { return Command{Op: OpTakeOver} }

// retell carries out a command in a scripted game.
func (g *Game) retell(c *Command, out *Events) {
	switch c.Op {
	case OpPress:
		g.countPress(c.Button)
	case OpHandling:
		g.handling = c.Handling
	case OpSupply:
		copy(g.dealer.queue[len(g.dealer.queue.Pieces()):], c.Pieces)
		if !g.inPlay() {
			g.spawnNext(out)
		}
	case OpShow:
		g.show(Piece{Kind: g.falling.Kind, Rotation: c.Piece.Rotation, At: c.Piece.At}, out)
	case OpSwap:
		if g.inPlay() {
			g.spawn(g.exchange(g.falling.Piece, out), out)
		}
	case OpSettle:
		g.settle(c.Earned, out)
	case OpRise:
		g.rise(c.Amount, c.Cell.X, out)
	case OpExpect:
		g.garbage = garbage{rand: g.garbage.rand}
		g.receive(c.Amount)
	case OpConclude:
		g.stats.Score += c.Earned.Points
		g.end(c.Amount != 0, out)
	case OpTakeOver:
		g.takeOver(out)
	default:
	}
}

// countPress counts a key, for the totals and for finesse.
func (g *Game) countPress(b Button) {
	g.stats.Presses++
	if b.CountsForFinesse() {
		g.falling.presses++
	}
}

// spawnScripted never tops out, since only the script knows when the game ended.
func (g *Game) spawnScripted(kind game.Kind, out *Events) {
	g.falling = falling{}
	if kind == game.Empty {
		return
	}
	p := g.rules.Spawn(kind).liftedToFit(&g.board)
	g.falling = falling{Piece: p, lowest: p.Corner().Y}
	g.emit(out, Event{Kind: Spawned, Piece: p})
}

func (g *Game) show(to Piece, out *Events) {
	if !g.inPlay() || to == g.falling.Piece || !to.Fits(&g.board) {
		return
	}
	from := g.falling.Piece
	g.moveTo(to, noTurn)
	switch {
	case to.Rotation != from.Rotation:
		g.emit(out, Event{Kind: Turned, Piece: to})
	case to.At.X != from.At.X:
		g.emit(out, Event{Kind: Shifted, Piece: to})
	default:
		g.emit(out, Event{Kind: Fell, Piece: to})
	}
}

func (g *Game) settle(e Earned, out *Events) {
	p := g.falling.Piece
	if !g.inPlay() || !p.Fits(&g.board) {
		return
	}
	c := g.fix(e.Spin)
	// Our rules follow the chains, so that a take-over goes on with them.
	g.rules.Score(&g.chains, &c)
	c.Points, c.Attack, c.Sent = e.Points, e.Attack, e.Sent
	g.count(&c)
	g.emit(out, Event{Kind: Locked, Piece: p, Clear: c})
	g.spawnNext(out)
}

func (g *Game) rise(rows, hole int, out *Events) {
	for range rows {
		g.board.Raise(hole)
	}
	if g.inPlay() {
		g.falling.Piece = g.falling.liftedToFit(&g.board)
	}
	g.emit(out, Event{Kind: GarbageRose, Rows: rows})
}

func (g *Game) takeOver(out *Events) {
	g.rules.Scripted = false
	g.dealer.fill(&g.rules)
	switch {
	case g.goal.reachedBy(&g.stats) || g.goal.Time > 0 && g.stats.Time >= g.goal.Time:
		g.end(false, out)
	case !g.inPlay():
		g.spawnNext(out)
	case !g.falling.Fits(&g.board):
		g.end(true, out)
	}
}
