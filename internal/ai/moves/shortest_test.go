package moves

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

func TestTheShortestKeysTurnAPieceOverAsFinesseAsks(t *testing.T) {
	t.Parallel()
	for halfTurn, presses := range map[bool]int{true: 2, false: 3} {
		setup := fall.Setup{Rules: fall.Modern(), Handling: fall.DefaultHandling(), Queue: fall.Queue{game.T}}
		setup.Rules.HalfTurn = halfTurn
		g := fall.New(setup)
		target, _ := g.Piece()
		target.Rotation, target.At.Y = 2, 0
		keys := Shortest(&g, Of(target))
		for _, key := range keys {
			g.Apply(fall.Press(key.Button), nil)
			g.Apply(fall.Release(key.Button), nil)
		}
		if s := g.Stats(); len(keys) != presses || s.Judged != 1 || s.Faults != 0 {
			t.Errorf("with the half turn %v: %v gives %+v", halfTurn, keys, s)
		}
	}
}
