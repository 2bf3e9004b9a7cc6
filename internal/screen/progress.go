package screen

import (
	"cmp"
	"math"
	"slices"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	dateAndTime = "2006-01-02 15:04"
	rowsInView  = 8
	listRow     = 30
)

var (
	progressFilter   = ui.Stepper{X: 600, Y: 30, W: 280, H: 44}
	progressChart    = render.Rect{X: 90, Y: 164, W: 480, H: 170}
	progressAccuracy = render.Rect{X: 580, Y: 164, W: 290, H: 170}
	progressList     = render.Rect{X: 90, Y: 376, W: 764, H: rowsInView * listRow}
	progressScroll   = render.Rect{X: 854, Y: 376, W: 16, H: rowsInView * listRow}
	progressFoot     = render.Rect{X: 90, Y: 634, W: 780, H: 42}
)

// progressScreen lists the stored games, with totals and a chart, a mode at a time.
type progressScreen struct {
	store *store.Store
	keys  *input.Keymap
	words *words.Words
	watch func(file string)
	back  func()

	loaded          bool
	choices         map[string]mode.Choice // by key
	filters         []string               // keys that have games, after "" for all
	filter          int
	games           []store.Game // that pass the filter, newest first
	totals          replay.Result
	chart, accuracy chart
	commonest       review.Slip

	row, top int
	scrolled float64 // by the wheel, short of a row
	dragging bool
	armed    bool // Delete has been pressed once
}

func newProgress(data *store.Store, keys *input.Keymap, w *words.Words, watch func(string), back func()) *progressScreen {
	data.ListGames()
	p := &progressScreen{store: data, keys: keys, words: w, watch: watch, back: back, filters: []string{""}, choices: map[string]mode.Choice{}}
	for _, c := range mode.All() {
		p.choices[c.Key()] = c
	}
	return p
}

// gather works out all that is shown of the games, once for each change.
func (p *progressScreen) gather(all []store.Game) {
	played, key := map[string]bool{}, p.filters[p.filter]
	p.games, p.totals = p.games[:0], replay.Result{}
	for _, g := range all {
		if played[g.Key] = true; key == "" || g.Key == key {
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
	p.chart = resultsChart(p.games, p.choices, p.words)
	p.accuracy, p.commonest = accuracyChart(p.games, p.store, p.words)
	p.choose(p.row)
}

func (p *progressScreen) choose(row int) {
	p.row, p.armed = max(min(row, len(p.games)-1), 0), false
	p.top = max(min(max(p.top, p.row-rowsInView+1), p.row, len(p.games)-rowsInView), 0)
}

func (p *progressScreen) buttons() []ui.Button {
	w, remove := &p.words.Progress, p.words.Progress.Delete
	if p.armed {
		remove = w.DeleteAgain
	}
	buttons := ui.Row(progressFoot, 12,
		ui.Button{Label: w.Watch, Do: p.watchRow}, ui.Button{Label: remove, Do: p.deleteRow}, ui.Button{Label: w.Back, Do: p.back})
	if len(p.games) == 0 {
		return buttons[2:]
	}
	return buttons
}

func (p *progressScreen) watchRow() {
	p.armed = false
	p.watch(p.games[p.row].File)
}

func (p *progressScreen) deleteRow() {
	if p.armed = !p.armed; !p.armed {
		p.store.DeleteReplay(p.games[p.row].File)
		all, _ := p.store.Games()
		p.gather(all)
	}
}

func (p *progressScreen) update(in *input.Frame) {
	all, ready := p.store.Games()
	if by := in.Axis(input.Left, input.Right) + progressFilter.Clicked(in); ready && (by != 0 || !p.loaded) {
		p.loaded, p.filter, p.row = true, ui.Wrap(p.filter, by, len(p.filters)), 0
		p.gather(all)
	}
	p.scroll(in)
	buttons := ui.Buttons{Items: p.buttons()}
	pointed := p.top + int((in.Pointer.Y-progressList.Y)/listRow)
	switch {
	case in.Nav(input.Back) && p.armed:
		p.armed = false
	case in.Nav(input.Back):
		p.back()
	case buttons.Point(in) || in.Nav(input.Confirm) && len(p.games) == 0:
		buttons.Items[buttons.Focus].Do()
	case len(p.games) == 0:
	case in.Nav(input.Erase):
		// A held key must not answer its own question.
		in.StopRepeats()
		p.deleteRow()
	case in.Nav(input.Confirm) || ui.Clicked(in, progressList) && pointed == p.row:
		p.watchRow()
	case ui.Clicked(in, progressList):
		p.choose(pointed)
	}
}

func (p *progressScreen) scroll(in *input.Frame) {
	whole, rest := math.Modf(p.scrolled - in.Pointer.Wheel*3)
	p.scrolled = rest
	if by := in.Axis(input.Up, input.Down) + rowsInView*in.Axis(input.PageUp, input.PageDown) + int(whole); by != 0 {
		p.choose(p.row + by)
	}
	if p.dragging = ui.Clicked(in, progressScroll) || p.dragging && in.Pointer.Held; p.dragging {
		p.choose(int((in.Pointer.Y - progressScroll.Y) / progressScroll.H * float64(len(p.games))))
	}
}

func (p *progressScreen) needs() Needs {
	if !p.loaded {
		return Needs{Sleep: animating}
	}
	return Needs{Sleep: still}
}

func (p *progressScreen) draw(c *render.Canvas) {
	w, x, filter := p.words, progressList.X, p.words.Progress.All
	if key := p.filters[p.filter]; key != "" {
		filter = titleOf(p.choices[key], w)
	}
	c.Text(w.Progress.Title, x, 52, render.Style{Size: 34, Color: c.Theme.Text, Bold: true, MaxWidth: 490})
	progressFilter.Draw(c, filter, true)
	for i, f := range []ui.Figure{
		{Label: w.Progress.Games, Value: words.Number(len(p.games))},
		{Label: w.Progress.Played, Value: words.RoughClock(p.totals.Time)},
		{Label: w.Figures.Lines, Value: words.Number(p.totals.Lines)},
		{Label: w.Figures.Pieces, Value: words.Number(p.totals.Pieces)},
	} {
		f.Draw(c, x+120*float64(i), 104, 110, render.Start)
	}
	slip := ui.Figure{Label: w.Review.Commonest, Value: cmp.Or(w.Slips[string(p.commonest)].Title, words.Dash), Size: 22}
	slip.Draw(c, progressAccuracy.X, 104, progressAccuracy.W, render.Start)
	p.chart.draw(c, progressChart, w)
	p.accuracy.draw(c, progressAccuracy, w)
	p.drawList(c)
	buttons := ui.Buttons{Items: p.buttons()}
	if p.armed {
		buttons.Focus = 1
	}
	buttons.Draw(c, true)
	k := p.keys
	ui.Hints(c,
		ui.Hint{Key: k.NavLabel(input.Up, input.Down), Does: w.Hints.Choose},
		ui.Hint{Key: k.NavLabel(input.Left, input.Right), Does: w.Hints.Mode},
		ui.Hint{Key: k.NavLabel(input.Confirm), Does: w.Hints.Watch},
		ui.Hint{Key: k.NavLabel(input.Erase), Does: w.Hints.Delete},
		ui.Hint{Key: k.NavLabel(input.Back), Does: w.Hints.Back})
}
