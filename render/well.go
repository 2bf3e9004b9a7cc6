package render

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Dimmed is how far a board fades behind the pause and game-over bars.
const Dimmed = 0.6

// WellStyle is what a player may switch off.
type WellStyle struct{ Ghost, Grid bool }

// Falling draws a falling-block game to fill the given area, and above it.
func (c *Canvas) Falling(g *fall.Game, area Rect, style WellStyle) {
	l := c.Lattice(area.MidX(), area.MidY(), area.W/game.Width, game.Point{X: game.Width, Y: fall.VisibleRows})
	l.Well(style.Grid)
	dim := 0.0
	if g.Phase() != game.Playing {
		dim = Dimmed
	}
	l.stack(g, dim)
	piece, falling := g.Piece()
	if !falling {
		return
	}
	color := Mix(c.Theme.Blocks[piece.Kind], c.Theme.Well, dim)
	if ghost, _ := g.Ghost(); style.Ghost && dim == 0 {
		l.Ghost(ghost.Shape(), ghost.At, color)
	}
	l.Shape(piece.Shape(), piece.At, color)
}

// stack draws the locked cells. While the game waits after a clear, the rows
// that went are shown as light that closes towards the centre.
func (l Lattice) stack(g *fall.Game, dim float64) {
	board, theme := g.Board(), &l.canvas.Theme
	cleared, left := g.Clearing()
	for y, height := 0, 0; height < board.Top()+cleared.Count(); height++ {
		if !cleared.Has(height) {
			l.Row(&board, y, height, dim)
			y++
			continue
		}
		half := int(game.Width/2*left-1)/int(g.Rules().ClearDelay) + 1
		for x := game.Width/2 - half; x < game.Width/2+half; x++ {
			l.Block(game.Point{X: x, Y: height}, Mix(theme.Text, theme.Well, dim))
		}
	}
}

// Preview draws a piece as it will appear, centred on (x, y).
func (c *Canvas) Preview(kind game.Kind, x, y, cellUnits float64, color Color) {
	c.Loose(fall.Piece{Kind: kind}.Shape(), x, y, cellUnits, color)
}
