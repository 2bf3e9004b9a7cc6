// Package progress lists the stored games, with totals, charts and what to work on, a mode at a time.
package progress

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/screen"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	rowsInView = 8
	listRow    = 30
	// allImports is the filter for every imported game.
	allImports = "imported"
)

var (
	filterStepper = ui.Stepper{X: 602, Y: 68, W: 270, H: 44}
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
	filters []string             // keys that have games, after "" for all
	filter  int
	games   []store.Game // that pass the filter, newest first
	totals  replay.Result
	chart   chart
	trends  trends
	lessons lessons
	reviews int // that were stored when those two were gathered
	page    page

	row, top int
	wheel    ui.Wheel
	drag     ui.Drag
	delete   ui.Twice
}

// New starts to find the games.
func New(env *screen.Env, route screen.Progress) *Screen {
	env.Store.ListGames()
	p := &Screen{env: env, filters: []string{""}, specs: map[string]mode.Spec{}}
	if route.Imported {
		p.filters, p.filter = append(p.filters, allImports), 1
	}
	return p
}

// gather works out all that is shown of the games, once for each change.
func (p *Screen) gather() {
	all, _ := p.env.Store.Games()
	key := p.filters[p.filter]
	p.games = p.games[:0]
	p.totals = replay.Result{}
	// The newest game of a key names it, since a custom game may have been renamed.
	for _, g := range all {
		if _, named := p.specs[g.Key]; !named {
			p.noteSpec(&g)
		}
		if key == "" || g.Key == key || key == allImports && g.Origin.Source != "" {
			p.games = append(p.games, g)
			p.totals.Time += g.Result.Time
			p.totals.Lines += g.Result.Lines
			p.totals.Pieces += g.Result.Pieces
		}
	}
	p.listFilters(all, key)
	p.filter = slices.Index(p.filters, key)
	p.chart = resultsChart(p.games, p.specs, p.env.Kit)
	p.gatherReviews()
	p.choose(p.row)
}

func (p *Screen) gatherReviews() {
	p.reviews = p.env.Sessions.ReviewCount()
	p.trends = trendsOf(p.games, p.specs, p.env.Sessions, p.env.Words)
	p.lessons.gather(p.games, p.env.Sessions)
}

func (p *Screen) noteSpec(g *store.Game) {
	if spec, readable := g.Spec(); readable {
		p.specs[g.Key] = spec
	}
}

// listFilters lists the keys that have games in the order of the menu, and keeps the chosen one. Imports share one.
func (p *Screen) listFilters(all []store.Game, chosen string) {
	keys := map[string]bool{"": true, chosen: true}
	for _, g := range all {
		if g.Origin.Source != "" {
			keys[allImports] = true
		} else if _, readable := p.specs[g.Key]; readable {
			keys[g.Key] = true
		}
	}
	place := func(key string) int {
		spec, known := p.specs[key]
		switch {
		case known:
			return 1 + int(spec.Mode)<<8 + spec.Get(mode.VariantOption)
		case key == allImports:
			return math.MaxInt
		default:
			return 0
		}
	}
	p.filters = slices.SortedFunc(maps.Keys(keys), func(a, b string) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b)) })
}

func (p *Screen) choose(row int) {
	p.row = max(min(row, len(p.games)-1), 0)
	p.delete.Armed = false
	p.top = max(min(max(p.top, p.row-rowsInView+1), p.row, len(p.games)-rowsInView), 0)
}

// Update takes the games once they are found and each review as it comes, and follows the wheel and the scroll bar.
func (p *Screen) Update(in *input.Frame) {
	if _, ready := p.env.Store.Games(); ready && !p.loaded {
		p.loaded = true
		p.gather()
	}
	if p.loaded && p.reviews != p.env.Sessions.ReviewCount() {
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
func (p *Screen) Commands(t *ui.Table) {
	w := p.env.Words
	back := ui.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Progress.Back, Area: pageBack}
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

// listGames lists the ways through the list, and what can be done with a game.
func (p *Screen) listGames(t *ui.Table) {
	w, none := p.env.Words, len(p.games) == 0
	t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(by int) { p.choose(p.row + by) })
	t.Step(t.Axis(input.PageUp, input.PageDown), "", func(by int) { p.choose(p.row + by*rowsInView) })
	t.Step(t.Axis(input.Left, input.Right).Or(t.Arrows(filterStepper)), w.Hints.Mode, p.stepFilter)
	for row := range min(rowsInView, len(p.games)) {
		t.Target(render.Rect{X: listArea.X, Y: listArea.Y + listRow*float64(row), W: listArea.W, H: listRow})
	}
	t.Target(scrollBar)
	t.Add(ui.Command{Key: ui.When(ui.Clicked(t.In, listArea)), Off: none}, func() { p.clickRow(t.In.Pointer.Y) })

	row := ui.Row(buttonRow, 12, 3)
	watch := ui.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Watch, Area: row.Next(), Lit: !p.delete.Armed, Off: none}
	remove := ui.Command{Key: t.Nav(input.Erase), Hint: w.Hints.Delete, Area: row.Next(), Lit: p.delete.Armed, Off: none}
	if !none {
		watch.Label = w.Progress.Watch
		remove.Label = p.delete.Label(w.Progress.Delete, w.Progress.DeleteAgain)
	}
	t.Add(watch, p.watchRow)
	t.Add(remove, func() {
		// A held key must not answer its own question.
		t.In.StopRepeats()
		p.delete.Press(p.deleteRow)
	})
	t.Add(ui.Command{Key: t.Nav(input.Back), Off: !p.delete.Armed}, func() { p.delete.Armed = false })
	back := t.Nav(input.Back).Or(ui.When(none && t.In.Nav(input.Confirm)))
	t.Add(ui.Command{Key: back, Hint: w.Hints.Back, Label: w.Progress.Back, Area: row.Next(), Lit: none}, p.env.GoBack)
}

func (p *Screen) stepFilter(by int) {
	p.filter = ui.Wrap(p.filter, by, len(p.filters))
	p.row = 0
	p.gather()
}

// clickRow chooses the game at a height, or watches it if it is chosen already.
func (p *Screen) clickRow(y float64) {
	if row := p.top + int((y-listArea.Y)/listRow); row == p.row {
		p.watchRow()
	} else {
		p.choose(row)
	}
}

func (p *Screen) watchRow() {
	p.delete.Armed = false
	p.env.Go(screen.WatchFile{Name: p.games[p.row].File})
}

func (p *Screen) deleteRow() {
	p.env.Store.DeleteReplay(p.games[p.row].File)
	p.gather()
}

// Needs looks in on the store until the games are found, and on any reviews and pictures that are to come.
func (p *Screen) Needs() screen.Needs {
	_, reviewing := p.env.Sessions.Reviewing()
	switch {
	case !p.loaded:
		return screen.Needs{Sleep: screen.Animating}
	case p.page == lessonsPage && !p.lessons.pictures.Ready, p.reviews != p.env.Sessions.ReviewCount():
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
func (p *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	w, x := p.env.Words, listArea.X
	filter := w.Progress.All
	if key := p.filters[p.filter]; key == allImports {
		filter = p.env.ModeTitle(mode.Imported)
	} else if key != "" {
		filter = p.env.Title(p.specs[key])
	}
	ui.Title(c, w.Progress.Title, x, 40, 560, c.Theme.Gold)
	filterStepper.Draw(c, filter, true)
	p.drawTabs(c)
	if share, reviewing := p.env.Sessions.Reviewing(); reviewing {
		ui.Label(c, w.Progress.Reviewing, pageArea.Right(), 32, render.End)
		ui.Meter(c, render.Rect{X: pageArea.Right() - 160, Y: 46, W: 160, H: 4}, share, c.Theme.Accent)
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

// drawHabit names the habit that costs most.
func (p *Screen) drawHabit(c *render.Canvas) {
	w := p.env.Words
	ui.HuedPanel(c, habitArea, c.Theme.Blocks[game.L])
	habit := ui.Figure{Label: w.Progress.Pages[lessonsPage], Value: words.Dash, Size: ui.LargeSize}
	if len(p.lessons.all) > 0 {
		habit.Value = p.lessons.all[0].Title(w)
	}
	habit.Draw(c, habitArea.X+20, habitArea.Y+23, habitArea.W-32, render.Start)
}

// drawTotals draws the sums of the listed games, in block letters.
func (p *Screen) drawTotals(c *render.Canvas) {
	w, x := p.env.Words, totalsArea.X+20
	ui.HuedPanel(c, totalsArea, c.Theme.Lit)
	total := func(label, value string, width float64) {
		figure := ui.Figure{Label: label, Value: value, Size: 35, Lettering: render.Blocks}
		figure.Draw(c, x, totalsArea.Y+23, width-16, render.Start)
		x += width
	}
	total(w.Progress.Games, words.Number(len(p.games)), 90)
	total(w.Progress.Played, words.RoughClock(p.totals.Time), 144)
	total(w.Figures.Lines, words.Number(p.totals.Lines), 108)
	total(w.Figures.Pieces, words.Number(p.totals.Pieces), 118)
}
