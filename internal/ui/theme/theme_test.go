package theme

import (
	"os"
	"slices"
	"testing"

	colorful "github.com/lucasb-eyer/go-colorful"

	"blockfall/game"
	"blockfall/internal/base/tomldoc"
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

// Previews stand on a panel, and a piece that has just appeared stands against the top of the sky.
// Seeing a piece takes less of a difference than telling two apart.
func TestEachPaletteStandsOutFromThePanels(t *testing.T) {
	const visible = 20
	for i, name := range PaletteNames()[1:] {
		for _, named := range BuiltIn() {
			with := Palette(i + 1).On(named.Theme)
			grounds := []render.Color{with.Panel, with.Backdrop}
			for _, with.Well = range grounds {
				if got := min(closest(with, name), closest(with, "normal")); got < visible {
					t.Errorf("%s on %s, against %v: two colours are only %.0f apart", name, named.Name, with.Well, got)
				}
			}
		}
	}
}

func read(t *testing.T, text string) render.Theme {
	t.Helper()
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	got, wrong := Read(doc)
	if wrong != nil || doc.Skipped() != nil {
		t.Fatalf("wrong keys %v, skipped lines %v", wrong, doc.Skipped())
	}
	return got
}

// These colours are the first release's. If this fails, mend the code.
func TestAVersion1ThemeKeepsTheReleasesColoursAndHasNoSky(t *testing.T) {
	hex := render.Hex
	want := render.Theme{
		Backdrop: hex(0x102010), Panel: hex(0x1d212c), Well: hex(0x0b0d12), Line: hex(0x2c3242),
		Text: hex(0xeceff4), Quiet: hex(0x8d96ab), Accent: hex(0x5cc8ff),
		Good: hex(0x5bd778), Bad: hex(0xff7b72), Gold: hex(0xfcc900),
		Lit: hex(0x5cc8ff), LitText: hex(0x0b0d12),
		Blocks: render.Pieces{
			game.I: hex(0x029dd9), game.O: hex(0xfcc900), game.T: hex(0x852587), game.S: hex(0x56ad29),
			game.Z: hex(0xda1e29), game.J: hex(0x0152b5), game.L: hex(0xfb6902), game.Garbage: hex(0x6b7385),
		},
	}
	for _, version := range []string{"", "version = 1\n"} {
		if got := read(t, version+"colors.backdrop = '#102010'"); got != want {
			t.Errorf("with %q: got %+v", version, got)
		}
	}
}

func TestAVersion1ThemeLightsButtonsWithItsOwnAccentAndWell(t *testing.T) {
	got := read(t, "[colors]\naccent = '#003366'\nwell = '#ffffff'")
	if got.Lit != got.Accent || got.LitText != got.Well {
		t.Errorf("got %+v", got)
	}
}

// The sample is a promise. If this fails, mend the code.
func TestTheVersion2SampleStartsFromTheDefaultTheme(t *testing.T) {
	text, err := os.ReadFile("testdata/v2/lagoon.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := Default()
	want.Sky = 40
	want.Backdrop = render.Hex(0x06201f)
	want.Lit = render.Hex(0x7fe8d0)
	want.LitText = render.Hex(0x04110f)
	want.Blocks[game.T] = render.Hex(0xd08cff)
	if got := read(t, string(text)); got != want {
		t.Errorf("got %+v", got)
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
		"sky = 101": {"sky", "101", false}, "sky = -1": {"sky", "-1", false},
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
