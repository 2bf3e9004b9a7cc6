package render

import (
	"image"

	"blockfall/game"
)

var logoRows = [...]string{
	"II..I...III.III.I.I.OOO.OOO.O...O..",
	"I.I.I...I.I.I...I.I.O...O.O.O...O..",
	"II..I...I.I.I...II..OO..OOO.O...O..",
	"I.I.I...I.I.I...I.I.O...O.O.O...O..",
	"II..III.III.III.I.I.O...O.O.OOO.OOO",
}

// Logo draws the game's name in blocks, centred on (x, y).
func (c *Canvas) Logo(x, y, cellUnits float64) {
	l := c.Lattice(x, y, cellUnits, game.Point{X: len(logoRows[0]), Y: len(logoRows)})
	for i, row := range logoRows {
		for column, letter := range row {
			at := game.Point{X: column, Y: len(logoRows) - 1 - i}
			switch letter {
			case 'I':
				l.Block(at, Paint{Color: c.Theme.Blocks[game.I]})
			case 'O':
				l.Block(at, Paint{Color: c.Theme.Blocks[game.O]})
			}
		}
	}
}

// Icon returns the program's icon, with sides of the given number of pixels.
func Icon(side int, theme Theme) image.Image {
	var c Canvas
	c.Begin(View{size: image.Pt(side, side), scale: 1}, Look{Theme: theme})
	half := float64(side) / 2
	l := c.Lattice(half, half, float64(side*2/7), game.Point{X: 3, Y: 3})
	l.Shape(game.ShapeOf("X..", "XXX"), game.Point{}, theme.Paint(game.I))
	l.Shape(game.ShapeOf("XX", "XX"), game.Point{X: 1, Y: 1}, theme.Paint(game.O))
	return c.Image()
}
