package board

import (
	"strings"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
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

// medalColor returns a medal's metal.
func medalColor(m rank.Medal) render.Color {
	return render.Hex([...]uint32{rank.Bronze: 0xdb8f57, rank.Silver: 0xc5cee0, rank.Gold: 0xffd23f, rank.Diamond: 0x7df0ff}[m])
}

// DrawMedal draws a medal, ten cells high, centred on a point. NoMedal is its empty place.
func DrawMedal(c *render.Canvas, m rank.Medal, x, y, cell float64) {
	if m == rank.NoMedal {
		drawSprite(c, emptyMedalRows[:], x, y, cell, func(rune) render.Color { return render.Mix(c.Theme.Line, c.Theme.Quiet, 0.15) })
		return
	}
	metal := medalColor(m)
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

// drawSprite draws rows of marks as flat squares, centred on a point. A dot is left empty.
func drawSprite(c *render.Canvas, rows []string, x, y, cell float64, colorOf func(mark rune) render.Color) {
	l := c.Lattice(x, y, cell, game.Point{X: len(rows[0]), Y: len(rows)})
	for i, row := range rows {
		for column := 0; column < len(row); {
			length := len(row[column:]) - len(strings.TrimLeft(row[column:], row[column:column+1]))
			if row[column] != '.' {
				l.Patch(render.Rect{X: float64(column), Y: float64(len(rows) - 1 - i), W: float64(length), H: 1}, colorOf(rune(row[column])))
			}
			column += length
		}
	}
}

// MedalFigure spells what a medal needs. Its times are whole seconds.
func MedalFigure(m rank.Medal, spec mode.Spec) words.Digits {
	if spec.Ranking == mode.ByTime {
		return words.Digits{}.RoughClock(game.Millis(m.Needs(spec)))
	}
	return words.Digits{}.Number(m.Needs(spec))
}

// DrawNextMedal says what the medal after a figure's needs, and shows under that how near it is.
func (k *Kit) DrawNextMedal(c *render.Canvas, area render.Rect, has rank.Medal, figure int, spec mode.Spec) {
	style, room := widget.Quiet(c, widget.SmallSize), layout.In(area, 0)
	if has == rank.Diamond {
		widget.Fitted(c, k.Words.Medals.Top, area, style)
		return
	}
	next := has + 1
	widget.Meter(c, room.CutBottom(6), next.Share(figure, spec), c.Theme.Lit)
	widget.Phrase(c, k.Words.Medals.At[next-rank.Bronze], MedalFigure(next, spec), room.Rect, style)
}

// DrawMedalBar draws a medal and its name, where the end of a game would otherwise be announced.
func (k *Kit) DrawMedalBar(c *render.Canvas, r render.Rect, m rank.Medal) {
	widget.HuedPanel(c, r, medalColor(m))
	DrawMedal(c, m, r.MidX(), r.Y+48, 6)
	style := render.Style{Size: widget.TitleSize, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre, MaxWidth: r.W - 40}
	c.Text(k.Words.Medals.Names[m-rank.Bronze], r.MidX(), r.Bottom()-28, style)
}

// DrawGem draws a gem, eight cells wide, centred on a point.
func DrawGem(c *render.Canvas, x, y, cell float64) { c.Gem(x, y, cell) }

// shaded returns a colour as a sprite's mark has it: light for +, and dark for -.
func shaded(color render.Color, mark rune) render.Color {
	switch mark {
	case '+':
		return render.Mix(color, render.Hex(0xffffff), 0.55)
	case '-':
		return render.Mix(color, render.Hex(0), 0.3)
	default:
		return color
	}
}
