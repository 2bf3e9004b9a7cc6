package progress

import (
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// places is where the parts of the screen stand.
type places struct {
	tabs, page render.Rect
	filter     widget.Stepper
}

func (p *Screen) places() (at places) {
	body := p.env.Page.UnderHeader()
	body.Gap = layout.Tight
	head := layout.In(body.CutTop(40), layout.Tight)
	if p.env.Page.Tall {
		at.filter = widget.Stepper(body.CutTop(34))
	} else {
		at.filter = widget.Stepper(head.CutRight(min(0.42*head.W, 340)))
	}
	at.tabs, at.page = head.Rect, body.Rect
	return at
}

// gamesPlaces is where the parts of the page of games stand.
type gamesPlaces struct {
	totals, habit, chart, accuracy render.Rect

	panel, heads, list, bar render.Rect
	rowHeight               float64
	inView                  int
	buttons                 render.Rect
}

func (p *Screen) gamesPlaces() (at gamesPlaces) {
	room, tall := layout.In(p.places().page, layout.Tight), p.env.Page.Tall
	at.buttons, at.rowHeight = room.CutBottom(40), 30
	switch {
	case tall:
		at.totals, at.habit = room.CutTop(64), room.CutTop(56)
		at.chart, at.rowHeight = room.CutTop(layout.Clamp(0.34*room.H, 124, 200)), 44
	case room.W >= 1150:
		side := layout.In(room.CutLeft(0.38*room.W), layout.Tight)
		at.totals, at.habit = side.CutTop(72), side.CutTop(64)
		at.chart, at.accuracy = layout.Split(side.Rect, 0.5, true)
	default:
		at.totals, at.habit = layout.Split(room.CutTop(64), 0.6, false)
		at.chart, at.accuracy = layout.Split(room.CutTop(layout.Clamp(0.32*room.H, 124, 170)), 0.6, false)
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

func (at *gamesPlaces) row(i int) render.Rect {
	return layout.Column(layout.Top(at.list, at.rowHeight), 0).At(i)
}
