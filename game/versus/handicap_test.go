package versus

import (
	"fmt"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

func TestAHandicapCutsOneSidesAttackAndCarriesPartsOfARowOver(t *testing.T) {
	t.Parallel()
	h := Handicap{}.Stepped(-1).Stepped(-9)
	var arrived [Sides][]int
	for side := range Sides {
		sent := 0
		for _, rows := range []int{1, 1, 4, 2, 7} {
			arrived[side] = append(arrived[side], h.arriving(side, rows, sent))
			sent += rows
		}
	}
	if h != (Handicap{75, 0}) || h.Stepped(4) != (Handicap{0, 25}) || fmt.Sprint(arrived) != "[[0 0 1 1 1] [1 1 4 2 7]]" {
		t.Errorf("%v gives %v", h, arrived)
	}
}

func TestAMatchDeliversWhatItsHandicapLeaves(t *testing.T) {
	t.Parallel()
	for _, remote := range []bool{false, true} {
		m := New(Setup{Rules: fall.Modern(), Wins: 1, Handicap: Handicap{50, 0}, Remote: remote})
		// The I falls down a well for a four.
		board, _ := game.ParseGrid("X......... XXXXX.XXXX XXXXX.XXXX XXXXX.XXXX XXXXX.XXXX")
		m.games[First] = fall.New(fall.Setup{Rules: fall.Modern(), Board: board, Queue: fall.Queue{game.I}})
		m.Apply(First, fall.Press(fall.TurnCW), nil)
		m.Apply(First, fall.Press(fall.HardDrop), nil)
		m.Advance(LongestFlight+10, nil)
		if sent, got := m.Game(First).Stats().Sent, m.Game(Second).Incoming(); sent != 4 || got != 2 {
			t.Errorf("%d of %d rows arrived", got, sent)
		}
	}
}
