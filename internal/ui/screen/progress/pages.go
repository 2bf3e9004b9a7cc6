package progress

import (
	"blockfall/input"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// page is one of the screen's tabs.
type page int

const (
	gamesPage page = iota
	trendsPage
	lessonsPage
	pageCount
)

var (
	pageArea = render.Rect{X: 90, Y: 118, W: 780, H: 502}
	pageBack = render.Rect{X: 618, Y: buttonRow.Y, W: 252, H: buttonRow.H}
)

func tabArea(tab page) render.Rect {
	edges := [pageCount + 1]float64{0, 110, 220, 400}
	return render.Rect{X: pageArea.X + edges[tab], Y: 74, W: edges[tab+1] - edges[tab] - 4, H: 34}
}

func (p *Screen) listTabs(t *widget.Table) {
	open := func(tab page) {
		p.page, p.lessons.focus = tab, 0
		p.delete.Armed = false
	}
	t.Key(t.Nav(input.Switch), p.env.Words.Hints.Page, func() { open((p.page + 1) % pageCount) })
	for tab := range pageCount {
		t.Key(t.Click(tabArea(tab)), "", func() { open(tab) })
	}
	if p.page == gamesPage {
		t.Key(t.Click(habitArea), "", func() { open(lessonsPage) })
		t.Key(t.Click(accuracyArea), "", func() { open(trendsPage) })
	}
}
