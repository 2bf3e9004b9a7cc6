package bot

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
)

// place makes a move in a node, and scores it.
func (s *Searcher) place(n *node, move moves.Placement, layer int) {
	s.Nodes++
	roofs := s.Weights.Roof != 0 && n.board.Roofs(move)
	rows := n.board.Lock(move)
	lockedOut := s.rules.SpawnAbove && !s.rules.Sandbox && int(move.Y)+int(n.risen) >= fall.VisibleRows
	var reward int32
	if move.Kind == game.T && (rows == 0 || move.Spin == fall.NoSpin) {
		reward = s.Weights.WastedT
	}
	if rows != 0 {
		reward += s.clear(n, rows, move.Spin)
	} else {
		if roofs {
			reward += s.Weights.Roof
		}
		// Where its holes will be is unknown, so garbage only lifts the stack.
		rises := min(n.incoming, 8)
		n.clears = 0
		n.incoming -= rises
		n.risen += rises
	}
	n.reward += reward - reward*s.Weights.Haste*int32(layer)/1000
	if lockedOut {
		n.reward += toppedOut
	}
	n.score = n.reward + s.evaluate(n, layer+1 < len(s.queue) && s.queue[layer+1] == game.T)
}

// clear updates a node for the rows that a move cleared, and returns their reward.
func (s *Searcher) clear(n *node, rows uint32, spin fall.Spin) (reward int32) {
	w := &s.Weights
	lines := bits.OnesCount32(rows)
	chains := fall.Chains{Clears: int(n.clears), HardClears: int(n.hardClears)}
	c := fall.Clear{Rows: game.Lines(rows), Spin: spin, Perfect: n.board.Top() == 0}
	chains.Score(&c)
	n.clears, n.hardClears = uint8(chains.Clears), uint8(chains.HardClears)
	n.incoming -= uint8(min(int(n.incoming), c.Attack))

	reward = w.Attack*int32(c.Attack) + w.Points*int32(c.Points)/100 + w.Combo*int32(min(c.Combo, 1))
	switch spin {
	case fall.NoSpin:
		reward += w.Plain[min(lines, len(w.Plain))-1]
	case fall.MiniSpin:
		reward += w.Mini
	case fall.FullSpin:
		reward += w.Spin[min(lines, len(w.Spin))-1]
	}
	if c.Perfect {
		reward += w.Perfect
	}
	dug := uint8(count(rows & (1<<n.digRows - 1)))
	// Only a race is in a hurry to end, and only its weights count cells past the finish.
	if dug > 0 && dug == n.digLeft || w.Excess != 0 && n.linesLeft > 0 && lines >= int(n.linesLeft) {
		n.reward += finished
	}
	n.linesLeft -= min(n.linesLeft, uint16(lines))
	n.digLeft -= dug
	n.digRows -= dug
	if n.digLeft > n.digRows {
		n.risen += dug
	}
	return reward + w.Dug*int32(dug)
}
