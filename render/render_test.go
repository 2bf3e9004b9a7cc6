package render

import (
	"fmt"
	"image"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

func canvas(t *testing.T, width, height int) *Canvas {
	t.Helper()
	c := NewCanvas()
	c.Begin(NewView(image.Pt(width, height), float64(height)/720), Look{Theme: Theme{Backdrop: Hex(0x101010), Well: Hex(0), Line: Hex(0x303030), Text: Hex(0xffffff)}})
	return c
}

func TestCellsAreEqualSquaresAtAnySize(t *testing.T) {
	for _, size := range []image.Point{{320, 240}, {641, 483}, {1366, 768}, {3440, 1440}, {700, 2000}} {
		c := canvas(t, size.X, size.Y)
		for _, units := range []float64{24, 30, 40} {
			l := c.Lattice(480, 360, units, game.Point{X: 10, Y: 10})
			first, last := l.square(game.Point{}), l.square(game.Point{X: 9, Y: 9})
			if first.Dx() != first.Dy() || first.Size() != last.Size() || first.Empty() {
				t.Errorf("%v: cells of %v and %v", size, first, last)
			}
		}
	}
}

func TestOnlyWhatChangedIsRepainted(t *testing.T) {
	g := fall.New(fall.Setup{Rules: fall.Classic()})
	well := Rect{X: 330, Y: 60, W: 300, H: 600}
	picture := func() []mark {
		c := canvas(t, 960, 720)
		c.Text("left", 20, 20, Style{Size: 16})
		c.Falling(&g, well, WellStyle{Ghost: true, Grid: true})
		for i := range c.marks {
			// Each canvas has faces of its own.
			c.marks[i].run.face = nil
		}
		return c.marks
	}
	before := picture()
	if area := damage(before, picture()); !area.Empty() {
		t.Errorf("a still picture repaints %v", area)
	}
	g.Apply(fall.Press(fall.Left), nil)
	if area := damage(before, picture()); area.Empty() || !area.In(image.Rect(390, 60, 540, 660)) {
		t.Errorf("a move repaints %v", area)
	}
	if area := damage(nil, before); area != image.Rect(0, 0, 960, 720) {
		t.Errorf("the first picture paints %v", area)
	}
}

func TestScriptsAreDrawnOrBoxed(t *testing.T) {
	c := canvas(t, 960, 720)
	for text, want := range map[string]string{
		"Zoë Łukasz": "", "Nguyễn": "", "Ὀδυσσεύς": "", "Жанна Қ": "", "한글 뷁 ㅋ": "", "←↑→↓‹›…−×·“”—": "",
		"山田": "山田", "aかb": "aかb", "𠮷田": "□田", "שלום": "□□□□", "👨\u200d👩\u200d👧!": "□!", "a\nb": "a□b",
	} {
		if want == "" {
			want = text
		}
		if got := c.fit(text, Style{Size: 16}); got.text != want || got.width <= 0 {
			t.Errorf("%q is drawn as %q, %v wide", text, got.text, got.width)
		}
	}
}

func TestLongTextShrinksAndThenIsCut(t *testing.T) {
	c := canvas(t, 960, 720)
	for room, want := range map[float64]string{150: "WWWWWWWWWWWW", 60: "WWWW…"} {
		if got := c.fit("WWWWWWWWWWWW", Style{Size: 16, MaxWidth: room}); got.text != want || got.width > room {
			t.Errorf("in %v: got %q, %v wide", room, got.text, got.width)
		}
	}
}

func TestEachPieceHasAPatternOfItsOwnAtAnySize(t *testing.T) {
	for _, cell := range []float64{10, 16, 30, 60} {
		seen := map[string]game.Kind{}
		for kind := game.I; kind <= game.Garbage; kind++ {
			c := canvas(t, 960, 720)
			c.Patterns = true
			c.Lattice(100, 100, cell, game.Point{X: 1, Y: 1}).Block(game.Point{}, Paint{Hex(0x808080), kind})
			if other, taken := seen[fmt.Sprint(c.marks)]; taken {
				t.Errorf("at %v, %v looks like %v", cell, kind, other)
			}
			seen[fmt.Sprint(c.marks)] = kind
		}
	}
}
