package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// The room round a well.
const (
	rimRoom   = 7  // above it
	meterRoom = 10 // under it, for the lock delay
	sideRoom  = 22 // beside it, for the garbage that waits
	// widestSide keeps what stands beside a well near it.
	widestSide = 300
	// stripHeight is that of the pieces above a well.
	stripHeight = 52
)

// Field is where a well and its pieces stand, at any size.
type Field struct {
	Well       render.Rect
	Frame      render.Rect // the well, with its rim and the rows in which pieces appear
	Hold, Next render.Rect // empty if the rules have none
	// Left and Right are the free columns beside the well, under any boxes.
	Left, Right render.Rect

	stacked bool
}

// wellIn returns a field with the largest well that leaves so much room on each side, and no pieces.
func wellIn(page layout.Page, area render.Rect, rules fall.Rules, side float64) (f Field) {
	rows := float64(fall.VisibleRows + Headroom(rules))
	cell := page.Cell(min((area.H-rimRoom-meterRoom)/rows, (area.W-2*(side+sideRoom))/game.Width))
	block := layout.Around(area, cell*game.Width, cell*rows+rimRoom+meterRoom)
	block.H -= meterRoom
	f.Well = layout.Bottom(block, cell*fall.VisibleRows)
	f.Frame = layout.Inset(block, -rimRoom, 0)
	f.Frame.H += rimRoom
	width := min((area.W-f.Well.W)/2-sideRoom, widestSide)
	columns := layout.Inset(f.Frame, rimRoom-sideRoom-width, 0)
	f.Left, f.Right = layout.Left(columns, width), layout.Right(columns, width)
	return f
}

// FieldIn returns a field with hold and the previews beside the well, in columns at least so wide.
func FieldIn(page layout.Page, area render.Rect, rules fall.Rules, side float64) Field {
	f := wellIn(page, area, rules, side)
	width := min(max(3.9*f.Cell(), 64), f.Left.W)
	pitch := 2.6 * previewCell(width)
	left, right := layout.In(f.Left, layout.Gap), layout.In(f.Right, layout.Gap)
	if rules.Hold {
		f.Hold = layout.Right(left.CutTop(boxHead+pitch+layout.Tight), width)
	}
	if rules.Previews > 0 {
		f.Next = layout.Left(right.CutTop(boxHead+pitch*float64(min(rules.Previews, 5))+layout.Tight), width)
	}
	f.Left, f.Right = left.Rect, right.Rect
	return f
}

// StackedField returns a field with hold and the previews above the well.
func StackedField(page layout.Page, area render.Rect, rules fall.Rules) Field {
	room := layout.In(area, layout.Tight)
	if rules.Hold || rules.Previews > 0 {
		room.CutTop(stripHeight)
	}
	f := wellIn(page, room.Rect, rules, -layout.Hair)
	f.stacked = true
	strip := layout.In(layout.Top(f.Frame, stripHeight), layout.Tight)
	strip.Y -= stripHeight + layout.Tight
	if rules.Hold {
		f.Hold = strip.CutLeft(max(strip.W/4.4, 48))
	}
	if rules.Previews > 0 {
		f.Next = strip.Rect
	}
	return f
}

// Cell returns the size of the well's cells.
func (f Field) Cell() float64 { return cellOf(f.Well) }

func cellOf(well render.Rect) float64 { return well.W / game.Width }

// CellsOf returns the cells of a well that stands still.
func CellsOf(c *render.Canvas, well render.Rect) render.Lattice {
	return c.Lattice(well.MidX(), well.MidY(), cellOf(well), game.Point{X: game.Width, Y: fall.VisibleRows})
}

// AwayFrom returns the half of the well that a game's falling piece is not in.
func (f Field) AwayFrom(g *fall.Game) render.Rect {
	if piece, falling := g.Piece(); falling && piece.At.Y >= fall.VisibleRows/2-1 {
		return layout.Bottom(f.Well, f.Well.H/2-f.Cell())
	}
	return layout.Top(f.Frame, f.Frame.H/2-2*f.Cell())
}

// SideBySide returns the room for a field and for a panel: beside it or, on a tall page, above it and so high.
func SideBySide(page layout.Page, stage layout.Room, panelWidth, panelHeight float64) (field, panel render.Rect) {
	const widest = 1120
	if page.Tall {
		panel = stage.CutTop(panelHeight)
		return stage.Rect, panel
	}
	stage.Rect = layout.Centred(stage.Rect, widest, stage.H)
	panel = stage.CutRight(layout.Clamp(0.3*stage.W, panelWidth, 340))
	return stage.Rect, layout.Inset(panel, 0, rimRoom)
}
