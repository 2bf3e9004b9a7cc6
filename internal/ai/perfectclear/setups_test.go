package perfectclear

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/fumen"
)

// mendedCounts has our counts for the three rows whose published total is not the size of their own pattern.
var mendedCounts = map[string]string{
	"[^J]!,* 840/840": "4884/5040",
	"[^L]!,* 840/840": "4884/5040",
	// Each pattern is there twice, and the share is the same.
	"[^LJ]!,*p2:[^ILJ]!,*p2:[^LJ]!,*p2:[^ILJ]!,*p2 5964/6048": "11928/12096",
}

// checkSetUps counts, with half turns, the queues that finish each set-up in a table of
// Marfung37's PC-Database (MIT, © 2023 Marfung37). It leaves out patterns with that project's
// own modifiers, in braces.
func checkSetUps(t *testing.T, path string) {
	t.Helper()
	table, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if fields[0] == "clear" || strings.HasPrefix(line, "#") || strings.Contains(fields[4], "{") {
			continue
		}
		setUp, pieces, want := fields[3], fields[4], fields[5]
		solved, total := countSetUp(t, setUp, pieces)
		got := fmt.Sprintf("%d/%d", solved, total)
		want = cmp.Or(mendedCounts[pieces+" "+want], want)
		if got != want {
			t.Errorf("%s with %s: got %s, want %s", setUp, pieces, got, want)
		}
		checked++
	}
	if checked == 0 {
		t.Fatal("the table has no set-up")
	}
	t.Logf("%d set-ups", checked)
}

// countSetUp adds up a set-up's pages, which have a pattern each if colons part several.
func countSetUp(t *testing.T, setUp, pieces string) (solved, total int) {
	t.Helper()
	pages, err := fumen.Decode(setUp)
	if err != nil {
		t.Fatal(err)
	}
	rules := fall.Modern()
	rules.HalfTurn = true
	for i, text := range strings.Split(pieces, ":") {
		pattern, err := ParsePattern(text)
		if err != nil {
			t.Fatal(err)
		}
		grid := pages[i].Played().Board
		full := grid.FullRows()
		grid.Collapse(full)
		p := Problem{Board: moves.BoardOf(&grid), Rows: 4 - full.Count()}
		if grid.Top() == 0 {
			// The set-up is itself a clear of two rows.
			p.Rows = 0
		}
		some, all := count(NewWith(rules, moves.JstrisKicks{}), p, pattern)
		solved += some
		total += all
	}
	return solved, total
}

func TestHalfTurnsGiveThePublishedCounts(t *testing.T) {
	t.Parallel()
	checkSetUps(t, "testdata/pc-setups.tsv")
}

func TestEveryPublishedSetUp(t *testing.T) {
	t.Parallel()
	path := os.Getenv("BLOCKFALL_SETUPS")
	if path == "" {
		t.Skip("BLOCKFALL_SETUPS names no table of set-ups")
	}
	checkSetUps(t, path)
}
