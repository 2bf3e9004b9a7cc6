package board

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// PuzzlePlaces is where the parts of a puzzle stand.
type PuzzlePlaces struct {
	Board render.Rect
	Slots [place.Slots]render.Rect
	Tools render.Rect // for three buttons

	heading render.Rect
}

// PuzzlePlaces lays a puzzle out in an area. The tray stands beside the board or, on a tall page, under it.
func (k *Kit) PuzzlePlaces(area render.Rect, withTools bool) (p PuzzlePlaces) {
	const headHeight, sideWidth, buttonHeight, rim = 64, 190, 38, layout.Pad
	room, toolsHeight := layout.In(area, 0), 0.0
	fit := func(width, height float64) float64 {
		return place.Size * k.Page.Cell((min(width, height)-2*rim)/place.Size)
	}
	if k.Page.Tall {
		if withTools {
			toolsHeight = buttonHeight + layout.Gap
		}
		side := fit(area.W, 0.75*(area.H-headHeight-toolsHeight))
		trayHeight := min(side/2.6, area.H-headHeight-toolsHeight-side-2*rim)
		room.Rect = layout.Around(area, side+2*rimRoom, headHeight+side+2*rim+trayHeight+toolsHeight)
		p.heading = room.CutTop(headHeight)
		p.Board = layout.Around(room.CutTop(side+2*rim), side, side)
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
		p.Board, p.heading = layout.Around(area, side, side), layout.Top(room.CutLeft(column), 230)
		room.Rect = layout.Right(room.Rect, min(column, sideWidth))
		room.X -= column - room.W
	} else {
		room.Rect = layout.Around(area, headed+2*rim+sideWidth, headHeight+headed+rim+rimRoom)
		board := layout.Inset(room.CutLeft(headed+2*rim), rim-rimRoom, 0)
		p.heading = layout.Top(board, headHeight)
		p.Board = layout.Grown(layout.Bottom(board, board.W), -rimRoom)
	}
	p.Tools = layout.Bottom(room.CutBottom(toolsHeight), toolsHeight-layout.Gap)
	p.fillTray(layout.Grid(room.Rect, layout.Tight, 1, place.Slots))
	return p
}

func (p *PuzzlePlaces) fillTray(places layout.Places) {
	for slot := range p.Slots {
		p.Slots[slot] = places.Next()
	}
}

// Cell returns the size of the board's cells.
func (p *PuzzlePlaces) Cell() float64 { return p.Board.W / place.Size }

// TrayCell returns the size of a piece's cells in the tray, where a long piece has smaller ones.
func (p *PuzzlePlaces) TrayCell(shape game.Shape) float64 {
	_, size := shape.Bounds()
	room := layout.Grown(p.Slots[0], -layout.Tight)
	return min(0.64*p.Cell(), room.H/float64(max(size.Y, 1)), room.W/float64(max(size.X, 1)))
}
