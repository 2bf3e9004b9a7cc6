package tbp

import (
	"encoding/json"
	"testing"

	"blockfall/game"
	"blockfall/internal/bot/value"
)

func TestABagIsReadBackAndAnyOtherRandomizerIsPassedOver(t *testing.T) {
	for _, want := range []value.Bag{value.NewBag, value.BagOf(game.T), value.BagOf(game.I, game.S, game.L)} {
		if got, told := bagIn(randomizerOf(want)); got != want || !told {
			t.Errorf("got %07b, want %07b", got, want)
		}
	}
	for _, other := range []string{``, `null`, `"seven_bag"`, `{"type":"uniform"}`, `{"type":"seven_bag","bag_state":{"I":1}}`, `{"type":"seven_bag","bag_state":["Q"]}`} {
		if _, told := bagIn(json.RawMessage(other)); told {
			t.Errorf("%s tells of a bag", other)
		}
	}
}

func TestCountingFindsWhereBagsBegin(t *testing.T) {
	for seed := range uint64(50) {
		r := game.NewRand(seed, 0)
		truth, counted := value.BagOf(game.T, game.O, game.J), value.NewBag
		for dealt := 0; dealt < 30*game.PieceKinds; {
			kind := game.I + game.Kind(r.Below(game.PieceKinds))
			if left, possible := truth.After(kind); possible {
				truth, counted = left, count(counted, kind)
				dealt++
			}
		}
		if counted != truth {
			t.Errorf("seed %d: got %07b, want %07b", seed, counted, truth)
		}
	}
}
