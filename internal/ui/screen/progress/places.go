package progress

import (
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// places is where the parts of the screen stand.
type places struct {
	filter                    widget.Stepper
	totals, results, accuracy render.Rect

	panel, heads, list, bar render.Rect
	rowHeight               float64
	inView                  int
	buttons                 render.Rect
}

func (p *Screen) places() (at places) {
	room := layout.In(p.env.Page.UnderHeader().Rect, layout.Tight)
	at.buttons, at.rowHeight = room.CutBottom(40), 30
	switch {
	case p.env.Page.Tall:
		at.filter, at.totals = widget.Stepper(room.CutTop(40)), room.CutTop(64)
		chartHeight := layout.Clamp(0.18*room.H, 124, 170)
		at.results, at.accuracy = room.CutTop(chartHeight), room.CutTop(chartHeight)
		at.rowHeight = 44
	case room.W >= 1150:
		side := layout.In(room.CutLeft(0.38*room.W), layout.Tight)
		at.filter, at.totals = widget.Stepper(side.CutTop(40)), side.CutTop(72)
		at.results, at.accuracy = layout.Split(side.Rect, 0.5, true)
	default:
		totals, filter := layout.Split(room.CutTop(64), 0.6, false)
		at.filter, at.totals = widget.Stepper(layout.Around(filter, filter.W, 40)), totals
		at.results, at.accuracy = layout.Split(room.CutTop(layout.Clamp(0.32*room.H, 124, 190)), 0.6, false)
	}
	at.panel = room.Rect
	inside := layout.In(layout.Inset(at.panel, 1, layout.Hair), 0)
	at.heads = inside.CutTop(26)
	at.inView = int(inside.H / at.rowHeight)
	inside.H = float64(at.inView) * at.rowHeight
	at.bar = inside.CutRight(widget.ScrollBarWidth)
	at.list, at.heads.W = inside.Rect, inside.W
	return at
}

func (at *places) row(i int) render.Rect {
	return layout.Column(layout.Top(at.list, at.rowHeight), 0).At(i)
}
