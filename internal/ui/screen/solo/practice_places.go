package solo

import (
	"blockfall/game"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/render"
)

// toolCount is how many tools Practice has.
const toolCount = 15

// practiceParts returns the room for the board, and the panel of tools.
func practiceParts(page layout.Page) (field, panel render.Rect) {
	if !page.Tall {
		return board.SideBySide(page, page.Stage(), 316, 0)
	}
	height := 300.0
	if page.Low() {
		height = 284
	}
	stage := page.Stage()
	stage.H = page.Hints().Y - stage.Y
	return board.SideBySide(page, stage, 0, height)
}

// workbench is where the parts of Practice's panel stand.
type workbench struct {
	panel, pause          render.Rect
	title, swatches, help render.Rect
	figures               render.Rect // or a fumen's page
	tools                 layout.Places
}

func (p *Practice) workbench() (b workbench) {
	page := p.env.Page
	_, b.panel = practiceParts(page)
	room := layout.In(layout.Grown(b.panel, -layout.Gap), layout.Tight)
	head := layout.In(room.CutTop(32), layout.Gap)
	b.pause = head.CutRight(44)
	columns, height := 2, layout.Clamp(b.panel.H/21, 27, 32)
	if page.Tall {
		columns, height = 3, 26
		b.swatches = head.CutRight(min(0.62*head.W, 300))
	} else {
		b.swatches = room.CutTop(32)
		b.help = room.CutTop(40)
	}
	b.title = head.Rect
	b.tools = layout.Grid(room.CutBottom(layout.Span(layout.Rows(toolCount, columns), height, layout.Hair)), layout.Hair, columns, toolCount)
	b.figures = room.Rect
	return b
}

func (b *workbench) swatch(kind game.Kind) render.Rect {
	r := layout.Row(b.swatches, layout.Hair, int(game.Garbage)).At(int(kind - game.I))
	return layout.Centred(r, r.H, r.W)
}

// Places has the pause button among the tools.
func (p *Practice) Places() play.Places {
	at := p.Screen.Places()
	at.Button = p.workbench().pause
	return at
}
