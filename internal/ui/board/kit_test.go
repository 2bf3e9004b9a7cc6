package board

import (
	"testing"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

func TestAFourWidesWallsAreNoPartOfItsStack(t *testing.T) {
	setup := mode.Zen.Default().Setup(7, fall.DefaultHandling(), fall.SRS)
	setup.Rules.Garbage.FourWide = true
	g := fall.New(setup)
	board := g.Board()
	if board.Top() != fall.VisibleRows || stackHeight(&g) != 2 {
		t.Errorf("the stack is %d high on\n%s", stackHeight(&g), &board)
	}
}

func TestARivalWhoPlaysTheFirstSideHasTheirNameAndRank(t *testing.T) {
	kit := &Kit{Words: words.English.Words()}
	a, _ := rival.OfRank("A")
	label := replay.Label{Spec: mode.Versus.Default(), Unranked: replay.ByBot, Rival: int(a.Number)}
	if got := kit.SideName(nil, label, versus.First, ""); got != "Ember · A" {
		t.Errorf("got %q", got)
	}
}
