// Package progress lists the stored games, a mode at a time, and shows in Insights what they say about the player.
package progress

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// The filters for every game, and for every imported one. Any other filter is the key of a spec.
	allGames   = ""
	allImports = "imported"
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

	results, accuracy chart
	reviews           int // that were stored when the accuracy was charted

	row    int
	scroll widget.Scroll
	delete widget.Twice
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
	at := p.places()
	if row := p.scroll.Follow(in, at.bar, p.row, len(p.games)); row != p.row {
		p.choose(row)
	}
	p.scroll.Show(p.row, at.inView, len(p.games))
}

// Needs looks in on the store until the games are found, and on any reviews that are to come.
func (p *Screen) Needs() screen.Needs {
	n := screen.PageIn(mode.Observatory, game.J)
	_, reviewing := p.env.Sessions.Reviewing()
	switch {
	case !p.loaded:
		n.Sleep = screen.Animating
	case p.reviews != p.env.Profile.ReviewCount():
		n.Sleep = screen.Waiting
	case reviewing:
		n.Sleep = game.Second / 4
	}
	return n
}

// Close has nothing to end.
func (p *Screen) Close() {}

// Draw draws the totals, the charts and the list.
func (p *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	w, at, page := p.env.Words, p.places(), p.env.Page
	filter := w.Progress.All
	if key := p.filters[p.filter]; key == allImports {
		filter = p.env.ModeTitle(mode.Imported)
	} else if key != allGames {
		filter = p.env.Title(p.specs[key])
	}
	head := layout.In(page.Within(page.Header()), layout.Pad)
	head.CutLeft(widget.Header(c, page, w.Progress.Title, c.Theme.Gold))
	head.CutRight(page.BackButton().W)
	if share, reviewing := p.env.Sessions.Reviewing(); reviewing {
		widget.Meter(c, layout.Bottom(page.Header(), 3), share, c.Theme.Accent)
		if head.W > 140 {
			widget.LabelIn(c, w.Progress.Reviewing, head.Rect, render.End)
		}
	}
	at.filter.Draw(c, filter, true)
	p.drawTotals(c, at.totals)
	p.results.draw(c, at.results, c.Theme.Accent, w)
	p.accuracy.draw(c, at.accuracy, c.Theme.Good, w)
	p.drawList(c, &at)
	commands.Draw(c)
}
