// Package progress lists the stored games, with totals and charts, a mode at a time.
package progress

import (
	"cmp"
	"slices"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/screen"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	rowsInView = 8
	listRow    = 30
)

var (
	filterStepper = ui.Stepper{X: 594, Y: 30, W: 280, H: 44}
	chartArea     = render.Rect{X: 90, Y: 164, W: 480, H: 170}
	accuracyArea  = render.Rect{X: 580, Y: 164, W: 290, H: 170}
	listArea      = render.Rect{X: 90, Y: 376, W: 764, H: rowsInView * listRow}
	scrollBar     = render.Rect{X: 854, Y: 376, W: 16, H: rowsInView * listRow}
	buttonRow     = render.Rect{X: 90, Y: 634, W: 780, H: 42}
)

// Screen is the list of games.
type Screen struct {
	env *screen.Env

	loaded          bool
	specs           map[string]mode.Spec // by key
	filters         []string             // keys that have games, after "" for all
	filter          int
	games           []store.Game // that pass the filter, newest first
	totals          replay.Result
	chart, accuracy chart
	commonest       review.Slip

	row, top int
	wheel    ui.Wheel
	drag     ui.Drag
	delete   ui.Twice
}

// New starts to find the games.
func New(env *screen.Env) *Screen {
	env.Store.ListGames()
	p := &Screen{env: env, filters: []string{""}, specs: map[string]mode.Spec{}}
	for _, spec := range mode.All() {
		p.specs[spec.Key()] = spec
	}
	return p
}

// gather works out all that is shown of the games, once for each change.
func (p *Screen) gather() {
	all, _ := p.env.Store.Games()
	played, key := map[string]bool{}, p.filters[p.filter]
	p.games = p.games[:0]
	p.totals = replay.Result{}
	for _, g := range all {
		played[g.Key] = true
		if key == "" || g.Key == key {
			p.games = append(p.games, g)
			p.totals.Time += g.Result.Time
			p.totals.Lines += g.Result.Lines
			p.totals.Pieces += g.Result.Pieces
		}
	}
	p.filters = p.filters[:1]
	for _, c := range mode.All() {
		if played[c.Key()] || c.Key() == key {
			p.filters = append(p.filters, c.Key())
		}
	}
	p.filter = slices.Index(p.filters, key)
	p.chart = resultsChart(p.games, p.specs, p.env.Kit)
	p.accuracy, p.commonest = accuracyChart(p.games, p.env.Sessions, p.env.Words)
	p.choose(p.row)
}

func (p *Screen) choose(row int) {
	p.row = max(min(row, len(p.games)-1), 0)
	p.delete.Armed = false
	p.top = max(min(max(p.top, p.row-rowsInView+1), p.row, len(p.games)-rowsInView), 0)
}

// Update takes the games once they are found, and follows the wheel and the scroll bar.
func (p *Screen) Update(in *input.Frame) {
	if _, ready := p.env.Store.Games(); ready && !p.loaded {
		p.loaded = true
		p.gather()
	}
	if by := p.wheel.Steps(in, 3); by != 0 {
		p.choose(p.row + by)
	}
	if p.drag.Follow(in, scrollBar) {
		p.choose(int((in.Pointer.Y - scrollBar.Y) / scrollBar.H * float64(len(p.games))))
	}
}

// Commands lists the ways through the list, and what can be done with a game.
func (p *Screen) Commands(t *ui.Table) {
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

// Needs looks in on the store until the games are found.
func (p *Screen) Needs() screen.Needs {
	if !p.loaded {
		return screen.Needs{Sleep: screen.Animating}
	}
	return screen.Needs{Sleep: screen.Still}
}

// Close has nothing to end.
func (p *Screen) Close() {}

// Draw draws the totals, the charts and the list.
func (p *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	w, x := p.env.Words, listArea.X
	filter := w.Progress.All
	if key := p.filters[p.filter]; key != "" {
		filter = p.env.Title(p.specs[key])
	}
	ui.Title(c, w.Progress.Title, x, 54, 490, c.Theme.Text)
	filterStepper.Draw(c, filter, true)
	for i, f := range []ui.Figure{
		{Label: w.Progress.Games, Value: words.Number(len(p.games))},
		{Label: w.Progress.Played, Value: words.RoughClock(p.totals.Time)},
		{Label: w.Figures.Lines, Value: words.Number(p.totals.Lines)},
		{Label: w.Figures.Pieces, Value: words.Number(p.totals.Pieces)},
	} {
		f.Draw(c, x+120*float64(i), 104, 110, render.Start)
	}
	slip := ui.Figure{Label: w.Review.Commonest, Value: cmp.Or(w.Slips[string(p.commonest)].Title, words.Dash), Size: ui.LargeSize}
	slip.Draw(c, accuracyArea.X, 104, accuracyArea.W, render.Start)
	p.chart.draw(c, chartArea, w)
	p.accuracy.draw(c, accuracyArea, w)
	p.drawList(c)
	commands.Draw(c)
}
