// Package theme reads themes, which are TOML files, and the piece palettes for
// colour-blind players.
package theme

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"blockfall/assets"
	"blockfall/game"
	"blockfall/internal/base/must"
	"blockfall/internal/base/tomldoc"
	"blockfall/render"
)

// Named is a theme under the name of its file.
type Named struct {
	Name string
	render.Theme
}

// KeyError is a key that is no part of a theme, or whose value is wrong.
type KeyError struct {
	Key     tomldoc.Key
	Value   string
	Unknown bool
}

// The keys that are not colours.
const (
	FlatKey tomldoc.Key = "flat"
	SkyKey  tomldoc.Key = "sky"
)

// FullSky is the highest value of SkyKey.
const FullSky = 100

func pieceKeys(section string, pieces *render.Pieces) map[tomldoc.Key]*render.Color {
	keys := map[tomldoc.Key]*render.Color{tomldoc.Key(section + ".garbage"): &pieces[game.Garbage]}
	for kind := game.I; kind <= game.L; kind++ {
		keys[tomldoc.Key(section+"."+strings.ToLower(kind.String()))] = &pieces[kind]
	}
	return keys
}

func colorKeys(t *render.Theme) map[tomldoc.Key]*render.Color {
	keys := map[tomldoc.Key]*render.Color{
		"colors.backdrop": &t.Backdrop, "colors.panel": &t.Panel, "colors.well": &t.Well, "colors.line": &t.Line,
		"colors.text": &t.Text, "colors.quiet": &t.Quiet, "colors.accent": &t.Accent,
		"colors.good": &t.Good, "colors.bad": &t.Bad, "colors.gold": &t.Gold, "colors.lit": &t.Lit, "colors.lit_text": &t.LitText,
	}
	maps.Copy(keys, pieceKeys("pieces", &t.Blocks))
	return keys
}

// parseColor reads #rrggbb or #rgb, with or without the #.
func parseColor(text string) (render.Color, bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	n, err := strconv.ParseUint(digits, 16, 24)
	return render.Hex(uint32(n)), err == nil && len(digits) == 6
}

// Over returns a theme with the keys of a file changed, and the keys that it had to leave out.
func Over(t render.Theme, doc *tomldoc.Doc) (_ render.Theme, wrong []KeyError) {
	values := doc.Values()
	colors := colorKeys(&t)
	// A later version only adds keys, and those are reported by name.
	delete(values, tomldoc.VersionKey)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		value := values[key]
		color, isColor := parseColor(value.Text())
		flat, isSwitch := value.Bool()
		sky, isNumber := value.Int("%")
		switch {
		case key == SkyKey && isNumber && sky >= 0 && sky <= FullSky:
			t.Sky = sky
		case colors[key] != nil && isColor:
			*colors[key] = color
		case key == FlatKey && isSwitch:
			t.Flat = flat
		default:
			wrong = append(wrong, KeyError{Key: key, Value: value.Text(), Unknown: colors[key] == nil && key != FlatKey && key != SkyKey})
		}
	}
	return t, wrong
}

// Read returns a file's theme. One of version 1, or with no version, starts from the colours
// that the game had then and has no sky, so that it looks as its author saw it.
func Read(doc *tomldoc.Doc) (render.Theme, []KeyError) { return readOver(Default(), doc) }

func readOver(newest render.Theme, doc *tomldoc.Doc) (render.Theme, []KeyError) {
	if doc.Version() > 1 {
		return Over(newest, doc)
	}
	first, _ := Over(render.Theme{}, embedded("version1"))
	t, wrong := Over(first, doc)
	t.Lit, t.LitText = cmp.Or(t.Lit, t.Accent), cmp.Or(t.LitText, t.Well)
	return t, wrong
}

func embedded(name string) *tomldoc.Doc {
	return must.Get(tomldoc.Parse(must.Get(fs.ReadFile(assets.Themes, "themes/"+name+".toml"))))
}

// Faint returns the key of a colour on which a theme's text cannot be read, if there is one.
func Faint(t render.Theme) (tomldoc.Key, bool) {
	const readable = 4.5
	colors := colorKeys(&t)
	for _, key := range [...]tomldoc.Key{"colors.backdrop", "colors.panel", "colors.line"} {
		if render.Contrast(t.Text, *colors[key]) < readable {
			return key, true
		}
	}
	return "", false
}

var builtIn = sync.OnceValue(func() (all []Named) {
	var base render.Theme
	for _, name := range [...]string{"default", "light", "contrast", "canvas", "ember", "candy"} {
		doc := embedded(name)
		colors, wrong := readOver(base, doc)
		if wrong != nil || doc.Skipped() != nil {
			panic(fmt.Sprint("the theme ", name, " is wrong: ", wrong, doc.Skipped()))
		}
		all = append(all, Named{Name: name, Theme: colors})
		base = all[0].Theme
	}
	return all
})

// BuiltIn returns the game's own themes, the default first.
func BuiltIn() []Named { return slices.Clone(builtIn()) }

// Default returns the dark theme, which every other starts from.
func Default() render.Theme { return builtIn()[0].Theme }

// Palette is a set of piece colours. The zero value leaves a theme's own.
type Palette uint8

// PaletteNames returns the names of the palettes, in order.
func PaletteNames() []string { return []string{"theme", "protanopia", "deuteranopia", "tritanopia"} }

var palettes = sync.OnceValue(func() []render.Pieces {
	values := must.Get(tomldoc.Parse(assets.Palettes)).Values()
	all := make([]render.Pieces, len(PaletteNames()))
	for i, name := range PaletteNames() {
		for key, color := range pieceKeys(name, &all[i]) {
			*color, _ = parseColor(values[key].Text())
		}
	}
	return all
})

// On returns a theme with the palette's pieces.
func (p Palette) On(t render.Theme) render.Theme {
	if p != 0 {
		t.Blocks = palettes()[p]
	}
	return t
}
