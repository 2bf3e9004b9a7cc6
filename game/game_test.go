package game

import (
	"strings"
	"testing"
)

func TestRandIsSplitMix64(t *testing.T) {
	// The generator's first outputs from state 0, as its authors give them.
	r := NewRand(0, 0)
	const n = 1 << 62
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.Below(n); uint64(got) != want%n {
			t.Fatalf("got %#x, want %#x", got, want%n)
		}
	}
}

func TestStreamsDiffer(t *testing.T) {
	a, b := NewRand(7, 0), NewRand(7, 1)
	if a.Below(1<<62) == b.Below(1<<62) {
		t.Fatal("two streams of a seed began alike")
	}
}

func TestOverIsFinal(t *testing.T) {
	if Playing.WithPause(true) != Paused || Paused.WithPause(false) != Playing {
		t.Error("pausing and resuming do not alternate")
	}
	if Over.WithPause(true) != Over || Over.WithPause(false) != Over {
		t.Error("a pause revived a game that was over")
	}
}

func TestShapeGeometry(t *testing.T) {
	l := ShapeOf("..X", "XXX", "...")
	if got, want := l.Turned(3), ShapeOf(".X.", ".X.", ".XX"); got != want {
		t.Errorf("turned: got %016b, want %016b", got, want)
	}
	if corner, size := l.Turned(3).Bounds(); corner != (Point{1, 0}) || size != (Point{2, 3}) {
		t.Errorf("bounds: got %v and %v", corner, size)
	}
	if got, want := l.Trimmed(), ShapeOf("..X", "XXX"); got != want {
		t.Errorf("trimmed: got %016b, want %016b", got, want)
	}
}

func TestFitsAgreesWithACellByCellTest(t *testing.T) {
	r := NewRand(1, 0)
	var g Grid
	for range 60 {
		g.Set(Point{r.Below(Width), r.Below(Height)}, Garbage)
	}
	for range 50_000 {
		var s Shape
		for range 3 {
			s |= 1 << r.Below(16)
		}
		at := Point{r.Below(Width+12) - 6, r.Below(Height+12) - 6}
		want := true
		for c := range s.Cells() {
			p := at.Add(c)
			want = want && p.X >= 0 && p.X < Width && p.Y >= 0 && p.Y < Height && g.At(p) == Empty
		}
		if g.Fits(s, at) != want {
			t.Fatalf("Fits(%016b, %v) is not %v", s, at, want)
		}
	}
}

func TestCollapseAndRaise(t *testing.T) {
	g, err := ParseGrid("T......... IIIIIIIIII .S........ XXXXXXXXXX")
	if err != nil {
		t.Fatal(err)
	}
	g.Collapse(g.FullRows())
	if !g.Raise(2) {
		t.Error("a low stack was pushed out of the top")
	}
	if got, want := g.String(), "T.........\n.S........\nXX.XXXXXXX\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	g.Set(Point{0, Height - 1}, T)
	if g.Raise(0) {
		t.Error("a cell left the top unnoticed")
	}
}

func TestParseGridRefuses(t *testing.T) {
	for _, text := range []string{"XX", "XXXX?XXXXX", "XXXXXXXXXXX", strings.Repeat("X......... ", Height+1)} {
		if _, err := ParseGrid(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func FuzzParseGrid(f *testing.F) {
	f.Add("T.........\nIOTSZJLX..")
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ParseGrid(text)
		if err != nil {
			return
		}
		if again, err := ParseGrid(g.String()); err != nil || again != g {
			t.Fatalf("%q does not survive being written and read: %v", text, err)
		}
	})
}
