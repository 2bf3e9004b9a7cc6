package tbp

import (
	"encoding/json"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
)

func TestABagIsReadBackAndAnyOtherRandomizerIsPassedOver(t *testing.T) {
	for _, want := range []value.Bag{value.NewBag, value.BagOf(game.T), value.BagOf(game.I, game.S, game.L)} {
		if got, told := bagIn(stateOf(sevenBag, want)); got != want || !told {
			t.Errorf("got %07b, want %07b", got, want)
		}
	}
	for _, other := range []string{``, `null`, `"seven_bag"`, `{"type":"uniform"}`, `{"type":"seven_bag","bag_state":{"I":1}}`, `{"type":"seven_bag","bag_state":["Q"]}`} {
		if _, told := bagIn(json.RawMessage(other)); told {
			t.Errorf("%s tells of a bag", other)
		}
	}
}

func TestAStartTellsWhetherPiecesComeInBags(t *testing.T) {
	t.Parallel()
	for bags, want := range map[bool]string{
		true: `{"type":"seven_bag","bag_state":["I","O","T","S","Z","J","L"]}`, false: `{"type":"uniform"}`,
	} {
		rules := fall.Modern()
		rules.Bag = bags
		turn := turnOf(gameOn(rules, ""))
		message := startOf(&turn.Game, &turn.Position)
		if string(message.Randomizer) != want {
			t.Errorf("got %s, want %s", message.Randomizer, want)
		}
		s := server{rules: fall.Modern()}
		if err := s.start(message); err != nil || s.position.Rules.Bag != bags {
			t.Errorf("our bot is told %s, and Bag is %v: %v", want, s.position.Rules.Bag, err)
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
