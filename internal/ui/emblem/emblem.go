// Package emblem draws the small pictures that stand for something: faces, stars and medals.
package emblem

import (
	"strings"

	"blockfall/game"
	"blockfall/render"
)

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
