package bot

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// usualAttack is the most rows that an opponent takes in its stride.
const usualAttack = 6

// place makes a move in a node, and scores it.
func (s *Searcher) place(n *node, move moves.Placement, layer int) {
	s.apply(n, move, layer)
	switch {
	case s.Appraise != nil:
		n.score = n.reward + s.appraise(n, layer+1)
	case s.net != nil:
		s.foresee(n, layer)
	default:
		n.score = n.reward + s.evaluate(n, layer+1 < len(s.queue) && s.queue[layer+1] == game.T)
	}
}

// apply makes a move in a node, and adds its reward.
func (s *Searcher) apply(n *node, move moves.Placement, layer int) {
	unripe := s.arrive(n, layer)
	roofs := (s.Weights.Roof != 0 || s.Appraise != nil) && n.board.Roofs(move)
	rows := n.board.Lock(move)
	lockedOut := s.locksOut && int(move.Y)+int(n.risen) >= fall.VisibleRows
	var reward int32
	if move.Kind == game.T && (rows == 0 || move.Spin == fall.NoSpin) {
		reward, n.spentT = s.Weights.WastedT, true
	}
	if rows != 0 {
		reward += s.clear(n, rows, move)
	} else {
		if roofs {
			reward += s.Weights.Roof
			n.gaps++
		}
		if n.clears > 0 {
			reward += s.Weights.ComboEnd
		}
		// Where its holes will be is unknown, so garbage only lifts the stack.
		rises := min(n.incoming-unripe, uint8(s.rules.Garbage.RowsAtOnce()))
		n.clears = 0
		n.incoming -= rises
		n.risen += rises
	}
	reward += s.exposure(n)
	n.reward += s.Weights.delayed(reward, layer)
	if lockedOut {
		n.reward += toppedOut
	}
}

// delayed returns what is left of a reward that comes after so many pieces.
func (w *Weights) delayed(reward int32, pieces int) int32 {
	return reward - reward*w.Haste*int32(pieces)/1000
}

// clear updates a node for the rows that a move cleared, and returns their reward.
func (s *Searcher) clear(n *node, rows uint32, move moves.Placement) int32 {
	if s.rules.Garbage.FourWide {
		n.board = n.board.With(s.walls)
	}
	chains := fall.Chains{Clears: int(n.clears), HardClears: int(n.hardClears)}
	c := fall.Clear{Rows: game.Lines(rows), Dug: int(count(rows & (1<<n.digRows - 1))), Spin: move.Spin, Perfect: n.board.Top() == 0}
	if s.net != nil && n.risen > 0 {
		// The weights were tuned without this, and the rivals' play rests on them.
		c.Perfect = false
	}
	s.rules.Score(&chains, &c)
	n.clears, n.hardClears = uint8(chains.Clears), uint8(min(chains.HardClears, s.longestChain))
	sent := c.Attack - int(n.incoming)
	n.sent = uint8(min(int(n.sent)+max(sent, 0), game.Height))
	n.incoming = uint8(min(incomingAfter(&s.rules, int(n.incoming), c.Attack), game.Height))
	s.race(n, &c)
	if c.Spin != fall.NoSpin {
		n.gaps -= min(n.gaps, uint8(c.Rows.Count()))
	}
	return s.Weights.clear(&c, move.Kind) + s.Weights.Spike*int32(max(sent-usualAttack, 0)) + s.press(n, sent)
}

// race counts a clear towards the goal.
func (s *Searcher) race(n *node, c *fall.Clear) {
	lines, dug, attack := uint16(c.Rows.Count()), uint8(c.Dug), uint16(c.Attack)
	// Only a race for lines is in a hurry to clear them, and only its weights count cells past the finish.
	cleared := s.Weights.Excess != 0 && n.linesLeft > 0 && lines >= n.linesLeft
	if cleared || n.digLeft > 0 && dug >= n.digLeft || n.attackLeft > 0 && attack >= n.attackLeft {
		n.reward += finished
	}
	n.linesLeft -= min(n.linesLeft, lines)
	n.attackLeft -= min(n.attackLeft, attack)
	n.digLeft -= min(n.digLeft, dug)
	n.digRows -= dug
	if s.refills {
		n.risen += dug
	}
}

// clear returns the reward for a clear by a kind of piece.
func (w *Weights) clear(c *fall.Clear, kind game.Kind) int32 {
	lines := c.Rows.Count()
	reward := w.Attack*int32(c.Attack) + w.Points*int32(c.Points)/100 + w.Combo*int32(min(c.Combo, 1)) + w.Dug*int32(c.Dug)
	switch {
	case c.Spin == fall.NoSpin:
		reward += w.Plain[min(lines, len(w.Plain))-1]
	case c.Spin == fall.FullSpin:
		reward += w.Spin[min(lines, len(w.Spin))-1]
	case kind == game.T:
		reward += w.Mini
	default:
		reward += w.OtherMini
	}
	if c.Perfect {
		reward += w.Perfect
	}
	return reward
}
