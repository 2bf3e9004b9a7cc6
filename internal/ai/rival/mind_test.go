package rival

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival/human"
)

func TestPressureBringsMoreMisdropsAndWorseJudgement(t *testing.T) {
	t.Parallel()
	m := mind{Player: Of(11).Player}
	errorsUnder := func(incoming int) (misdrops, blur int) {
		p := bot.Position{Rules: fall.League(), Hand: moves.Hand{Queue: []game.Kind{game.T}}, Incoming: incoming, RivalLoad: 1}
		all, meant, dice := m.searcher.Placements(&p), moves.Placement{Kind: game.T, X: 4}, human.DiceFor(1, &p, 0)
		for range 20_000 {
			if m.fumble(&p, meant, all, &dice) != meant {
				misdrops++
			}
		}
		return misdrops, m.blurAt(&p)
	}
	calm, calmBlur := errorsUnder(0)
	pressed, pressedBlur := errorsUnder(14)
	if calm < 200 || pressed < calm*11/10 || pressedBlur <= calmBlur {
		t.Errorf("%d misdrops and a blur of %d, and under pressure %d and %d", calm, calmBlur, pressed, pressedBlur)
	}
}

func TestTheFirstPieceAfterAnOpenerTakesLonger(t *testing.T) {
	t.Parallel()
	timeFor := func(wasRote bool) (sum game.Millis) {
		// Not every piece has a pause to stretch.
		for seed := range uint64(20) {
			g, pilot := fall.New(fall.Setup{Rules: fall.League(), Seed: seed}), Of(15).Player.Pilot(fall.ForAttack, seed)
			brain, _ := pilot.Brain.(*mind)
			pilot.Place(&g, &g, nil)
			brain.wasRote = wasRote
			pilot.Place(&g, &g, nil)
			sum += g.Stats().Time
		}
		return sum
	}
	if usual, afresh := timeFor(false), timeFor(true); afresh <= usual {
		t.Errorf("%d ms as usual, and %d ms after an opener", usual, afresh)
	}
}
