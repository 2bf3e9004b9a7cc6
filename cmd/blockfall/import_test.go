package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const (
	foreignMatch = "../../internal/record/imports/tetrio/testdata/match.ttrm"
	foreignSolo  = "../../internal/record/imports/tetrio/testdata/solo.ttr"
)

// printed runs the program, and decodes what it prints.
func printed[T any](t *testing.T, status int, args ...string) (value T) {
	t.Helper()
	got := headless(t, append(args, "--json")...)
	if err := json.Unmarshal([]byte(got.out), &value); err != nil || got.status != status {
		t.Fatalf("%q: got %+v: %v", args, got, err)
	}
	return value
}

func fileWith(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestImportListsEachGameAndWritesOnlyWhatIsAskedFor(t *testing.T) {
	t.Parallel()
	data, out := t.TempDir(), filepath.Join(t.TempDir(), "games")
	printed[importJSON](t, 0, "import", foreignMatch, "--out", out, "--data-dir", data)
	got := printed[importJSON](t, 0, "import", foreignMatch, "--out", out, "--data-dir", data)
	var names []string
	for _, g := range got.Games {
		names = append(names, g.Name)
	}
	written, _ := os.ReadDir(out)
	stored, _ := os.ReadDir(data)
	if strings.Join(names, " ") != "ada ben ben ada" || len(got.Refused) != 0 || len(written) != 1 || len(stored) != 0 {
		t.Fatalf("got %+v, and the files %v and %v", got, written, stored)
	}
	ada := verified(t, got.File)
	if !ada.OK || ada.Pieces != got.Games[0].Pieces+got.Games[3].Pieces || ada.Score != got.Games[0].Score+got.Games[3].Score {
		t.Errorf("the replay gives %+v", ada)
	}
}

func TestImportRefusesAGameThatDiffersAndKeepsTheRest(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(foreignMatch)
	if err != nil {
		t.Fatal(err)
	}
	changed := fileWith(t, "a.ttrm", strings.Replace(string(text), `"score":1224`, `"score":1300`, 1))
	got := printed[importJSON](t, 0, "import", changed)
	if len(got.Games) != 3 || len(got.Refused) != 1 || got.Refused[0].Round != 1 || !strings.Contains(got.Refused[0].Reason, "1300") {
		t.Errorf("got %+v", got)
	}
	if left := headless(t, "review", changed, "--round", "1"); left.status != exitFailure || !strings.Contains(left.complaint, "round 1 is left out") {
		t.Errorf("its review: %+v", left)
	}
	got = printed[importJSON](t, exitFailure, "import", fileWith(t, "a.txt", "hello"))
	if len(got.Games) != 0 || len(got.Refused) != 1 {
		t.Errorf("of a text: %+v", got)
	}
}

func TestReviewTakesAnyGameThatImportLists(t *testing.T) {
	t.Parallel()
	for _, file := range []string{foreignMatch, foreignSolo} {
		for _, g := range printed[importJSON](t, 0, "import", file).Games {
			got := printed[reviewJSON](t, 0, "review", file, "--round", strconv.Itoa(g.Round), "--player", strconv.Itoa(g.Player))
			if len(got.Moves) != g.Pieces {
				t.Errorf("%s, round %d, player %d: %d moves of %d pieces", file, g.Round, g.Player, len(got.Moves), g.Pieces)
			}
		}
	}
	if got := headless(t, "review", foreignMatch, "--round", "3"); got.status != exitUsage || !strings.Contains(got.complaint, "its last is 2") {
		t.Errorf("got %+v", got)
	}
}

func TestTheBotPlaysByTheRulesThatAreNamed(t *testing.T) {
	t.Parallel()
	file := fileWith(t, "Short.toml", "[goal]\nkind = lines\namount = 4")
	for rules, name := range map[string]string{"league": "league", "MASTER": "Master", "combo": "Combo", file: "Short"} {
		out := filepath.Join(t.TempDir(), "a.bfr")
		got := printed[verdictJSON](t, 0, "bot", "play", "--rules", rules, "--pieces", "30", "--strength", "6", "--seed", "1", "--out", out)
		if got.Rules != name || got.Mode != "custom" || got.Finished != (rules == file) || got.Lines < 4 {
			t.Errorf("%s: got %+v", rules, got)
		}
		if review := printed[reviewJSON](t, 0, "review", out); len(review.Moves) != got.Pieces {
			t.Errorf("%s: %d moves of %d pieces", rules, len(review.Moves), got.Pieces)
		}
	}
}

func TestWrongRulesAreRefusedWithTheirKey(t *testing.T) {
	t.Parallel()
	file := fileWith(t, "a.toml", "[garbage]\ncap = 0")
	data := filepath.Dir(filepath.Dir(file))
	if err := os.Rename(filepath.Dir(file), filepath.Join(data, "custom")); err != nil {
		t.Fatal(err)
	}
	for _, rules := range []string{"a", filepath.Join(data, "custom", "a.toml")} {
		got := headless(t, "ranks", "--rules", rules, "--data-dir", data)
		if got.status != exitFailure || !strings.Contains(got.complaint, "garbage.cap cannot be “0”. Allowed: 1 to 20") {
			t.Errorf("%s: got %+v", rules, got)
		}
	}
}
