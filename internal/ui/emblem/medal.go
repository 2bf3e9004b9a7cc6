package emblem

import (
	"blockfall/game"
	"blockfall/internal/record/rank"
	"blockfall/render"
)

// medalRows is a medal on its ribbon: r and b are the ribbon, and the metal is light, plain or dark.
var medalRows = [...]string{
	"rrr...bbb",
	".rrr.bbb.",
	"..rrbbb..",
	"...+++...",
	"..+ooo-..",
	".+oo+oo-.",
	".+o+++o-.",
	".+oo+oo-.",
	"..oooo-..",
	"...---...",
}

// emptyMedalRows is the ring in which a medal will lie.
var emptyMedalRows = [...]string{"..ooo..", ".o...o.", "o.....o", "o.....o", "o.....o", ".o...o.", "..ooo.."}

// MedalColor returns a medal's metal.
func MedalColor(m rank.Medal) render.Color {
	return render.Hex([...]uint32{rank.Bronze: 0xdb8f57, rank.Silver: 0xc5cee0, rank.Gold: 0xffd23f, rank.Diamond: 0x7df0ff}[m])
}

// DrawMedal draws a medal, ten cells high, centred on a point. NoMedal is its empty place.
func DrawMedal(c *render.Canvas, m rank.Medal, x, y, cell float64) {
	if m == rank.NoMedal {
		drawSprite(c, emptyMedalRows[:], x, y, cell, func(rune) render.Color { return render.Mix(c.Theme.Line, c.Theme.Quiet, 0.15) })
		return
	}
	metal := MedalColor(m)
	drawSprite(c, medalRows[:], x, y, cell, func(mark rune) render.Color {
		switch mark {
		case 'r':
			return c.Theme.Blocks[game.Z]
		case 'b':
			return c.Theme.Blocks[game.J]
		default:
			return shaded(metal, mark)
		}
	})
}
