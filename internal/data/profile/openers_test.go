package profile

import (
	"fmt"
	"testing"

	"blockfall/internal/learn/trainer"
)

func TestTheSampleOfOwnOpenersOpensWhole(t *testing.T) {
	t.Parallel()
	r := PeekOpeners("testdata/v1").Repertoire()
	if len(r) != 2 {
		t.Fatalf("the repertoire has %d", len(r))
	}
	stages := r[1].Shapes[0].Stages
	got := fmt.Sprintln(r[0].ID, r[1].Name, len(stages), stages[1].Lines, stages[2].Lines, trainer.CoverOf(t.Context(), r[1]).Count())
	if got != "tki Cannon 3 2 3 4704\n" {
		t.Errorf("got %s", got)
	}
}
