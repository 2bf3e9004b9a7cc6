package render

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Dimmed is how far a board fades behind the pause and game-over bars.
const Dimmed = 0.6

// WellStyle is how a falling-block game is shown.
type WellStyle struct {
	Ghost, Grid bool
	Dimmed      bool
	StackOnly   bool       // without the falling piece
	FinishLine  int        // rows above the floor; 0 draws none
	Marked      fall.Piece // a place to outline
	Rim         Color      // zero is the theme's line
	Headroom    int        // rows above the well that its frame takes in
}

// WellCell returns the size of a well's cells. A piece that climbs out of the
// picture shrinks the well, rather than be clipped.
func WellCell(g *fall.Game, area Rect) float64 {
	piece, falling := g.Piece()
	if !falling {
		return area.W / game.Width
	}
	corner, size := piece.Box()
	return min(area.W/game.Width, area.Bottom()/float64(corner.Y+size.Y))
}

// Falling draws a falling-block game to fill the given area, and above it. It
// returns the well's cells, for effects.
func (c *Canvas) Falling(g *fall.Game, area Rect, style WellStyle) Lattice {
	piece, _ := g.Piece()
	cell := WellCell(g, area)
	l := c.Lattice(area.MidX(), area.Bottom()-cell*fall.VisibleRows/2, cell, game.Point{X: game.Width, Y: fall.VisibleRows})
	framed := l.Taller(style.Headroom)
	if style.Headroom > 0 {
		framed.Well(false)
	}
	l.Well(style.Grid)
	if style.Rim.A > 0 {
		framed.Rim(style.Rim)
	}
	dim := 0.0
	if style.Dimmed {
		dim = Dimmed
	}
	l.stack(g, dim)
	if style.FinishLine > 0 && style.FinishLine <= fall.VisibleRows {
		line := l.span(game.Point{Y: style.FinishLine}, game.Point{X: game.Width, Y: 1})
		line.Min.Y, line.Max.Y = line.Max.Y, line.Max.Y+max(l.gap(), 2)
		c.fill(line, Mix(c.Theme.Accent, c.Theme.Well, dim))
	}
	if style.StackOnly {
		return l
	}
	paint := c.Theme.Paint(piece.Kind).Toward(c.Theme.Well, dim)
	if style.Ghost && dim == 0 {
		ghost, _ := g.Ghost()
		l.Ghost(ghost.Shape(), ghost.At, paint.Color)
	}
	l.Outline(style.Marked.Shape(), style.Marked.At, Mix(c.Theme.Text, c.Theme.Well, dim))
	l.Shape(piece.Shape(), piece.At, paint)
	return l
}

// stack draws the locked cells. While the game waits after a clear, the rows
// that went stay open.
func (l Lattice) stack(g *fall.Game, dim float64) {
	board := g.Board()
	cleared, _ := g.Clearing()
	y := 0
	for height := range board.Top() + cleared.Count() {
		if !cleared.Has(height) {
			l.Row(&board, y, height, dim)
			y++
		}
	}
}

// Preview draws a piece as it will appear, centred on (x, y).
func (c *Canvas) Preview(p Paint, x, y, cellUnits float64) {
	c.Loose(fall.Piece{Kind: p.Kind}.Shape(), x, y, cellUnits, p)
}
