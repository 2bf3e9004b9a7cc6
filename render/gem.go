package render

import (
	"strings"

	"blockfall/game"
)

// gemRows is a gem, with + for light and - for shade. Its cut tells it from a block without colour.
var gemRows = [...]string{".+++oo-.", "+++oooo-", "+oooooo-", ".oooo--.", "..oo--..", "...o-..."}

// Gem draws a gem, eight cells wide, centred on a point.
func (c *Canvas) Gem(x, y, cell float64) {
	c.Lattice(x, y, cell, game.Point{X: len(gemRows[0]), Y: len(gemRows)}).gem(0, 0, 1, 0)
}

// gem draws one from its lower left corner, in squares of a side. All three are in cells.
func (l Lattice) gem(left, bottom, side, dim float64) {
	pink := Hex(0xff5fa8)
	shades := [...]Color{pink, lighter(pink, 0.55), darker(pink, 0.3)}
	for i, row := range gemRows {
		for x := 0; x < len(row); {
			length := len(row[x:]) - len(strings.TrimLeft(row[x:], row[x:x+1]))
			if shade := strings.IndexByte("o+-", row[x]); shade >= 0 {
				run := Rect{X: left + side*float64(x), Y: bottom + side*float64(len(gemRows)-1-i), W: side * float64(length), H: side}
				l.Patch(run, Mix(shades[shade], l.canvas.Theme.Well, dim))
			}
			x += length
		}
	}
}

// gemCell draws a filled cell that holds a gem.
func (l Lattice) gemCell(at game.Point, dim float64) {
	theme := &l.canvas.Theme
	l.canvas.fill(l.square(at), Mix(Hex(0x3a2560), theme.Well, dim))
	l.gem(float64(at.X)+0.06, float64(at.Y)+0.16, 0.11, dim)
}
