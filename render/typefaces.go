package render

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/language"

	"blockfall/assets"
	"blockfall/internal/base/must"
)

const (
	missingGlyph = "□"
	// mostMarks bounds a letter's accents, which would pile up out of its line.
	mostMarks = 3
)

// font is one typeface. It is read on first use: Hangul alone takes 20 ms and 8 MB.
type font struct {
	index  func() *sfnt.Font
	source func() *text.GoTextFaceSource
}

func newFont(data []byte) *font {
	return &font{
		index:  sync.OnceValue(func() *sfnt.Font { return must.Get(sfnt.Parse(data)) }),
		source: sync.OnceValue(func() *text.GoTextFaceSource { return must.Get(text.NewGoTextFaceSource(bytes.NewReader(data))) }),
	}
}

func (f *font) has(r rune) bool {
	glyph, err := f.index().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// hanFamily has the characters of Japanese or Chinese, in the shapes of one region.
type hanFamily struct {
	script        language.Script
	regular, bold *font
}

const hanFamilies = 3

// typefaces is all the fonts that are built in.
type typefaces struct {
	regular, bold, fallback, hangul *font
	han                             [hanFamilies]hanFamily
}

func newTypefaces() typefaces {
	return typefaces{
		regular: newFont(goregular.TTF), bold: newFont(gobold.TTF), fallback: newFont(assets.FallbackFont), hangul: newFont(assets.HangulFont),
		han: [...]hanFamily{
			{language.MustParseScript("Jpan"), newFont(assets.JapaneseFont), newFont(assets.JapaneseBoldFont)},
			{language.MustParseScript("Hans"), newFont(assets.SimplifiedFont), newFont(assets.SimplifiedBoldFont)},
			{language.MustParseScript("Hant"), newFont(assets.TraditionalFont), newFont(assets.TraditionalBoldFont)},
		},
	}
}

// stack is the fonts of a line, each in its place, with nil for those that the line does not need.
type stack [stackSize]*font

// The places in a stack.
const (
	rarePlace = iota
	lettersPlace
	hanPlace
	hangulPlace = hanPlace + hanFamilies
	stackSize   = hangulPlace + 1
)

// owner returns the font that draws a letter, which is the first that has it.
func (s *stack) owner(letter rune) *font {
	for _, f := range s {
		if f != nil && f.has(letter) {
			return f
		}
	}
	return s[lettersPlace]
}

// choose picks the fonts for a line, and puts a box for each character that
// none of them has. One rare letter moves the whole line to the fallback, so
// that a word is not set in two typefaces.
func (t *typefaces) choose(spec runSpec) (string, stack) {
	s := stack{lettersPlace: t.regular}
	if spec.bold {
		s[lettersPlace] = t.bold
	}
	if spec.capitals {
		spec.text = strings.ToUpper(spec.text)
	}
	han := t.hanFonts(spec)
	var drawn strings.Builder
	for g := uniseg.NewGraphemes(spec.text); g.Next(); {
		character := g.Str()
		if character == " " && endsInWideMark(drawn.String()) {
			continue
		}
		hasIt := func(f *font) bool { return all(character, f.has) }
		switch {
		case hasIt(t.regular):
		case all(character, isHangul) && hasIt(t.hangul):
			s[hangulPlace] = t.hangul
		case all(character, IsHan) && slices.ContainsFunc(han[:], hasIt):
			i := slices.IndexFunc(han[:], hasIt)
			s[hanPlace+i] = han[i]
		case all(character, isAlphabetic) && hasIt(t.fallback):
			s[rarePlace], s[lettersPlace] = t.fallback, t.regular
		default:
			character = missingGlyph
		}
		drawn.WriteString(character)
	}
	return drawn.String(), s
}

// endsInWideMark reports whether a text ends in Japanese or Chinese punctuation that is drawn with
// a gap after it. So the space that joins two sentences in other languages is not wanted there.
func endsInWideMark(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune("。、，！？", last)
}

// hanFonts returns the fonts to try for Japanese and Chinese, with the reader's own first. A bold
// font has only the catalogue's characters, so a line with any other stays regular.
func (t *typefaces) hanFonts(spec runSpec) (fonts [hanFamilies]*font) {
	own := max(slices.IndexFunc(t.han[:], func(h hanFamily) bool { return h.script == spec.script }), 0)
	for i := range fonts {
		fonts[i] = t.han[(own+i)%hanFamilies].regular
	}
	bold := t.han[own].bold
	if spec.bold && !strings.ContainsFunc(spec.text, func(r rune) bool { return IsHan(r) && !bold.has(r) }) {
		fonts[0] = bold
	}
	return fonts
}

func all(character string, test func(rune) bool) bool {
	return utf8.RuneCountInString(character) <= 1+mostMarks &&
		!strings.ContainsFunc(character, func(r rune) bool { return unicode.IsControl(r) || !test(r) })
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

// IsHan reports whether a character belongs to Chinese or Japanese writing, with its kana and its punctuation.
func IsHan(r rune) bool {
	const firstSign, lastSign, firstWide, lastWide = '\u3000', '\u312f', '\uff01', '\uff9f'
	return r >= firstSign && (r <= lastSign || r >= firstWide && r <= lastWide || unicode.Is(unicode.Han, r))
}

// isSquare reports whether a character is of a writing that has no capitals, and fills a square.
func isSquare(r rune) bool { return isHangul(r) || IsHan(r) }

func isAlphabetic(r rune) bool {
	return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Inherited, unicode.Common)
}
