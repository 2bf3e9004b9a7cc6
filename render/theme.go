package render

import (
	"image/color"
	"math"

	"golang.org/x/text/language"

	"blockfall/game"
)

// Color is a colour with premultiplied alpha.
type Color = color.RGBA

// Pieces is a colour for each kind of cell.
type Pieces [game.Garbage + 1]Color

// Theme is the colours of everything drawn.
type Theme struct {
	Backdrop, Panel, Well, Line Color
	Text, Quiet, Accent         Color
	Good, Bad, Gold             Color
	Blocks                      Pieces
	Flat                        bool // cells are plain squares with one-pixel gaps, and no block letters

	Lit, LitText Color // the one lit button of a screen
	Sky          int   // how strongly scenery shows; 0 is a plain backdrop
}

// Look is how the player wants things drawn.
type Look struct {
	Theme    Theme
	Skin     *Skin // nil is the plain bevel
	Patterns bool  // each kind of piece has a mark of its own
	Still    bool  // effects are off
	// Script is the reader's. Japanese and Chinese write some of the same characters in different shapes.
	Script language.Script
}

// Paint is how a cell is filled: a colour, and the kind whose pattern it bears.
type Paint struct {
	Color Color
	Kind  game.Kind
}

// Paint returns a kind's own paint.
func (t *Theme) Paint(kind game.Kind) Paint { return Paint{t.Blocks[kind], kind} }

// Toward returns the paint a share of the way to another colour.
func (p Paint) Toward(c Color, share float64) Paint { return Paint{Mix(p.Color, c, share), p.Kind} }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// Mix returns the colour that lies the given share of the way from a to b.
func Mix(a, b Color, share float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(round(float64(a) + (float64(b)-float64(a))*share)) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade returns c at an opacity from 0 to 1.
func Fade(c Color, opacity float64) Color { return Mix(Color{}, c, opacity) }

func lighter(c Color, share float64) Color { return Mix(c, Hex(0xffffff), share) }

func darker(c Color, share float64) Color { return Mix(c, Hex(0x000000), share) }

// isLight reports whether a colour is light, by a quick estimate of its brightness.
func isLight(c Color) bool { return 3*int(c.R)+6*int(c.G)+int(c.B) > 1100 }

// linearLight is the light of each value of a channel. It never changes.
var linearLight = func() (light [256]float64) {
	for v := range light {
		s := float64(v) / 255
		light[v] = s / 12.92
		if s > 0.04045 {
			light[v] = math.Pow((s+0.055)/1.055, 2.4)
		}
	}
	return light
}()

// Contrast returns the WCAG ratio of two opaque colours, from 1 to 21.
func Contrast(a, b Color) float64 {
	luminance := func(c Color) float64 {
		return 0.2126*linearLight[c.R] + 0.7152*linearLight[c.G] + 0.0722*linearLight[c.B] + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}
