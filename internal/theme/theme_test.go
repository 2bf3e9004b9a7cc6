package theme

import (
	"slices"
	"testing"

	colorful "github.com/lucasb-eyer/go-colorful"

	"blockfall/game"
	"blockfall/internal/tomldoc"
	"blockfall/render"
)

// The matrices are Machado, Oliveira and Fernandes's (2009) at full severity, for linear RGB.
var simulations = map[string][3][3]float64{
	"normal":       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func seenWith(vision string, c render.Color) colorful.Color {
	color, _ := colorful.MakeColor(c)
	r, g, b := color.LinearRgb()
	var out [3]float64
	for i, row := range simulations[vision] {
		out[i] = min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1)
	}
	return colorful.LinearRgb(out[0], out[1], out[2])
}

// closest returns the least CIE76 difference among a theme's pieces and its well.
func closest(t render.Theme, vision string) float64 {
	t.Blocks[game.Empty] = t.Well
	least := 1000.0
	for i, a := range t.Blocks {
		for _, b := range t.Blocks[:i] {
			least = min(least, 100*seenWith(vision, a).DistanceCIE76(seenWith(vision, b)))
		}
	}
	return least
}

func TestEachPaletteStaysDistinctForItsEyesOnEveryTheme(t *testing.T) {
	const distinct = 28
	for i, name := range PaletteNames()[1:] {
		for _, named := range BuiltIn() {
			with := Palette(i + 1).On(named.Theme)
			if got := min(closest(with, name), closest(with, "normal")); got < distinct {
				t.Errorf("%s on %s: two colours are only %.0f apart", name, named.Name, got)
			}
		}
		if got := closest(Default(), name); got >= distinct {
			t.Errorf("under %s the usual colours are %.0f apart, so this test cannot tell", name, got)
		}
	}
}

func over(t *testing.T, text string) (render.Theme, []KeyError) {
	t.Helper()
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return Over(Default(), doc)
}

func TestAThemeChangesOnlyWhatItNames(t *testing.T) {
	want := Default()
	want.Flat, want.Text, want.Blocks[game.T] = true, render.Color{R: 0xff, G: 0x88, A: 0xff}, render.Color{R: 1, G: 2, B: 0xab, A: 0xff}
	if got, err := over(t, "\ufeffFlat = 'yes'\r\n[Colors]\r\nText = '#F80'\r\n[pieces]\r\nT = '0102aB'\r\n"); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	for text, want := range map[string]KeyError{
		"colors.text = 'red'": {"colors.text", "red", false}, "pieces.q = '#fff'": {"pieces.q", "#fff", true}, "flat = 7": {"flat", "7", false},
	} {
		rest := Default()
		rest.Gold = render.Hex(0x010203)
		got, wrong := over(t, text+"\ncolors.gold = '#010203'")
		if got != rest || !slices.Equal(wrong, []KeyError{want}) {
			t.Errorf("%s: got %+v and %v", text, got, wrong)
		}
	}
}

func FuzzOver(f *testing.F) {
	f.Add("flat = true\n[colors]\ntext = '#fff'\n[pieces]\ni = \"12345é\"")
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := tomldoc.Parse([]byte(text))
		if err != nil {
			return
		}
		got, _ := Over(Default(), doc)
		for key, color := range colorKeys(&got) {
			if color.A != 0xff {
				t.Fatalf("%s is not opaque", key)
			}
		}
	})
}
