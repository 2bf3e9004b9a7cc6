package view

import (
	"strconv"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/mode"
	"blockfall/internal/rank"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// The sizes of the puzzle's cells, on the board and in the tray.
const (
	PuzzleCell = 40
	TrayCell   = 32
)

// PuzzleBoard is the area of the puzzle's board.
var PuzzleBoard = render.Rect{X: 280, Y: 42, W: place.Size * PuzzleCell, H: place.Size * PuzzleCell}

// SlotArea returns the area of one of the tray's slots.
func SlotArea(slot int) render.Rect {
	return render.Rect{X: 234 + 168*float64(slot), Y: 490, W: 156, H: 156}
}

// PuzzleLattice returns the cells of a puzzle's board, centred on a point.
func PuzzleLattice(c *render.Canvas, x, y, cell float64) render.Lattice {
	return c.Lattice(x, y, cell, game.Point{X: place.Size, Y: place.Size})
}

// DrawPuzzleWell draws the empty board, and returns its cells.
func (k *Kit) DrawPuzzleWell(c *render.Canvas) render.Lattice {
	l := PuzzleLattice(c, PuzzleBoard.MidX(), PuzzleBoard.MidY(), PuzzleCell)
	l.Well(k.Settings.Grid)
	return l
}

// DrawPuzzleCells draws what lies on the board.
func DrawPuzzleCells(l render.Lattice, g *place.Game, dim float64) {
	board := g.Board()
	for y := range place.Size {
		l.Row(&board, y, y, dim)
	}
}

// DrawPuzzleMove outlines a move, and the slot that its piece is in.
func DrawPuzzleMove(c *render.Canvas, l render.Lattice, g *place.Game, m place.Move) {
	piece := g.Tray()[m.Slot]
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color).Toward(c.Theme.Well, 0.55))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
	c.Outline(SlotArea(m.Slot), 2, c.Theme.Text)
}

// DrawSlot draws one of the tray's slots, with its piece or without.
func DrawSlot(c *render.Canvas, g *place.Game, slot int, withPiece bool) {
	r, piece := SlotArea(slot), g.Tray()[slot]
	c.Fill(r, c.Theme.Panel)
	c.Text(strconv.Itoa(slot+1), r.X+10, r.Y+16, ui.LabelStyle(c.Theme.Quiet, render.Start))
	if !withPiece {
		return
	}
	paint := c.Theme.Paint(piece.Color)
	if !g.HasRoom(slot) {
		paint = paint.Toward(c.Theme.Panel, 0.78)
	}
	c.Loose(piece.Shape, r.MidX(), r.MidY(), TrayCell, paint)
}

// PuzzleHeading is what stands beside a puzzle's board: its name and its figures.
type PuzzleHeading struct {
	Label replay.Label
	Seed  uint64
	Stats place.Stats
	Ranks rank.Table
}

// DrawPuzzleHeading draws a heading.
func (k *Kit) DrawPuzzleHeading(c *render.Canvas, h PuzzleHeading) {
	const left, right, width = 70, 720, 190
	w, s := k.Words, h.Stats
	ui.Label(c, k.Title(h.Label.Spec), left, 50, render.Start)
	if h.Label.Spec.Daily {
		year, month, day := mode.DailyDate(h.Seed)
		c.Text(c.Format(mode.DateFormat, year, month, day), left, 69, render.Style{Size: 13, Color: c.Theme.Quiet})
	}
	ui.Figure{Label: w.Figures.Score, Live: words.Digits{}.Number(s.Score), Size: 40}.Draw(c, left, 96, width, render.Start)
	best := ui.Figure{Label: w.Figures.Best, Value: words.Dash, Size: 22}
	if first, ok := h.Ranks.Best(); ok {
		best.Value, best.Live = "", best.Live.Number(first.Score)
	}
	best.Draw(c, left, 182, width, render.Start)
	if unranked := h.Label.Unranked; unranked != "" {
		ui.Label(c, w.Puzzle.NotRanked, left, 254, render.Start)
		ui.Paragraph(c, w.UnrankedWhy[string(unranked)], left, 278, render.Style{Size: 14, Color: c.Theme.Quiet, MaxWidth: width})
	}
	if s.Streak > 0 {
		ui.Figure{Label: w.Figures.Streak, Value: c.Format("×%d", s.Streak), Size: 30, Color: c.Theme.Gold}.Draw(c, right, 50, width, render.Start)
	}
}
