// Package scenery paints the six places in which games are played, and lets them answer play.
// A place is a small picture that is painted once and shown enlarged. An answer is a few rectangles over it.
//
// Each place has a file here, and one in assets/places. There, a ramp is the shades of one thing, Inks has the colour of
// each letter in the sprites, a sprite is rows of letters in which a full stop is clear, and [Daylight] has the ramps and
// inks for light themes. The picture is about 256 by 144 in a 16:9 window, and landmarks keep their size at its sides.
package scenery

import (
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/assets"
	"blockfall/game"
	"blockfall/internal/base/must"
	"blockfall/internal/record/mode"
	"blockfall/render"
)

// Scene is what a screen wants behind it.
type Scene struct {
	Place    mode.Place
	Backdrop bool // a menu stands over it, so it is toned down until the theme's text can be read anywhere on it
	Tally    Tally
}

// Hue returns the piece whose colour suits frames in a place.
func Hue(p mode.Place) game.Kind { return sites[p].hue }

// site is what sets one place apart.
type site struct {
	hue    game.Kind
	dusk   render.Color // the light that it is seen by behind a menu
	paint  func(*painting)
	rouses func(before, after Tally) bool // what it gives its great answer to, besides a four
	growth func(Tally) int                // what play has left in the picture; nil for nothing
}

var sites = [mode.PlaceCount]site{
	mode.Harbour: {hue: game.J, dusk: render.Hex(0xff8cb4), paint: painter[harbour](mode.Harbour)},
	mode.Orchard: {
		hue: game.S, dusk: render.Hex(0x7cd8d8), paint: painter[orchard](mode.Orchard),
		rouses: func(before, after Tally) bool { return after.Lines > before.Lines && after.Combo > 1 },
	},
	mode.Caves: {
		hue: game.T, dusk: render.Hex(0xd0a8ff), paint: painter[caves](mode.Caves),
		rouses: func(before, after Tally) bool { return after.Dug > before.Dug },
		growth: func(t Tally) int { return min(t.Dug, seamCrystals) },
	},
	mode.Glacier: {
		hue: game.I, dusk: render.Hex(0x78c4ff), paint: painter[glacier](mode.Glacier),
		rouses: func(before, after Tally) bool { return after.BackToBack > before.BackToBack },
		growth: func(t Tally) int { return min(t.BackToBack, fullAurora) },
	},
	mode.Foundry: {
		hue: game.L, dusk: render.Hex(0xff9c70), paint: painter[foundry](mode.Foundry),
		rouses: func(before, after Tally) bool { return after.Attack > before.Attack },
	},
	mode.Observatory: {
		hue: game.O, dusk: render.Hex(0xb4acff), paint: painter[observatory](mode.Observatory),
		rouses: func(before, after Tally) bool { return after.Level > before.Level },
		growth: func(t Tally) int { return max(t.Level-1, 0) % chartedStars },
	},
}

// painter returns a function that paints a place with the colours and sprites in its file.
// The file is read on first use. Its Daylight table has the colours for light themes.
func painter[T any, P interface {
	*T
	paint(*painting)
}](place mode.Place) func(*painting) {
	read := sync.OnceValues(func() (dark, light P) {
		file := must.Get(fs.ReadFile(assets.Places, "places/"+place.Name()+".toml"))
		usual := decodeOver(*new(T), file)
		pale := decodeOver(struct{ Daylight T }{usual}, file)
		return &usual, &pale.Daylight
	})
	return func(p *painting) {
		art, light := read()
		if p.daylight {
			art = light
		}
		art.paint(p)
	}
}

func decodeOver[T any](value T, file []byte) T {
	err := toml.Unmarshal(file, &value)
	return must.Get(value, err)
}
