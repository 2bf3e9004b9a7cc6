package perfectclear

import (
	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// Problem is a board, and the pieces that there are to clear it with.
type Problem struct {
	Board     moves.Board
	Rows      int         // to clear, exactly
	Queue     []game.Kind // the falling piece first
	Held      game.Kind
	HoldSpent bool
}

// PiecesNeeded returns how many pieces the clear takes, or 0 if no number of them could do it.
func (p *Problem) PiecesNeeded() int {
	if p.Rows > MostRows || p.Board.Top() > p.Rows {
		return 0
	}
	empty := gapOf(&p.Board, p.Rows).size()
	if empty%4 != 0 {
		return 0
	}
	return empty / 4
}
