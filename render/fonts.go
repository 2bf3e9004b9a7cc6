package render

import (
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/text/language"

	"blockfall/internal/base/must"
)

// cacheLimit bounds the caches, which a clock or a resize fills without end.
const cacheLimit = 2000

// runSpec is a line of text to be shaped, at a size in pixels.
type runSpec struct {
	text                   string
	size                   float64
	bold, spaced, capitals bool
	script                 language.Script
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
	stack stack
	size  float64
}

// fonts shapes lines of text, and keeps the latest.
type fonts struct {
	typefaces

	faces   map[faceSpec]text.Face
	runs    map[runSpec]run
	formats map[formatSpec]string
}

type formatSpec struct {
	format  string
	numbers [3]int
}

func newFonts() *fonts {
	return &fonts{typefaces: newTypefaces(), faces: map[faceSpec]text.Face{}, runs: map[runSpec]run{}, formats: map[formatSpec]string{}}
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
	var stack stack
	r.text, stack = f.choose(spec)
	r.face = f.face(faceSpec{stack, spec.size})
	r.width = text.AdvanceAt(r.text, len(r.text), r.face)
	if spec.spaced {
		r.width += float64(utf8.RuneCountInString(r.text)-1) * letterSpacing * spec.size
	}
	f.runs[spec] = r
	return r
}

func (f *fonts) face(spec faceSpec) text.Face {
	if face, ok := f.faces[spec]; ok {
		return face
	}
	var faces []text.Face
	for _, font := range spec.stack {
		if font != nil {
			faces = append(faces, &text.GoTextFace{Source: font.source(), Size: spec.size})
		}
	}
	face := faces[0]
	if len(faces) > 1 {
		face = must.Get(text.NewMultiFace(faces...))
	}
	f.faces[spec] = face
	return face
}
