package render

import (
	"image"
	"slices"
	"testing"

	"golang.org/x/text/language"

	"blockfall/assets"
)

// chequer returns a picture in which no two pixels are alike.
func chequer(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetRGBA(i%width, i/width, Color{R: uint8(i % width * 9), G: uint8(i / width * 9), B: 200, A: 0xff})
	}
	return picture
}

// plain returns a canvas on which a unit is a pixel.
func plain(t *testing.T, width int) *Canvas {
	t.Helper()
	const height = 80
	c := canvas(t, width, height)
	c.Begin(View{size: image.Pt(width, height), scale: 1}, c.Look)
	return c
}

func TestAMosaicStandsOnItsAreaAndIsCutToIt(t *testing.T) {
	t.Parallel()
	c, picture := plain(t, 100), chequer(9, 7)
	m := c.Mosaic(Rect{X: 10, Y: 20, W: 41, H: 33}, picture, 5)
	m.Fill(image.Rect(8, 2, 30, 3), Hex(0xff0000))
	for at, want := range map[image.Point]Color{
		{10, 20}: picture.RGBAAt(0, 0), {12, 22}: picture.RGBAAt(0, 0), {13, 23}: picture.RGBAAt(1, 1), {50, 52}: picture.RGBAAt(8, 6),
		{9, 20}: c.Theme.Backdrop, {10, 19}: c.Theme.Backdrop, {50, 53}: c.Theme.Backdrop, {50, 28}: Hex(0xff0000), {51, 28}: c.Theme.Backdrop,
	} {
		if got := c.ColorAt(at); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
	painted := c.Image()
	for i := range 100 * 80 {
		if at := image.Pt(i%100, i/100); painted.RGBAAt(at.X, at.Y) != c.ColorAt(at) {
			t.Fatalf("%v is painted %v, want %v", at, painted.RGBAAt(at.X, at.Y), c.ColorAt(at))
		}
	}
}

func TestAMosaicLiesUnderTextOrHidesIt(t *testing.T) {
	t.Parallel()
	c, picture := plain(t, 100), chequer(1, 1)
	c.Text("hidden", 10, 20, Style{Size: 16})
	c.Mosaic(c.Window(), picture, 100)
	c.Text("shown", 10, 50, Style{Size: 16})
	if lines := slices.Collect(c.Lines()); len(lines) != 1 || lines[0].Text != "shown" || lines[0].Under[0] != picture.RGBAAt(0, 0) {
		t.Errorf("the lines are %v", lines)
	}
}

func TestAMosaicIsRepaintedOnlyForAnotherPicture(t *testing.T) {
	t.Parallel()
	marks := func(picture *image.RGBA) []mark {
		c := plain(t, 100)
		c.Mosaic(Rect{W: 40, H: 30}, picture, 10)
		return c.marks
	}
	picture := chequer(4, 3)
	if area := damage(marks(picture), marks(picture)); !area.Empty() {
		t.Errorf("the same picture repaints %v", area)
	}
	if area := damage(marks(picture), marks(chequer(4, 3))); area != image.Rect(0, 0, 40, 30) {
		t.Errorf("another picture repaints %v", area)
	}
}

func TestTypeIsPaintedWhereItsLineIs(t *testing.T) {
	t.Parallel()
	for text, style := range map[string]Style{"HELM": {}, "HELD": {Bold: true}, "meld": {Spaced: true}, "HƠN": {}, "H한글": {Bold: true}, "H漢字H": {}, "HOLD": {Lettering: PlainBlocks}} {
		c := plain(t, 200)
		style.Size, style.Color = 30, c.Theme.Text
		c.Text(text, 20, 40, style)
		painted := c.Image()
		var ink image.Rectangle
		for i := range 200 * 80 {
			if x, y := i%200, i/200; painted.RGBAAt(x, y).R > 0x80 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if box := slices.Collect(c.Lines())[0].Box; !ink.In(box.Inset(-5)) || !box.Inset(5).In(ink) {
			t.Errorf("%q has ink in %v, but its line is %v", text, ink, box)
		}
	}
}

func TestSignsBesideHangulKeepTheirOwnFont(t *testing.T) {
	t.Parallel()
	f := plain(t, 100).fonts
	_, stack := f.choose(runSpec{text: "ễ한←"})
	for letter, want := range map[rune]*font{'ễ': f.fallback, '한': f.hangul, '←': f.regular} {
		if stack.owner(letter) != want {
			t.Errorf("%c comes from another font", letter)
		}
	}
}

func TestACharacterTakesTheReadersShapeOrAnyThatThereIs(t *testing.T) {
	t.Parallel()
	f := plain(t, 100).fonts
	japanese, simplified, traditional := f.han[0], f.han[1], f.han[2]
	for _, tt := range []struct {
		spec runSpec
		want *font
	}{
		{runSpec{text: "直", script: simplified.script}, simplified.regular},
		{runSpec{text: "直", script: traditional.script}, traditional.regular},
		{runSpec{text: "直", script: language.MustParseScript("Latn")}, japanese.regular},
		{runSpec{text: "谢", script: japanese.script}, simplified.regular},
		{runSpec{text: "日本語", script: japanese.script, bold: true}, japanese.bold},
		{runSpec{text: "日鷲", script: japanese.script, bold: true}, japanese.regular},
	} {
		_, stack := f.choose(tt.spec)
		if stack.owner([]rune(tt.spec.text)[0]) != tt.want {
			t.Errorf("%+v comes from another font", tt.spec)
		}
	}
}

func TestALineWithNoJapaneseOrChineseReadsNoneOfTheirFonts(t *testing.T) {
	t.Parallel()
	c := plain(t, 100)
	for _, family := range c.fonts.han {
		*family.regular, *family.bold = font{}, font{}
	}
	// An emptied font would panic.
	if width := c.Text("Zoë 한글 ễ ☃", 0, 20, Style{Size: 10, Bold: true}); width == 0 {
		t.Error("nothing was drawn")
	}
}

func TestEachBoldFontHasTheCharactersOfItsCatalogue(t *testing.T) {
	t.Parallel()
	families := newTypefaces().han
	for i, code := range [hanFamilies]string{"ja", "zh-Hans", "zh-Hant"} {
		catalogue, err := assets.Languages.ReadFile("lang/" + code + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range string(catalogue) {
			if IsHan(r) && !families[i].bold.has(r) {
				t.Errorf("the bold font of %s lacks %c: run make fonts", code, r)
				break
			}
		}
	}
}
