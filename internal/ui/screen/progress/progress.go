// Package progress lists the stored games, with totals, charts and what to work on, a mode at a time.
package progress

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	rowsInView = 8
	listRow    = 30
	// The filters for every game, and for every imported one. Any other filter is the key of a spec.
	allGames   = ""
	allImports = "imported"
)

var (
	filterStepper = widget.Stepper{X: 602, Y: 68, W: 270, H: 44}
	totalsArea    = render.Rect{X: 90, Y: 118, W: 480, H: 76}
	habitArea     = render.Rect{X: 580, Y: 118, W: 290, H: 76}
	chartArea     = render.Rect{X: 90, Y: 202, W: 480, H: 140}
	accuracyArea  = render.Rect{X: 580, Y: 202, W: 290, H: 140}
	listArea      = render.Rect{X: 90, Y: 382, W: 764, H: rowsInView * listRow}
	scrollBar     = render.Rect{X: 854, Y: 382, W: 16, H: rowsInView * listRow}
	buttonRow     = render.Rect{X: 90, Y: 638, W: 780, H: 42}
)

// Screen is the list of games.
type Screen struct {
	env *screen.Env

	loaded  bool
	specs   map[string]mode.Spec // by key
	filters []string             // keys that have games, after allGames
	filter  int
	games   []store.Game // that pass the filter, newest first
	totals  replay.Result
	chart   chart
	trends  trends
	lessons lessons
	reviews int // that were stored when those two were gathered
	page    page

	row, top int
	wheel    widget.Wheel
	drag     widget.Drag
	delete   widget.Twice
}

// New starts to find the games.
func New(env *screen.Env, route screen.Progress) *Screen {
	env.Store.ListGames()
	p := &Screen{env: env, filters: []string{allGames}, specs: map[string]mode.Spec{}}
	if route.Imported {
		p.filters, p.filter = append(p.filters, allImports), 1
	}
	return p
}

// Update takes the games once they are found and each review as it comes, and follows the wheel and the scroll bar.
func (p *Screen) Update(in *input.Frame) {
	if _, ready := p.env.Store.Games(); ready && !p.loaded {
		p.loaded = true
		p.gather()
	}
	if p.loaded && p.reviews != p.env.Profile.ReviewCount() {
		p.gatherReviews()
	}
	if p.page == lessonsPage {
		p.lessons.update(p.env.Store)
	}
	if p.page != gamesPage {
		return
	}
	if by := p.wheel.Steps(in, 3); by != 0 {
		p.choose(p.row + by)
	}
	if p.drag.Follow(in, scrollBar) {
		p.choose(int((in.Pointer.Y - scrollBar.Y) / scrollBar.H * float64(len(p.games))))
	}
}

// Commands lists the pages, and what the open one offers.
func (p *Screen) Commands(t *widget.Table) {
	w := p.env.Words
	back := widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Progress.Back, Area: pageBack}
	p.listTabs(t)
	switch p.page {
	case trendsPage:
		t.Step(t.Axis(input.Left, input.Right).Or(t.Arrows(filterStepper)), w.Hints.Mode, p.stepFilter)
		t.Add(back, p.env.GoBack)
	case lessonsPage:
		t.Step(t.Axis(input.PageUp, input.PageDown).Or(t.Arrows(filterStepper)), w.Hints.Mode, p.stepFilter)
		p.listLessons(t)
		t.Add(back, p.env.GoBack)
	default:
		p.listGames(t)
	}
}

// Needs looks in on the store until the games are found, and on any reviews and pictures that are to come.
func (p *Screen) Needs() screen.Needs {
	_, reviewing := p.env.Sessions.Reviewing()
	switch {
	case !p.loaded:
		return screen.Needs{Sleep: screen.Animating}
	case p.page == lessonsPage && !p.lessons.pictures.Ready, p.reviews != p.env.Profile.ReviewCount():
		return screen.Needs{Sleep: screen.Waiting}
	case reviewing:
		return screen.Needs{Sleep: game.Second / 4}
	default:
		return screen.Needs{Sleep: screen.Still}
	}
}

// Close drops the pictures that are still to come.
func (p *Screen) Close() { p.lessons.pictures.Cancel() }

// Draw draws the open page.
func (p *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	w, x := p.env.Words, listArea.X
	filter := w.Progress.All
	if key := p.filters[p.filter]; key == allImports {
		filter = p.env.ModeTitle(mode.Imported)
	} else if key != allGames {
		filter = p.env.Title(p.specs[key])
	}
	widget.Title(c, w.Progress.Title, x, 40, 560, c.Theme.Gold)
	filterStepper.Draw(c, filter, true)
	for tab := range pageCount {
		widget.DrawTab(c, tabArea(tab), w.Progress.Pages[tab], tab == p.page)
	}
	if share, reviewing := p.env.Sessions.Reviewing(); reviewing {
		widget.Label(c, w.Progress.Reviewing, pageArea.Right(), 32, render.End)
		widget.Meter(c, render.Rect{X: pageArea.Right() - 160, Y: 46, W: 160, H: 4}, share, c.Theme.Accent)
	}
	switch p.page {
	case trendsPage:
		p.trends.draw(c, w)
	case lessonsPage:
		p.drawLessons(c)
	default:
		p.drawTotals(c)
		p.drawHabit(c)
		p.chart.draw(c, chartArea, c.Theme.Accent, w)
		p.trends.accuracy.draw(c, accuracyArea, c.Theme.Good, w)
		p.drawList(c)
	}
	commands.Draw(c)
}
