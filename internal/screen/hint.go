package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mode"
)

// hint is the bot's placement for the falling piece, found in the background.
type hint struct {
	of        hinted
	search    later[moves.Placement]
	placement moves.Placement
}

// hinted tells one position from the next. Moving and holding do not change it.
type hinted struct {
	board  game.Grid
	pieces int
}

func hintedOf(g *fall.Game) hinted { return hinted{g.Board(), g.Stats().Pieces} }

func (h *hint) ask(g *fall.Game, aim mode.Aim) {
	if _, falling := g.Piece(); !falling || h.search.running() {
		return
	}
	position := bot.See(g)
	h.of, h.placement = hintedOf(g), moves.Placement{}
	h.search.start(func() moves.Placement {
		searcher := bot.Searcher{Weights: bot.WeightsFor(aim)}
		return append(searcher.Rank(&position, bot.Strongest.Skill().Effort), bot.Option{})[0].Placement
	})
}

// update takes the answer when it comes, and drops it once the position is gone.
func (h *hint) update(g *fall.Game) {
	if h.search.poll() {
		h.placement = h.search.value
	}
	if h.placement.Kind == game.Empty {
		return
	}
	if piece, _ := g.Piece(); h.of != hintedOf(g) || piece.Kind != h.placement.Kind && !h.needsHold(g) {
		h.placement = moves.Placement{}
	}
}

func (h *hint) needsHold(g *fall.Game) bool {
	piece, _ := g.Piece()
	held, usable := g.Held()
	if held == game.Empty {
		held = g.Next(0)
	}
	return usable && held == h.placement.Kind && held != piece.Kind
}
