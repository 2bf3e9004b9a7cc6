package placing

import (
	"strconv"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// drawMove outlines a move, and the slot that its piece is in.
func (s surface) drawMove(at *Places, g *place.Game, m place.Move) {
	piece := g.Tray()[m.Slot]
	// Small squares, since whole cells would pass for a piece that is placed.
	for p := range piece.Shape.Cells() {
		s.Shrunk(m.At.Add(p), 0.4, s.c.Theme.Blocks[piece.Color])
	}
	s.drawOutline(piece.Shape, m.At, s.c.Theme.Text)
	widget.Glow(s.c, at.Slots[m.Slot], s.c.Theme.Lit)
}

// drawSlot draws one of the tray's slots. A piece that is in hand leaves its outline, and one that fits nowhere says so.
func drawSlot(c *render.Canvas, k *board.Kit, at *Places, g *place.Game, slot int, inHand bool) {
	r, piece := at.Slots[slot], g.Tray()[slot]
	widget.Panel(c, r)
	if piece.Shape == 0 {
		return
	}
	c.Text(strconv.Itoa(slot+1), r.X+7, r.Y+14, widget.LabelStyle(c.Theme.Quiet, render.Start))
	size := piece.Shape.Size()
	switch {
	case inHand:
		surfaceAt(c, r.MidX(), r.MidY(), at.trayCell(piece.Shape), size).drawOutline(piece.Shape, game.Point{}, c.Theme.Blocks[piece.Color])
	case g.HasRoom(slot) || g.Stars() > 0:
		DrawPiece(c, piece, r.MidX(), r.MidY(), at.trayCell(piece.Shape))
	default:
		// The shape is why there is no room, so the words leave it clear.
		small := surfaceAt(c, r.MidX(), r.MidY()-14, min(22, (r.H-44)/float64(size.Y), at.trayCell(piece.Shape)), size)
		small.drawShape(piece.Shape, game.Point{}, c.Theme.Paint(piece.Color).Toward(c.Theme.Line, 0.7))
		c.Text(k.Words.Puzzle.NoRoom, r.MidX(), r.Bottom()-18, render.Style{Size: widget.BodySize, Color: c.Theme.Bad, Bold: true, Align: render.Centre, MaxWidth: r.W - layout.Pad})
	}
}

// DrawPiece draws a piece by itself, centred on a point.
func DrawPiece(c *render.Canvas, piece place.Piece, x, y, cell float64) {
	surfaceAt(c, x, y, cell, piece.Shape.Size()).drawPiece(piece, game.Point{}, 0)
}

// DrawPicture draws a board as large as fits in an area.
func DrawPicture(c *render.Canvas, g *place.Game, area render.Rect, dim float64) {
	drawPicture(c, g, area, dim)
}

func drawPicture(c *render.Canvas, g *place.Game, area render.Rect, dim float64) surface {
	// Cells are rounded to whole pixels, which must not make them too large.
	size := g.Size()
	s := surfaceAt(c, area.MidX(), area.MidY(), min(area.W/float64(size.X), area.H/float64(size.Y))-0.5, size)
	s.drawWell(g, true, render.Color{})
	s.drawCells(g, dim)
	return s
}

// DrawRescue draws a small board with the first move of a way out.
func DrawRescue(c *render.Canvas, r *place.Rescue, area render.Rect) {
	s, m := drawPicture(c, &r.From, area, 0.5), r.Moves[0]
	piece := r.From.Tray()[m.Slot]
	s.drawPiece(piece, m.At, 0)
	s.drawOutline(piece.Shape, m.At, c.Theme.Text)
}

// drawTarget lights the place where the piece would land and the lines that it
// would clear. A piece that the keyboard steers is drawn there too.
func (h *hand) drawTarget(s surface, g *place.Game) {
	piece, theme := g.Tray()[h.slot], &s.c.Theme
	paint := theme.Paint(piece.Color)
	m, fits := h.target(g)
	switch {
	case h.grip == steered && fits:
		s.drawPiece(piece, h.at, 0)
		s.drawOutline(piece.Shape, h.at, theme.Accent)
	case h.grip == steered:
		s.drawShape(piece.Shape, h.at, render.Paint{Color: render.Fade(theme.Well, 0.6)})
		s.drawOutline(piece.Shape, h.at, theme.Bad)
	case fits:
		for p := range piece.Shape.Cells() {
			s.Ghost(single, m.At.Add(p), paint.Color)
		}
	}
	if !fits {
		return
	}
	outcome, _ := g.Preview(m)
	for p := range s.points() {
		switch cell := g.Cell(p); {
		case !outcome.Clears(p) || cell.Color == game.Empty || cell.Stone:
		case cell.Gem || cell.Ice:
			s.Frame(single, p, paint.Toward(white, 0.4).Color)
		default:
			s.Block(p, paint.Toward(white, 0.4))
		}
	}
}

// drawPiece draws a piece under the pointer, or on its way from or to its slot.
func (h *hand) drawPiece(c *render.Canvas, at *Places, g *place.Game) {
	if h.grip == steered || !h.holding() && !h.moving() {
		return
	}
	left := 1 - min(float64(h.age)/float64(glideTime), 1)
	if c.Still {
		left = 0
	}
	out := 1 - left*left
	if h.grip == returning {
		out = left * left
	}
	x, y := onPage(at, h.x, h.y)
	DrawLifted(c, at, g, h.slot, x, y, out)
}

// DrawLifted draws a slot's piece a share of the way from there to a point, and returns where that is.
func DrawLifted(c *render.Canvas, at *Places, g *place.Game, slot int, toX, toY, out float64) (x, y float64) {
	between := func(inTray, inHand float64) float64 { return inTray + (inHand-inTray)*out }
	piece, from := g.Tray()[slot], at.Slots[slot]
	x, y = between(from.MidX(), toX), between(from.MidY(), toY)
	cell := between(at.trayCell(piece.Shape), at.cell)
	if !c.Theme.Flat {
		// It is a little smaller than its place, and throws a shadow, as if held above the board.
		cell = between(at.trayCell(piece.Shape), 0.91*at.cell)
		shadow := c.Lattice(x+7*out, y+10*out, cell, piece.Shape.Size())
		for p := range piece.Shape.Cells() {
			shadow.Tint(p, oneCell, render.Fade(black, 0.45))
		}
	}
	DrawPiece(c, piece, x, y, cell)
	return x, y
}
