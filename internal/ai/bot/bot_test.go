package bot

import (
	"context"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
)

func TestSlotsAreFoundOnBothSidesAndCanBeSpunInto(t *testing.T) {
	t.Parallel()
	for rows, lines := range map[string]int{
		"XX........ X...XXXXXX XX.XXXXXXX":                       2,
		"...XX..... X...XXXXX. XX.XXXXXXX":                       1,
		"XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX": 3,
		".........X .......... XXXXXXXXX. XXXXXXXX.. XXXXXXXXX.": 3,
	} {
		grid, _ := game.ParseGrid(rows)
		b := moves.BoardOf(&grid)
		generator := moves.NewGenerator(fall.Modern())
		var h skyline
		h.measure(&b)
		slot, found := findSlot(&b, &h)
		slot.Spin = fall.FullSpin
		if !found || !slices.Contains(generator.Append(nil, &b, generator.Spawn(game.T)), slot) || int(count(b.Lock(slot))) != lines {
			t.Errorf("%s: got %+v", rows, slot)
		}
	}
}

type faultyBrain struct{}

func (faultyBrain) Suggest(context.Context, *Turn) ([]moves.Placement, error) { panic("a bug") }

func TestABrainsPanicIsRaisedWhereThePilotFlies(t *testing.T) {
	t.Parallel()
	g := fall.New(fall.Setup{Rules: fall.Modern()})
	if caught := task.Catch(func() { NewPilot(faultyBrain{}, 500).Place(&g, &g, nil) }); caught == nil {
		t.Error("the panic is lost")
	}
}

func TestForScoreItTakesOnlyAPerfectClearThatPays(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		board, queue string
		pays         bool
	}{{"JJJJJJ....", "I", true}, {"", "OOOOO", false}, {"JJJJJJJJJ. JJJJJJJJJ. JJJJJJJJJ. JJJJJJJJJ.", "I", true}} {
		grid, _ := game.ParseGrid(tt.board)
		queue, _ := game.ParsePieces(tt.queue)
		p := Position{Rules: fall.Modern(), Board: moves.BoardOf(&grid), Hand: moves.Hand{Queue: queue}}
		var s Searcher
		forAttack, forScore := s.PerfectClearFor(&p, fall.ForAttack), s.PerfectClearFor(&p, fall.ForScore)
		if forAttack == nil || (forScore != nil) != tt.pays {
			t.Errorf("%s: got %v for attack, and %v for score", tt.queue, forAttack, forScore)
		}
	}
}
