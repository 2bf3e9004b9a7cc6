package jstris

import (
	"path/filepath"
	"testing"

	"blockfall/internal/record/imports/script"
	"blockfall/internal/testkit/importtest"
)

func TestRealGamesGiveTheirAnswers(t *testing.T) {
	for _, path := range importtest.Samples(t, "j*.txt") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			g := mustPlay(t, importtest.ReadFile(t, path))
			importtest.Answers(t, path)[0].Compare(t, g)
		})
	}
}

func mustPlay(t *testing.T, data []byte) *script.Game {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	importtest.CheckRead(t, file, nil)
	if len(file.Games) != 1 {
		t.Fatal("the game is refused:", file.Refused)
	}
	return &file.Games[0]
}

func BenchmarkLargestSample(b *testing.B) {
	var largest []byte
	for _, path := range importtest.Samples(b, "j*.txt") {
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
