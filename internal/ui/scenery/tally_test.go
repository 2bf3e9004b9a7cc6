package scenery

import (
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/internal/base/must"
)

func TestAFallingGameIsTallied(t *testing.T) {
	t.Parallel()
	g := fall.New(fall.Setup{Rules: fall.Modern(), Board: must.Get(game.ParseGrid(strings.Repeat("XXXX..XXXX\n", 4))), Queue: fall.Queue{game.O, game.O}})
	for range 2 {
		g.Apply(fall.Press(fall.HardDrop), nil)
		g.Apply(fall.Release(fall.HardDrop), nil)
		g.Advance(1000, nil)
	}
	want := Tally{Pieces: 2, Lines: 4, Dug: 4, Attack: 12, Perfect: 1, Level: 1, Combo: 2}
	if got := TallyOf(&g); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEveryMoveOfThePuzzleFollowsFromTheLast(t *testing.T) {
	t.Parallel()
	g := place.New(place.Rules{}, 1)
	for g.Stats().Lines < linesALevel {
		before := TallyOfPuzzle(&g)
		move, _ := g.Hint()
		outcome, played := g.Play(move)
		after := TallyOfPuzzle(&g)
		if !played || !after.follows(before) || after.isFeat(before) != (outcome.Lines() > 1) || (after.Combo > 0) != (outcome.Lines() > 0) {
			t.Fatalf("%d lines lead from %+v to %+v", outcome.Lines(), before, after)
		}
	}
	if level := TallyOfPuzzle(&g).Level; level != 2 {
		t.Errorf("ten lines give level %d", level)
	}
}
