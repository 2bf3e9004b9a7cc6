package store

import (
	"strings"
	"testing"

	"blockfall/game/place"
	"blockfall/internal/mode"
)

func TestAVersionOnePuzzleOpensWholeAndCanBeRemoved(t *testing.T) {
	dir, standard := versionOne(t), mode.Puzzle.Default()
	s := open(t, dir)
	p, _ := s.Puzzle(standard)
	same(t, []int{7, 3, 13, 4200}, []int{int(p.Seed), len(p.Moves), p.Score, int(p.Time)})
	same(t, true, p.Assisted)
	s.SavePuzzle(standard, &p)
	s.Flush()
	same(t, read(t, "testdata/v1", "puzzle-standard.json"), read(t, dir, "puzzle-standard.json"))

	s.SavePuzzle(standard, nil)
	s.Flush()
	_, saved := open(t, dir).Puzzle(standard)
	same(t, false, saved)
}

func TestADamagedPuzzleIsKeptAside(t *testing.T) {
	const name = "puzzle-standard.json"
	whole := read(t, "testdata/v1", name)
	for _, text := range []string{
		"", whole[:len(whole)/2], strings.Replace(whole, `"7"`, `"8"`, 1), strings.Replace(whole, "[[0", "[[5", 1), strings.Replace(whole, ":13", ":99", 1),
	} {
		dir := t.TempDir()
		write(t, dir, name, text)
		s := open(t, dir)
		if _, saved := s.Puzzle(mode.Puzzle.Default()); saved {
			t.Errorf("%q is offered", text)
		}
		if n := noticesOf(s); len(n) != 1 || n[0].Trouble != SetAside || read(t, dir, n[0].Detail) != text {
			t.Errorf("%q: got %+v", text, n)
		}
	}
}

func FuzzPuzzle(f *testing.F) {
	f.Add([]byte(`{"version":1,"seed":"7","score":0,"moves":[]}`))
	f.Add([]byte(`{"version":1,"seed":"7","score":4,"moves":[[0,1,2]]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decodePuzzle(data, place.Rules{Fair: true})
		if err != nil {
			return
		}
		written, _ := encodePuzzle(p)
		again, err := decodePuzzle(written, place.Rules{Fair: true})
		if err != nil {
			t.Fatal(err)
		}
		same(t, p, again)
	})
}

func TestARefreshSeesAnotherCopysSave(t *testing.T) {
	dir, standard := versionOne(t), mode.Puzzle.Default()
	one, other := open(t, dir), open(t, dir)
	other.SavePuzzle(standard, nil)
	other.Flush()
	one.Refresh()
	one.Flush()
	_, saved := one.Puzzle(standard)
	same(t, false, saved)
}
