package render

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"blockfall/assets"
	"blockfall/internal/base/must"
)

const (
	missingGlyph = "□"
	// mostMarks bounds a letter's accents, which would pile up out of its line.
	mostMarks = 3
	// cacheLimit bounds the caches, which a clock or a resize fills without end.
	cacheLimit = 2000
)

// font is one typeface. Its outlines are parsed on first use: Hangul alone
// takes 20 ms and 8 MB.
type font struct {
	index  *sfnt.Font
	source func() (*text.GoTextFaceSource, error)
}

func (f *font) has(r rune) bool {
	glyph, err := f.index.GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// runSpec is a line of text to be shaped, at a size in pixels.
type runSpec struct {
	text                   string
	size                   float64
	bold, spaced, capitals bool
}

// run is a line ready to draw. Its text has a box for what cannot be drawn.
type run struct {
	runSpec
	face  text.Face
	width float64

	cell      int // of block letters, in pixels; 0 for type
	lettering Lettering
}

type faceSpec struct {
	letters *font
	hangul  bool
	size    float64
}

type fonts struct {
	regular, bold, fallback, hangul *font

	faces   map[faceSpec]text.Face
	runs    map[runSpec]run
	formats map[formatSpec]string
}

type formatSpec struct {
	format  string
	numbers [3]int
}

func loadFonts() (*fonts, error) {
	f := &fonts{faces: map[faceSpec]text.Face{}, runs: map[runSpec]run{}, formats: map[formatSpec]string{}}
	for to, data := range map[**font][]byte{
		&f.regular: goregular.TTF, &f.bold: gobold.TTF, &f.fallback: assets.FallbackFont, &f.hangul: assets.HangulFont,
	} {
		index, err := sfnt.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("read a built-in font: %w", err)
		}
		*to = &font{index, sync.OnceValues(func() (*text.GoTextFaceSource, error) {
			return text.NewGoTextFaceSource(bytes.NewReader(data))
		})}
	}
	return f, nil
}

func (f *fonts) shape(spec runSpec) run {
	if r, ok := f.runs[spec]; ok {
		return r
	}
	if len(f.runs) >= cacheLimit {
		clear(f.runs)
		clear(f.faces)
		clear(f.formats)
	}
	r := run{runSpec: spec}
	var face faceSpec
	r.text, face = f.choose(spec)
	r.face = f.face(face)
	r.width = text.AdvanceAt(r.text, len(r.text), r.face)
	if spec.spaced {
		r.width += float64(utf8.RuneCountInString(r.text)-1) * letterSpacing * spec.size
	}
	f.runs[spec] = r
	return r
}

// choose picks the fonts for a line, and puts a box for each character that
// none of them has. One rare letter moves the whole line to the fallback, so
// that a word is not set in two typefaces.
func (f *fonts) choose(spec runSpec) (string, faceSpec) {
	face := faceSpec{letters: f.regular, size: spec.size}
	if spec.bold {
		face.letters = f.bold
	}
	if spec.capitals {
		spec.text = strings.ToUpper(spec.text)
	}
	var drawn strings.Builder
	for g := uniseg.NewGraphemes(spec.text); g.Next(); {
		character := g.Str()
		switch {
		case all(character, f.regular.has):
		case all(character, isHangul) && all(character, f.hangul.has):
			face.hangul = true
		case all(character, isAlphabetic) && all(character, f.fallback.has):
			face.letters = f.fallback
		default:
			character = missingGlyph
		}
		drawn.WriteString(character)
	}
	return drawn.String(), face
}

func all(character string, test func(rune) bool) bool {
	return utf8.RuneCountInString(character) <= 1+mostMarks &&
		!strings.ContainsFunc(character, func(r rune) bool { return unicode.IsControl(r) || !test(r) })
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

func isAlphabetic(r rune) bool {
	return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Inherited, unicode.Common)
}

func (f *fonts) face(spec faceSpec) text.Face {
	if face, ok := f.faces[spec]; ok {
		return face
	}
	stack := []*font{spec.letters}
	if spec.letters == f.fallback {
		stack = append(stack, f.regular)
	}
	if spec.hangul {
		stack = append(stack, f.hangul)
	}
	faces := make([]text.Face, len(stack))
	for i, font := range stack {
		faces[i] = &text.GoTextFace{Source: must.Get(font.source()), Size: spec.size}
	}
	face := faces[0]
	if len(faces) > 1 {
		face = must.Get(text.NewMultiFace(faces...))
	}
	f.faces[spec] = face
	return face
}
