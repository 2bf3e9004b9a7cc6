package progress

import (
	"blockfall/input"
	"blockfall/internal/ui/layout"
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

func (p *Screen) tabArea(tab page) render.Rect {
	row := p.places().tabs
	return widget.TabArea(layout.Left(row, min(row.W, 460)), 4, int(tab), int(pageCount), func(i int) string { return p.env.Words.Progress.Pages[i] })
}

func (p *Screen) listTabs(t *widget.Table) {
	open := func(tab page) {
		p.page, p.lessons.focus = tab, 0
		p.delete.Armed = false
	}
	t.Key(t.Nav(input.Switch), p.env.Words.Hints.Page, func() { open((p.page + 1) % pageCount) })
	for tab := range pageCount {
		t.Key(t.Click(p.tabArea(tab)), "", func() { open(tab) })
	}
	if p.page == gamesPage {
		t.Key(t.Click(p.gamesPlaces().habit), "", func() { open(lessonsPage) })
		t.Key(t.Click(p.gamesPlaces().accuracy), "", func() { open(trendsPage) })
	}
}
