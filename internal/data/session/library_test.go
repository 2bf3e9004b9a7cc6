package session

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
)

func TestTheSampleOfTheLibraryOpensWhole(t *testing.T) {
	t.Parallel()
	var got []string
	for _, p := range managerIn(t, copyOf(t, "testdata/v1")).Library() {
		start, err := p.Reopen()
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%q %d %d", p.Name, len(start.From.History(start.At)), start.Fumen.Page))
	}
	if all := strings.Join(got, ", "); all != `"두 번째 가방" 4 1, "" 2 0` {
		t.Errorf("got %s", all)
	}
}

func TestAFullLibraryRefusesAPositionAndKeepsItsOwn(t *testing.T) {
	t.Parallel()
	m := managerIn(t, t.TempDir())
	s := m.Begin(Start{Spec: mode.Practice.Default()})
	if err := s.SaveAs("small"); err != nil {
		t.Fatal(err)
	}
	s.Fumen.Book = &fumen.Book{Text: strings.Repeat("A", mostLibraryBytes)}
	if err := s.SaveAs("small"); !errors.Is(err, ErrLibraryFull) || len(m.Library()) != 1 || m.Library()[0].Fumen != "" {
		t.Errorf("got %v, and %d positions", err, len(m.Library()))
	}
}
