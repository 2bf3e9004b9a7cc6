package replay

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
)

// Otherwise the store would take its own save for another copy's.
func TestAGameIsTheSameAsItsFile(t *testing.T) {
	t.Parallel()
	games := []*Replay{recordMatch(1, 40, nil).Replay(labelFor(mode.Versus.Default()))}
	for _, spec := range mode.All() {
		switch spec.Kind {
		case mode.SoloKind:
			games = append(games, recordFalling(spec, 1, 20, 50, nil).Replay(labelFor(spec)))
		case mode.PuzzleKind:
			games = append(games, RecordPuzzle(spec.Puzzle, 1).Replay(labelFor(spec)))
		case mode.MatchKind:
		}
	}
	for _, r := range games {
		if !throughAFile(t, r).Same(r) {
			t.Errorf("%s differs from its file", r.Spec.Key())
		}
	}
}

func TestAnEditThatTakesNoTimeMakesAnotherGame(t *testing.T) {
	t.Parallel()
	spec := mode.Practice.Default()
	rec := recordFalling(spec, 1, 3, 0, nil)
	before := rec.Replay(labelFor(spec))
	rec.Apply(fall.Deal(game.T, nil), nil)
	after := rec.Replay(labelFor(spec))
	if after.Same(before) || before.Same(after) {
		t.Error("the edit is overlooked")
	}
	if !after.Contains(before) || before.Contains(after) {
		t.Error("only the later game should contain the other")
	}
}
