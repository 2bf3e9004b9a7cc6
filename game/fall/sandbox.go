package fall

import "blockfall/game"

// Paint fills or empties a cell. Like Deal, SetGravity and EndChains, it does nothing
// unless the rules are a Sandbox.
func Paint(cell game.Point, k game.Kind) Command { return Command{Op: OpPaint, Cell: cell, Kind: k} }

// Deal replaces the held piece, the falling one and the queue. Random pieces
// follow those given.
func Deal(held game.Kind, pieces []game.Kind) Command {
	return Command{Op: OpDeal, Kind: held, Pieces: pieces}
}

// SetGravity switches between modern gravity, and pieces that float until they
// are dropped.
func SetGravity(on bool) Command {
	if on {
		return Command{Op: OpGravity, Amount: 1}
	}
	return Command{Op: OpGravity}
}

// EndChains ends any combo and back-to-back, for a fresh start on another position.
func EndChains() Command { return Command{Op: OpEndChains} }

func (g *Game) edit(c *Command, out *Events) {
	switch {
	case !g.rules.Sandbox:
	case c.Op == OpPaint:
		g.board.Set(c.Cell, c.Kind)
		if g.inPlay() && !g.falling.Fits(&g.board) {
			g.spawn(g.falling.Kind, out)
		}
	case c.Op == OpDeal:
		g.held = c.Kind
		g.entryWait = 0
		g.dealer.queue = Queue{}
		copy(g.dealer.queue[:], c.Pieces)
		g.spawnNext(out)
	case c.Op == OpEndChains:
		g.chains = Chains{}
	case c.Amount == 0:
		g.rules.Gravity, g.rules.Locking = NoGravity, LockNever
	default:
		g.rules.Gravity, g.rules.Locking = ModernGravity, LockAfterDelay
		g.falling.resets, g.falling.rested = 0, 0
	}
}
