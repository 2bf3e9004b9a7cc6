package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/internal/learn/insight"
	"blockfall/internal/testkit/importtest"
)

func TestInsightsTakesOnePlayersMatchesOnceFromFilesAndFolders(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for name, data := range map[string][]byte{"copy.ttrm": importtest.ReadFile(t, foreignMatch), "notes.txt": []byte("Buy milk.")} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"ada", "ben"} {
		var want insightsJSON
		for _, g := range printed[importJSON](t, 0, "import", foreignMatch).Games {
			if g.Name == name {
				want.Rounds++
				want.Pieces += g.Pieces
			}
		}
		got := printed[insightsJSON](t, 0, "insights", folder, foreignMatch, "--player", strings.ToUpper(name))
		if got.Rounds != want.Rounds || got.Pieces != want.Pieces || got.Won != 1 || got.Rank == "" || got.Habits == nil {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
	if rows := headless(t, "insights", folder, "--player", "ada", "--csv").out; strings.Count(rows, ",ben,") != 2 {
		t.Errorf("got %s", rows)
	}
	if err := run([]string{"insights", folder, "--player", "cy"}, io.Discard); err == nil || !strings.Contains(err.Error(), "ada, ben") {
		t.Errorf("a stranger gets %v", err)
	}
}

func TestEachPersonsTotalsAreThoseInTheirFiles(t *testing.T) {
	t.Parallel()
	type stated struct {
		files                   []string
		rounds, pieces          int
		seconds, attackInMinute float64
	}
	people := map[string]stated{}
	for _, path := range importtest.Samples(t, "*.ttrm") {
		for _, a := range importtest.Answers(t, path) {
			s, seconds := people[a.Player], float64(a.Pieces)/a.PPS
			if len(s.files) == 0 || s.files[len(s.files)-1] != path {
				s.files = append(s.files, path)
			}
			people[a.Player] = stated{s.files, s.rounds + 1, s.pieces + a.Pieces, s.seconds + seconds, s.attackInMinute + a.APM*seconds}
		}
	}
	for name, want := range people {
		found := gamesOf(name, io.Discard)
		for _, path := range want.files {
			if err := found.addPath(path); err != nil {
				t.Fatal(err)
			}
		}
		got := insight.Of(found.games)
		pps, apm := float64(want.pieces)/want.seconds, want.attackInMinute/want.seconds
		// The answers are rounded.
		if got.Rounds != want.rounds || got.Pieces != want.pieces || math.Abs(got.PPS()/pps-1) > 0.01 || math.Abs(got.APM()-apm) > 0.01*apm+0.05 {
			t.Errorf("%s: %d rounds, %d pieces, %.3f and %.2f; want %d, %d, %.3f and %.2f", name, got.Rounds, got.Pieces, got.PPS(), got.APM(), want.rounds, want.pieces, pps, apm)
		}
	}
}
