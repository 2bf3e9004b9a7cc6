package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/internal/ai/rival"
	"blockfall/internal/data/store"
)

func TestTheBotsGameRepeatsAndVerifies(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "game.bfr")
	args := []string{"bot", "play", "--mode", "sprint", "--variant", "20", "--seed", "4", "--strength", "6", "--json"}
	first, second := headless(t, append(args, "--out", file)...), headless(t, args...)
	if first.status != 0 || first != second || headless(t, "verify", file, "--json") != first || verified(t, file).Lines < 20 {
		t.Errorf("got %+v, then %+v", first, second)
	}
	if got := headless(t, "bot", "play", "--mode", "zen", "--strength", "1", "--json"); !strings.Contains(got.out, `"pieces":1000,`) {
		t.Errorf("an endless mode: got %+v", got)
	}
	got := headless(t, "bot", "play", "--out", filepath.Join(file, "under"))
	if got.status != exitFailure || !strings.Contains(got.complaint, "cannot write") {
		t.Errorf("got %+v", got)
	}
}

func TestTwoRanksPlayAMatchThatRepeatsAndVerifies(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "match.bfr")
	args := []string{"bot", "match", "--rank", "ss", "--against-rank", "C-", "--wins", "3", "--seed", "1", "--json"}
	first := headless(t, append(args, "--out", file)...)
	if first.status != 0 || first != headless(t, args...) || first != headless(t, "verify", file, "--json") {
		t.Fatalf("got %+v", first)
	}
	if !strings.Contains(first.out, `"wins":[3,0]`) || first != headless(t, append(args, "--rules", "league")...) {
		t.Errorf("got %+v", first)
	}
	ss, _ := rival.OfRank("SS")
	if saved, err := store.ReadReplay(file); err != nil || saved.Rival != int(ss.Number) {
		t.Errorf("the replay does not say who played first: %+v, %v", saved, err)
	}
	if other := headless(t, append(args, "--rules", "guideline")...); other.status != 0 || other == first {
		t.Errorf("under Guideline: got %+v", other)
	}
	for _, wrong := range [][]string{{"--rank", "X+", "--against-rank", "A"}, {"--rank", "A"}} {
		if got := headless(t, append([]string{"bot", "match"}, wrong...)...); got.status != exitUsage || !strings.Contains(got.complaint, "rank") {
			t.Errorf("%v: got %+v", wrong, got)
		}
	}
}

func TestPerftAndTheProtocolOnTheCommandLine(t *testing.T) {
	t.Parallel()
	if got := headless(t, "bot", "perft", "iolj", "--json"); !strings.HasPrefix(got.out, `{"nodes":188374,"nodes_per_second":`) {
		t.Errorf("got %+v", got)
	}
	cmd := exec.Command(binary(), "bot", "tbp")
	cmd.Stdin = strings.NewReader("{\"type\":\"rules\"}\nnonsense\n{\"type\":\"start\",\"queue\":[\"I\"]}\n{\"type\":\"suggest\"}\n")
	got := outcomeOf(t, cmd)
	if got.status != 0 || !strings.Contains(got.out, `"moves":[{"location":{"type":"I"`) || !strings.Contains(got.complaint, "line 2") {
		t.Errorf("got %+v", got)
	}
}

func TestReviewPrintsAGradeForEachPiece(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "game.bfr")
	headless(t, "bot", "play", "--mode", "dig", "--seed", "1", "--strength", "1", "--pieces", "20", "--out", file)
	var got struct {
		Accuracy int
		Moves    []struct {
			Piece, Grade string
			Loss         *int
			Ms           int
		}
	}
	out := headless(t, "review", "--json", file)
	err := json.Unmarshal([]byte(out.out), &got)
	if err != nil || len(got.Moves) != 20 || got.Moves[0].Loss == nil || got.Moves[0].Grade == "" {
		t.Fatalf("got %+v", out)
	}
	took := 0
	for _, m := range got.Moves {
		took += m.Ms
	}
	if whole := headless(t, "verify", file, "--json").out; !strings.Contains(whole, fmt.Sprintf(`"time_ms":%d,`, took)) {
		t.Errorf("the moves took %d ms of %s", took, whole)
	}
	text := headless(t, "review", file).out
	if !strings.HasPrefix(text, fmt.Sprintf("Accuracy %d\n", got.Accuracy)) || !strings.Contains(text, "your move") {
		t.Errorf("got %s", text)
	}
	out = headless(t, "review", "../../internal/record/replay/testdata/v1/puzzle.bfr")
	if out.status != exitFailure || !strings.Contains(out.complaint, "it is a puzzle") {
		t.Errorf("got %+v", out)
	}
}
