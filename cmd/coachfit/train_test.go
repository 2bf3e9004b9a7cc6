package main

import (
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
)

func TestAFewGamesTeachThatHolesCostTime(t *testing.T) {
	t.Parallel()
	a := worth.Appraiser{Learnt: learn(worth.Lines, gamesOf(worth.Lines, 1))}
	worthOf := func(rows string) worth.Worth {
		grid, _ := game.ParseGrid(rows)
		v := startOf(worth.Lines)
		v.Board, v.Queue = moves.BoardOf(&grid), []game.Kind{game.O}
		return a.AsItStands(&v)
	}
	if clean, holed := worthOf("XXXXXXXX.. XXXXXXXXX."), worthOf("XXXXXXXX.. X.XXX.XXX. XX.XXXXXX."); holed > clean-worth.Whole/4 {
		t.Errorf("got %d, and %d with holes", clean, holed)
	}
}

func TestEachScalesGamesStartOnThatScale(t *testing.T) {
	t.Parallel()
	for _, scale := range worth.Scales() {
		if start := startOf(scale); start.Scale() != scale {
			t.Errorf("%s starts as %s", scale, start.Scale())
		}
	}
}

func TestAFolderWithNoMatchesIsRefused(t *testing.T) {
	t.Parallel()
	if _, err := (folder{t.TempDir()}).reviews(); err == nil || !strings.Contains(err.Error(), "no matches") {
		t.Errorf("got %v", err)
	}
}
