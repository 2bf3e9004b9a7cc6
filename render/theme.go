package render

import (
	"image/color"

	"blockfall/game"
)

// Color is a colour with premultiplied alpha.
type Color = color.RGBA

// Theme is the colours of everything drawn.
type Theme struct {
	Backdrop, Panel, Well, Line Color
	Text, Quiet, Accent         Color
	Good, Bad, Gold             Color
	Bar, BarText                Color
	PausedText, OverText        Color
	Blocks                      [game.Garbage + 1]Color
}

// DefaultTheme returns the dark theme.
func DefaultTheme() Theme {
	return Theme{
		Backdrop: rgb(0x14171f), Panel: rgb(0x1d212c), Well: rgb(0x0b0d12), Line: rgb(0x2c3242),
		Text: rgb(0xeceff4), Quiet: rgb(0x8d96ab), Accent: rgb(0x5cc8ff),
		Good: rgb(0x5bd778), Bad: rgb(0xff7b72), Gold: rgb(0xfcc900),
		Bar: rgb(0x000000), BarText: rgb(0x5bd778), PausedText: rgb(0xffff00), OverText: rgb(0xff0000),
		Blocks: [...]Color{
			game.I: rgb(0x029dd9), game.O: rgb(0xfcc900), game.T: rgb(0x852587), game.S: rgb(0x56ad29),
			game.Z: rgb(0xda1e29), game.J: rgb(0x0152b5), game.L: rgb(0xfb6902), game.Garbage: rgb(0x6b7385),
		},
	}
}

func rgb(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns the colour that lies the given share of the way from a to b.
func Mix(a, b Color, share float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(round(float64(a) + (float64(b)-float64(a))*share)) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade returns c at an opacity from 0 to 1.
func Fade(c Color, opacity float64) Color { return Mix(Color{}, c, opacity) }

func lighter(c Color, share float64) Color { return Mix(c, rgb(0xffffff), share) }

func darker(c Color, share float64) Color { return Mix(c, rgb(0x000000), share) }
