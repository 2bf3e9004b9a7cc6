package board

import (
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/record/mode"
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
