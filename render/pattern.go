package render

import (
	"image"

	"blockfall/game"
)

// patterns are boxes on a grid of ten by ten, as left, top, right and bottom.
var patterns = [game.Garbage + 1][][4]int{
	game.I: {{2, 4, 8, 6}},
	game.O: {{2, 2, 8, 3}, {2, 7, 8, 8}, {2, 3, 3, 7}, {7, 3, 8, 7}},
	game.T: {{2, 4, 8, 6}, {4, 2, 6, 4}, {4, 6, 6, 8}},
	game.S: {{2, 6, 4, 8}, {4, 4, 6, 6}, {6, 2, 8, 4}},
	game.Z: {{2, 2, 4, 4}, {6, 2, 8, 4}, {2, 6, 4, 8}, {6, 6, 8, 8}},
	game.J: {{4, 2, 6, 8}},
	game.L: {{3, 3, 7, 7}},
}

// pattern marks a cell with its kind, so that colour is never needed.
func (c *Canvas) pattern(r image.Rectangle, p Paint) {
	ink := lighter(p.Color, 0.7)
	if isLight(p.Color) {
		ink = darker(p.Color, 0.65)
	}
	// Rounding from the nearer edge keeps a pattern symmetric.
	side := r.Dx()
	at := func(tenths int) int {
		if tenths > 5 {
			return side - ((10-tenths)*side+4)/10
		}
		return (tenths*side + 4) / 10
	}
	for _, box := range patterns[p.Kind] {
		c.fill(image.Rect(at(box[0]), at(box[1]), at(box[2]), at(box[3])).Add(r.Min), ink)
	}
}
