package main

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
)

func TestASampleOfTheProblemsIsProved(t *testing.T) {
	t.Parallel()
	j := newJudge()
	for some := range slices.Chunk(problem.All(), 130) {
		if err := j.prove(some[0]); err != nil {
			t.Error(err, `: run "go run ./cmd/problems mine"`)
		}
	}
	overrated := *problem.All()[0]
	overrated.Rating += 50
	if err := j.prove(&overrated); err == nil || !strings.Contains(err.Error(), "now rate it") {
		t.Errorf("got %v for a wrong rating", err)
	}
}

func TestAChallengeThatMakesAPoorProblemIsRefusedForItsFault(t *testing.T) {
	t.Parallel()
	const slot = "L...JJJSSI LL.JZZZSSI"
	spin := challenge.Goal{Spin: 2, Tidy: true}
	for _, c := range []struct {
		board, queue string
		goal         challenge.Goal
		theme        problem.Theme
		want         error
	}{
		{slot, "OT", spin, problem.TSpin, nil},
		{slot, "OT", spin, problem.Donation, errOtherTheme},
		{slot, "OS", spin, problem.TSpin, errNoWin},
		{"OO........ " + slot, "OT", spin, problem.TSpin, errManyWins},
		{"LLLJJJ....", "IO", challenge.Goal{Perfect: true}, problem.PerfectClear, errShorter},
		{slot, "LJ", challenge.Goal{Clean: true}, problem.Stacking, errManyWins},
	} {
		grid, _ := game.ParseGrid(c.board)
		queue, _ := game.ParsePieces(c.queue)
		if _, err := newJudge().examine(problem.Of(&grid, moves.Hand{Queue: queue}, 0, c.goal), c.theme); !errors.Is(err, c.want) {
			t.Errorf("%s with %s: got %v, want %v", c.board, c.queue, err, c.want)
		}
	}
}

func TestARoundGivesTheSameProblemsEachTime(t *testing.T) {
	t.Parallel()
	wanted := []quota{{kind{problem.Combo, 3, usual}, 1}, {kind{problem.Stacking, 3, usual}, 1}}
	first, second := newJudge().mineRound(3, wanted), newJudge().mineRound(3, wanted)
	if len(first) == 0 || !slices.EqualFunc(first, second, func(a, b find) bool { return *a.Problem == *b.Problem }) {
		t.Errorf("got %v, and then %v", first, second)
	}
}
