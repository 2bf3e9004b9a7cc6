package settings

import (
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// frame is where the parts round a page stand.
type frame struct{ title, tabs, panel, help, buttons render.Rect }

func (s *Screen) frame() (at frame) {
	const buttonWidth, footHeight = 170, 44
	page := s.env.Page
	head, body := layout.In(page.Within(page.Header()), layout.Pad), page.UnderHeader()
	body.Gap = layout.Tight
	if page.Tall || page.W < 780 {
		at.title, at.tabs = head.Rect, body.CutTop(38)
		if s.tabsTakeTwoRows() {
			at.tabs.H += body.CutTop(26).H + body.Gap
		}
	} else {
		at.title = head.CutLeft(layout.Clamp(0.2*head.W, 150, 240))
		at.tabs = layout.Right(layout.Centred(head.Rect, head.W, 40), min(head.W, 720))
	}
	if page.Tall || page.W < 780 {
		at.buttons, at.help = body.CutBottom(footHeight), body.CutBottom(footHeight+layout.Tight)
	} else {
		foot := layout.In(body.CutBottom(footHeight+layout.Hair), layout.Tight)
		at.buttons = foot.CutRight(min(buttonWidth*float64(len(s.buttons)), 0.45*foot.W))
		at.help = foot.Rect
	}
	at.panel = body.Rect
	return at
}

// list is the rows of a page that are in view.
type list struct {
	area, bar render.Rect
	height    float64
	top       int
	inView    int
}

// listIn shares an area between so many rows, within two heights. Where they do not fit, it scrolls.
func listIn(area render.Rect, rows int, lowest, highest float64, top int) list {
	l := list{area: area, height: layout.Clamp(area.H/float64(rows), lowest, highest)}
	l.inView = min(int(area.H/l.height+1e-6), rows)
	l.top = min(top, rows-l.inView)
	if l.inView < rows {
		room := layout.In(area, 0)
		l.bar = room.CutRight(widget.ScrollBarWidth)
		l.area, l.height = room.Rect, area.H/float64(l.inView)
	}
	return l
}

// row returns a row's place, which is empty while it is out of view.
func (l list) row(i int) render.Rect {
	if i < l.top || i >= l.top+l.inView {
		return render.Rect{}
	}
	return layout.Column(layout.Top(l.area, l.height), 0).At(i - l.top)
}

func (s *Screen) tabsTakeTwoRows() bool { return s.env.Page.W < 580 }
