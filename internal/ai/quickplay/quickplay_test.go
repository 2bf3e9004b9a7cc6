package quickplay

import (
	"math/rand/v2"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

func TestGarbageIsCancelledByAClearAndRisesAfterAnyOtherPiece(t *testing.T) {
	t.Parallel()
	start := bot.Position{Rules: fall.League(), Hand: moves.Hand{Queue: []game.Kind{game.I, game.O}}, Incoming: 15}
	start.Board = moves.Board{31, 15, 15, 15, 15, 15, 15, 15, 15}
	dice := rand.New(rand.NewPCG(1, 1))
	g := From(start, dice, dice)
	if _, sent := g.Place(moves.Placement{Kind: game.I, Rotation: fall.Clockwise, X: 9}); sent != 0 || g.Incoming != 11 || g.DigRows != 0 {
		t.Errorf("after a four: sent %d, %+v", sent, g.Position)
	}
	g.Place(moves.Placement{Kind: game.O, X: 4})
	if g.Incoming != 3 || g.DigRows != 8 || g.Board.Top() != 10 || len(g.Queue) != 6 {
		t.Errorf("after an O: %+v", g.Position)
	}
}
