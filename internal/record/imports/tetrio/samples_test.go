package tetrio

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"blockfall/internal/record/imports/script"
	"blockfall/internal/testkit/importtest"
)

func TestRealGamesGiveTheirAnswers(t *testing.T) {
	refusals := map[string]string{"g008": `survival mode is "timer"`, "g010": `board size is "10 by 50"`, "g064": "Quick Play"}
	for _, path := range importtest.Samples(t, "*.ttr*") {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			file := mustRead(t, importtest.ReadFile(t, path))
			number, _, _ := strings.Cut(name, "-")
			if words, refused := refusals[number]; refused {
				wantRefusal(t, file, script.ErrUnsupported, words)
				return
			}
			answers := importtest.Answers(t, path)
			if len(file.Games) != len(answers) || len(file.Refused) > 0 {
				t.Fatalf("%d games of %d came in: %v", len(file.Games), len(answers), file.Refused)
			}
			for _, a := range answers {
				compareWithAnswer(t, file, &a)
			}
		})
	}
}

func compareWithAnswer(t *testing.T, file *script.File, a *importtest.Answer) {
	t.Helper()
	i := slices.IndexFunc(file.Games, func(g script.Game) bool { return g.Round == a.Round+1 && g.Seat == a.Seat+1 })
	g := &file.Games[i]
	a.Compare(t, g)
	score := a.Score
	if !a.AllFiguresMatch {
		score -= unexplainedPoints
	}
	won := a.Ending == "winner" || a.Ending == "clear"
	if name := file.Players[g.Player-1]; name != a.Player || g.Totals.Score != score || g.Lost == won {
		t.Errorf("round %d, seat %d: %q scored %d, and Lost is %v", a.Round, a.Seat, name, g.Totals.Score, g.Lost)
	}
}

func mustRead(t *testing.T, data []byte) *script.File {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	importtest.CheckRead(t, file, nil)
	return file
}

// wantRefusal checks that one game was refused, and why.
func wantRefusal(t *testing.T, file *script.File, kind error, words string) {
	t.Helper()
	if len(file.Refused) != 1 {
		t.Fatalf("want one refusal with %q, got %v", words, file.Refused)
	}
	if reason := file.Refused[0].Reason; !errors.Is(reason, kind) || !strings.Contains(reason.Error(), words) {
		t.Errorf("want %q with %q, got %q", kind, words, reason)
	}
}

func BenchmarkLargestSample(b *testing.B) {
	var largest []byte
	for _, path := range importtest.Samples(b, "*.ttr*") {
		if data := importtest.ReadFile(b, path); len(data) > len(largest) {
			largest = data
		}
	}
	b.SetBytes(int64(len(largest)))
	for b.Loop() {
		if _, err := Read(largest); err != nil {
			b.Fatal(err)
		}
	}
}
