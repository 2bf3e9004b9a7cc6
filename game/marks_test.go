package game

import (
	"strings"
	"testing"
)

func TestMarksMoveWithTheirRows(t *testing.T) {
	t.Parallel()
	g, err := ParseMarkedGrid("G.......TS XXXXGXXXGX L.XXXXXXXG")
	if err != nil {
		t.Fatal(err)
	}
	g.MarkPicture()
	if gems, pictured := g.Marks(0b011); gems != 3 || pictured != 0b001 {
		t.Errorf("the lowest two rows have %d gems, and the picture is in %b", gems, pictured)
	}
	g.Collapse(g.FullRows())
	g.Raise(4)
	g.Set(Point{X: 9, Y: 2}, S)
	const want = "G.......tS l.XXXXXXXG XXXX.XXXXX"
	if again, _ := ParseMarkedGrid(want); strings.Join(strings.Fields(g.String()), " ") != want || again != g {
		t.Errorf("got\n%s", g.String())
	}
	if mirrored := g.Mirrored(); !mirrored.IsGem(Point{X: 9, Y: 2}) || mirrored.Mirrored() != g {
		t.Errorf("the mirror has\n%s", mirrored.String())
	}
	if _, err := ParseGrid(want); err == nil {
		t.Error("a plain board takes marks")
	}
}

func FuzzParseMarkedGrid(f *testing.F) {
	f.Add("G.......tS l.XXXXXXXG")
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ParseMarkedGrid(text)
		if again, _ := ParseMarkedGrid(g.String()); err == nil && again != g {
			t.Errorf("%q is read back as\n%s", text, again.String())
		}
	})
}
