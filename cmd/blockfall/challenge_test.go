package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const sampleChallenge = "../../internal/record/challenge/testdata/v1.toml"

func TestAListedChallengeOrAFileIsSolvedAndItsReplayVerified(t *testing.T) {
	t.Parallel()
	all := printed[[]listedChallenge](t, 0, "challenge", "list", "--set", "lessons")
	if len(all) < 90 || slices.ContainsFunc(all, func(c listedChallenge) bool { return c.Goal == "" || c.Kind != "fall" || c.Board == nil }) {
		t.Fatalf("got %+v", all)
	}
	last := all[len(all)-1].ID
	for name, id := range map[string]string{all[0].ID: all[0].ID, last: last, sampleChallenge: "roof"} {
		out := filepath.Join(t.TempDir(), "try.bfr")
		printed[verdictJSON](t, 0, "challenge", "solve", name, "--out", out)
		if got := printed[verdictJSON](t, 0, "verify", out).Challenge; got == nil || *got != (tryJSON{ID: id, Won: true, Stars: 3}) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAChallengeThatCannotBePlayedIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	text, _ := os.ReadFile(sampleChallenge)
	lost := fileWith(t, "lost.toml", strings.Replace(string(text), "T b2 c1 c2 d2", "T e3 f3 g3 f4", 1))
	out := filepath.Join(t.TempDir(), "try.bfr")
	for name, cause := range map[string]string{lost: "line 16: the answer does not win", "nothing": "neither a file nor an ID", "gone.toml": "no such file"} {
		for _, args := range [][]string{{"challenge", "solve", name, "--out", out}, {"--challenge", name}} {
			if got := headless(t, args...); got.status == 0 || !strings.Contains(got.complaint, cause) {
				t.Errorf("%q: got %+v", args, got)
			}
		}
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a replay was written")
	}
}
