package main

import (
	"strings"
	"testing"
)

func TestReviewSaysWhereTheTimeWentAndHowEachRoundEnded(t *testing.T) {
	t.Parallel()
	first := printed[reviewJSON](t, 0, "review", foreignMatch)
	second := printed[reviewJSON](t, 0, "review", foreignMatch, "--player", "2")
	if len(first.Rounds) != 2 || len(second.Rounds) != 2 {
		t.Fatalf("got %+v and %+v", first.Rounds, second.Rounds)
	}
	for i, round := range first.Rounds {
		if round.Round != i+1 || round.Lost == second.Rounds[i].Lost {
			t.Errorf("round %d is %+v for one player, and %+v for the other", i+1, round, second.Rounds[i])
		}
	}
	both := headless(t, "review", "--json", foreignMatch).out + headless(t, "review", "--lang", "en", foreignMatch).out
	for _, part := range []string{`"time":{"faults":`, `"faults_ms":`, `"pauses_ms":`, "Pieces with extra keys: ", "Hesitations: ", "Round 2 · "} {
		if !strings.Contains(both, part) {
			t.Errorf("no %s in %s", part, both)
		}
	}
}
