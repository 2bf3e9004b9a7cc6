package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"blockfall/internal/data/store"
)

func TestAnExportWaitsUntilItIsMadeAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := store.Open(dir)
	defer s.Close()
	first := s.Export("a.gif", []byte("first"))
	second, export := s.ExportLater("a.gif")
	s.Flush()
	if !s.Writes(first).Done() || !s.Writes(second).Waiting || !s.Writes(store.Everything).Waiting {
		t.Error("only the second should wait")
	}
	// Another copy of the game takes its name meanwhile.
	if err := os.WriteFile(filepath.Join(dir, second), []byte("other"), 0o600); err != nil {
		t.Fatal(err)
	}
	export(func() ([]byte, error) { return []byte("second"), nil })
	s.Flush()
	for file, want := range map[string]string{first: "first", second: "other", s.PathOf(second): "second"} {
		if got, _ := os.ReadFile(filepath.Join(dir, file)); string(got) != want {
			t.Errorf("%s holds %q, not %q", file, got, want)
		}
	}
	if s.PathOf(second) != "exports/a-3.gif" || !s.Writes(store.Everything).Done() {
		t.Errorf("it went to %s: %+v", s.PathOf(second), s.Writes(store.Everything))
	}
}

func TestAnExportThatCannotBeMadeSaysWhyAndHoldsNothingUp(t *testing.T) {
	t.Parallel()
	s := store.Open(t.TempDir())
	defer s.Close()
	file, export := s.ExportLater("a.gif")
	export(func() ([]byte, error) { return nil, errors.New("no ink") })
	if failed := s.Writes(file).Failed; len(failed) != 1 || failed[0].Cause != "no ink" || !s.Writes(store.Everything).Done() {
		t.Errorf("got %+v", failed)
	}
}
