package place

import (
	"slices"
	"testing"

	"blockfall/game"
)

func TestUndoGoesAllTheWayBackAndCannotRedraw(t *testing.T) {
	t.Parallel()
	for _, rules := range []Rules{{}, {Fair: true}} {
		var states []Game
		h := playAtRandom(rules, 3, 500, func(g Game, _ Move) { states = append(states, g) })
		end, moves := h.Game(), h.Moves()
		for _, state := range slices.Backward(states) {
			h.Undo(1)
			if h.Game() != state {
				t.Fatalf("undo to move %d gave another game", state.stats.Moves)
			}
		}
		h.Undo(1)
		for _, m := range moves {
			h.Play(m)
		}
		if h.Game() != end || end.Phase() != game.Over {
			t.Error("the same moves gave another game")
		}
	}
}

func plainSurvives(g Game, n int) bool {
	if g.phase == game.Over || n == 0 {
		return g.phase != game.Over
	}
	return slices.ContainsFunc(movesOf(&g), func(m Move) bool {
		next := g
		next.Play(m)
		return plainSurvives(next, n-1)
	})
}

func TestARescueIsFoundExactlyWhenThereIsOne(t *testing.T) {
	t.Parallel()
	var byReach [rescueReach + 1]int
	for seed := range uint64(300) {
		h := playAtRandom(Rules{}, seed, 500, nil)
		want := 0
		for back := rescueReach; back > 0; back-- {
			if from, _ := h.After(max(len(h.moves)-back, 0)); plainSurvives(from, back) {
				want = back
			}
		}
		byReach[want]++
		rescue, found := h.Rescue()
		if len(rescue.Moves) != want || found != (want > 0) {
			t.Fatalf("seed %d: a rescue of %d moves, want %d", seed, len(rescue.Moves), want)
		}
		if !found {
			continue
		}
		played := h.Moves()
		h.Undo(want)
		if h.Game() != rescue.From || rescue.Moves[0] == played[len(played)-want] {
			t.Fatalf("seed %d: the rescue starts elsewhere, or with the move played", seed)
		}
		for _, m := range rescue.Moves {
			h.Play(m)
		}
		if _, again := h.Rescue(); again || h.now.Phase() != game.Playing || len(h.moves) != len(played) {
			t.Fatalf("seed %d: the rescue does not go on", seed)
		}
	}
	if slices.Contains(byReach[:], 0) {
		t.Errorf("games by reach: %v; some case is not tested", byReach)
	}
}
