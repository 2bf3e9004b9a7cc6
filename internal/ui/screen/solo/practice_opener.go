package solo

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
)

// makeOpener offers the open fumen as an opener while the board is one of its pages, and else what the player has built.
func (p *Practice) makeOpener() {
	if here := p.here(); here.untouched {
		p.env.Go(screen.AddOpener{Pages: here.fumen.Pages, Leaving: p.stepAside})
		return
	}
	played, board := p.session.Replay(), p.loop.Game().Board()
	p.tool.Start(func(context.Context) func() {
		pages := pagesUpTo(&board, played)
		return func() { p.env.Go(screen.AddOpener{Pages: pages, MadeHere: true, Leaving: p.stepAside}) }
	})
}

// pagesUpTo returns the placements that led to a board, and the board. They go back to an empty one, or to where cells were erased.
func pagesUpTo(board *game.Grid, recorded *replay.Replay) []fumen.Page {
	pages := []fumen.Page{{Board: *board}}
	t, err := recorded.Open()
	if err != nil {
		return pages
	}
	for _, turn := range slices.Backward(slices.Collect(t.Turns())) {
		page := fumen.Page{Board: turn.Game.Board(), Piece: turn.Lock.Piece}
		after := moves.BoardOf(&page.Board)
		after.Lock(moves.Locked(turn.Lock))
		if !moves.BoardOf(&pages[0].Board).Has(after) || len(pages) == trainer.MostPages {
			break
		}
		pages = slices.Insert(pages, 0, page)
		if page.Board.Top() == 0 {
			break
		}
	}
	return pages
}
