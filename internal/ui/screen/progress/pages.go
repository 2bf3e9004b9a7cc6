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

func (p *Screen) drawTabs(c *render.Canvas) {
	for tab := range pageCount {
		r := tabArea(tab)
		style := render.Style{Size: widget.BodySize, Color: render.Mix(c.Theme.Quiet, c.Theme.Text, 0.4), Bold: true, Align: render.Centre, MaxWidth: r.W - 12}
		if tab == p.page {
			width := c.TextWidth(p.env.Words.Progress.Pages[tab], style)
			c.Fill(render.Rect{X: r.MidX() - width/2, Y: r.Bottom() - 4, W: width, H: 4}, c.Theme.Lit)
			style.Color = c.Theme.Text
		}
		c.Text(p.env.Words.Progress.Pages[tab], r.MidX(), r.MidY()-2, style)
	}
}
