package bot

import "blockfall/game/fall"

// A load is the height of a stack and the garbage that waits for it, in rows.
const (
	// restingLoad is what an opponent digs down to, at about a row a piece.
	restingLoad = 7
	// dangerousLoad is what an opponent may not get out of.
	dangerousLoad = 17
	// fatalLoad is more than an opponent survives, so a further row adds nothing.
	fatalLoad = 32
	// safeHeight is a stack that has room for most attacks.
	safeHeight = 8
)

// loadOf returns an opponent's load. It is at least 1, since 0 stands for no opponent.
func loadOf(g *fall.Game) int {
	grid := g.Board()
	return max(grid.Top()+g.Incoming(), 1)
}

// exposure lets the opponent place a piece. It returns the worth of standing as high as a node does meanwhile,
// since an attack may come at any piece, and not only at the end of a line.
func (s *Searcher) exposure(n *node) int32 {
	if n.rivalLoad == 0 {
		return 0
	}
	if n.rivalLoad > restingLoad {
		n.rivalLoad--
	}
	return s.Weights.Exposed * max(int32(n.board.Top())+int32(n.risen)-safeHeight, 0)
}

// press sends rows to the opponent, if there is one, and returns the reward for those that put them in danger.
func (s *Searcher) press(n *node, sent int) int32 {
	if n.rivalLoad == 0 || sent <= 0 {
		return 0
	}
	before := max(int32(n.rivalLoad), dangerousLoad)
	n.rivalLoad = uint8(min(int(n.rivalLoad)+sent, fatalLoad))
	return s.Weights.Lethal * max(int32(n.rivalLoad)-before, 0)
}
