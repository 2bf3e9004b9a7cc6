// Package placing is the drag game on screen: its board and its tray, the hand that moves pieces between them, and
// what a clear looks like. The puzzle, the levels and the viewer share it.
package placing

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

const (
	rim = layout.Pad
	// rimRoom is how far the lit frame reaches from the cells.
	rimRoom   = 7
	sideWidth = 190
)

// Places is where the parts of a drag game stand.
type Places struct {
	Board render.Rect
	Slots [place.Slots]render.Rect

	Heading, Tools render.Rect // of a puzzle; the tools are three buttons
	Notes          render.Rect // of a level

	cell float64
}

// PuzzlePlaces lays a puzzle out in an area. The tray stands beside the board or, on a tall page, under it.
func PuzzlePlaces(page layout.Page, area render.Rect, size game.Point, withTools bool) (p Places) {
	const headHeight, buttonHeight = 64, 38
	room, toolsHeight, cells := layout.In(area, 0), 0.0, float64(max(size.X, size.Y))
	fit := func(width, height float64) float64 { return cells * page.Cell((min(width, height)-2*rim)/cells) }
	if page.Tall {
		if withTools {
			toolsHeight = buttonHeight + layout.Gap
		}
		side := fit(area.W, 0.75*(area.H-headHeight-toolsHeight))
		trayHeight := min(side/2.6, area.H-headHeight-toolsHeight-side-2*rim)
		room.Rect = layout.Around(area, side+2*rimRoom, headHeight+side+2*rim+trayHeight+toolsHeight)
		p.Heading = room.CutTop(headHeight)
		p.setBoard(room.CutTop(side+2*rim), side/cells, size)
		p.Tools = layout.Bottom(room.CutBottom(toolsHeight), buttonHeight)
		p.fillTray(layout.Row(room.Rect, layout.Tight, place.Slots))
		return p
	}
	if withTools {
		toolsHeight = layout.Span(2, buttonHeight, layout.Tight) + layout.Gap
	}
	side, headed := fit(area.W-2*sideWidth, area.H), fit(area.W-sideWidth, area.H-headHeight-layout.Hair)
	if side >= headed {
		column := min((area.W-side)/2-rim-layout.Hair, 1.3*sideWidth)
		room.Rect = layout.Around(area, side+2*(column+rim+layout.Hair), side+2*rimRoom)
		p.setBoard(area, side/cells, size)
		p.Heading = layout.Top(room.CutLeft(column), 230)
		room.Rect = layout.Right(room.Rect, min(column, sideWidth))
		room.X -= column - room.W
	} else {
		room.Rect = layout.Around(area, headed+2*rim+sideWidth, headHeight+headed+rim+rimRoom)
		board := layout.Inset(room.CutLeft(headed+2*rim), rim-rimRoom, 0)
		p.Heading = layout.Top(board, headHeight)
		p.setBoard(layout.Bottom(board, board.W), headed/cells, size)
	}
	p.Tools = layout.Bottom(room.CutBottom(toolsHeight), toolsHeight-layout.Gap)
	p.fillTray(layout.Grid(room.Rect, layout.Tight, 1, place.Slots))
	return p
}

// LevelPlaces lays a level out in an area, with room of some height for notes. The tray stands beside the board or
// under it, whichever leaves the larger cells.
func LevelPlaces(page layout.Page, area render.Rect, size game.Point, notesHeight float64) (p Places) {
	const largestCell, mostSlot = 84, 180
	fit := func(width, height float64) float64 {
		return page.Cell(min((width-2*rim)/float64(size.X), (height-2*rim)/float64(size.Y), largestCell))
	}
	notes := notesHeight + min(notesHeight, layout.Tight)
	trayWidth, trayHeight := layout.Clamp(area.W/4.5, 130, mostSlot), layout.Clamp(area.H/5, 96, mostSlot)
	beside, under := fit(area.W-trayWidth, area.H), fit(area.W, area.H-trayHeight-notes)
	if under > beside || under == beside && area.H > area.W {
		height := under*float64(size.Y) + 2*rim
		room := layout.In(layout.Around(area, min(area.W, layout.Span(place.Slots, mostSlot, layout.Tight)), height+trayHeight+notes), 0)
		p.setBoard(room.CutTop(height), under, size)
		p.Notes = layout.Bottom(room.CutBottom(notes), notesHeight)
		p.fillTray(layout.Row(room.Rect, layout.Tight, place.Slots))
		return p
	}
	width := beside*float64(size.X) + 2*rim
	// The board is in the middle, if that leaves room for the tray.
	left := min(area.MidX()-width/2, area.Right()-trayWidth-width)
	p.setBoard(render.Rect{X: left, Y: area.Y, W: width, H: area.H}, beside, size)
	column := render.Rect{X: min(left+width+layout.Gap, area.Right()-trayWidth), Y: area.Y, W: trayWidth, H: area.H}
	room := layout.In(layout.Around(column, trayWidth, min(area.H-2*(rim-rimRoom), place.Slots*mostSlot+notes)), 0)
	p.Notes = layout.Bottom(room.CutBottom(notes), notesHeight)
	p.fillTray(layout.Grid(room.Rect, layout.Tight, 1, place.Slots))
	return p
}

func (p *Places) setBoard(around render.Rect, cell float64, size game.Point) {
	p.cell, p.Board = cell, layout.Around(around, cell*float64(size.X), cell*float64(size.Y))
}

func (p *Places) fillTray(places layout.Places) {
	for slot := range p.Slots {
		p.Slots[slot] = places.Next()
	}
}

// Cell returns the size of the board's cells.
func (p *Places) Cell() float64 { return p.cell }

// trayCell returns the size of a piece's cells in the tray, where a long piece has smaller ones.
func (p *Places) trayCell(shape place.Shape) float64 {
	size, room := shape.Size(), layout.Grown(p.Slots[0], -layout.Tight)
	return min(0.64*p.cell, room.H/float64(max(size.Y, 1)), room.W/float64(max(size.X, 1)))
}

// Spot returns where the middle of a move's piece lies on the page.
func (p *Places) Spot(g *place.Game, m place.Move) (x, y float64) {
	x, y = centreOf(g.Tray()[m.Slot].Shape, m.At)
	return onPage(p, x, y)
}
