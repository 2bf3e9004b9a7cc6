package play

import (
	"cmp"
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
)

// Hint is the coach's placement for the falling piece, found in the background.
type Hint struct {
	asked  position
	search task.Task[moves.Placement]
}

// position tells one turn from the next. Moving and holding do not change it.
type position struct {
	board  game.Grid
	pieces int
}

func positionOf(g *fall.Game) position { return position{g.Board(), g.Stats().Pieces} }

// Ask starts the search. The rival is the other side's game in a match, and else nil.
func (h *Hint) Ask(g, rival *fall.Game, aim fall.Aim) {
	if _, falling := g.Piece(); !falling || h.Searching() {
		return
	}
	h.asked = positionOf(g)
	scene := coach.SceneNow(g, aim)
	if rival != nil {
		scene = scene.Against(rival)
	}
	h.search.Start(func(context.Context) moves.Placement {
		best, _ := new(coach.Judge).Advise(&scene)
		return best
	})
}

// Searching reports whether the answer is still to come.
func (h *Hint) Searching() bool { return h.search.Running() }

// Update returns the advice to show. It drops the answer once the position is gone.
func (h *Hint) Update(g *fall.Game) board.Advice {
	h.search.Poll()
	best := h.search.Value
	if best.Kind == game.Empty {
		return board.Advice{}
	}
	piece, _ := g.Piece()
	held, usable := g.Held()
	holdFirst := piece.Kind != best.Kind
	inReach := !holdFirst || usable && cmp.Or(held, g.Next(0)) == best.Kind
	if h.asked != positionOf(g) || !inReach {
		h.search.Cancel()
		return board.Advice{}
	}
	return board.Advice{Piece: best.Piece(), HoldFirst: holdFirst}
}
