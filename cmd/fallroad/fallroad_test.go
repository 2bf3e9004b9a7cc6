package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// draft has a wrong answer, and a gem that the I from hold collects.
const draft = `board = """
XX........
GX....XXXX
"""
queue = "OI"
speed = 1
answer = ["T a1 b1 c1 b2"]

[goal]
gems = 1
`

func TestADraftGetsAQueueAnAnswerAndItsRates(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "gap.toml")
	if err := os.WriteFile(path, []byte(draft), 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	measure := measureCommand{Files: []string{path}, Tries: 10, Players: []string{"Random", "SS"}}
	if err := measure.Run(&out); err == nil {
		t.Error("a level whose answer loses is measured")
	}
	s := search{Files: []string{path}, Width: 20}
	for _, err := range []error{(&fitCommand{s}).Run(&out), (&answerCommand{s, 4}).Run(&out), measure.Run(&out)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	text, _ := os.ReadFile(path)
	found, row, _ := strings.Cut(out.String(), "| `gap` |")
	var random, expert int
	_, _ = fmt.Sscanf(row, " %d | %d", &random, &expert)
	if !strings.Contains(string(text), `"I c1 d1 e1 f1"`) || !strings.HasPrefix(found, "gap I\ngap 1 pieces, 3 stars") || expert < random+50 {
		t.Errorf("got\n%s\nand\n%s", text, out.String())
	}
}

func TestOnlyTheDailyGamesOfTheDatesAreMeasured(t *testing.T) {
	t.Parallel()
	friday := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	levels, err := (&measureCommand{Days: []time.Time{friday, friday.AddDate(0, 0, 1)}}).levels()
	if err != nil || len(levels) != 2 || levels[0].Goal.Rivals != 1 || levels[1].Goal.Fours != 2 {
		t.Errorf("got %d levels, %v", len(levels), err)
	}
}
