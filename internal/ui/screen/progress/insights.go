package progress

import (
	"bytes"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/insight"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// Insights shows what the stored games of one kind say about the player.
type Insights struct {
	env *screen.Env

	loaded   bool
	entries  []entry // every game that can be shown, newest first
	findings int     // the profile's mark when those were gathered
	stored   int     // how many games there were then
	filters  filters
	games    []*insight.Game // that pass
	waiting  []*entry        // those of them that have no review
	summary  *insight.Summary
	pictures task.Task[pictures]

	page    insightPage
	cards   [insightPageCount][]card
	focus   spotName
	steered bool     // the player has moved the focus, so it no longer follows the worst habit
	listing *listing // that lies over the page, if any
}

type insightPage int

const (
	overviewPage insightPage = iota
	overTimePage
	roundsPage
	habitsPage
	insightPageCount
)

// NewInsights starts to find the games.
func NewInsights(env *screen.Env) *Insights {
	env.Store.ListGames()
	return &Insights{env: env, summary: insight.Of(nil), focus: spotName{item: importSpot}}
}

// Update takes the games once they are found, and each review as it comes.
func (p *Insights) Update(in *input.Frame) {
	games, ready := p.env.Store.Games()
	if mark := p.env.Profile.FindingsMark(); ready && (!p.loaded || mark != p.findings || len(games) != p.stored) {
		p.loaded, p.findings, p.stored = true, mark, len(games)
		p.entries = entriesOf(games, p.env)
		p.filter()
	}
	p.pictures.Poll()
	if p.listing != nil {
		p.listing.Update(in, p.places().list)
	}
}

// filter works out all that is shown of the games that pass.
func (p *Insights) filter() {
	p.filters.settle(p.entries)
	p.games, p.waiting = nil, nil
	var stored []store.Game
	for i := range p.entries {
		e := &p.entries[i]
		if !p.filters.pass(e, p.env.Sessions.Now()) {
			continue
		}
		p.games = append(p.games, &e.Game)
		stored = append(stored, e.stored)
		if e.Findings == nil {
			p.waiting = append(p.waiting, e)
		}
	}
	p.summary = insight.Of(p.games)
	p.cards = cardsOf(p.summary, p.games, stored, p.env)
	p.findPictures()
	if !p.steered {
		p.focusOnHabit()
	}
}

// focusOnHabit puts the focus on the button that trains the worst habit, if the page has one.
func (p *Insights) focusOnHabit() {
	if i := slices.IndexFunc(p.cards[p.page], func(c card) bool { return c.habit != nil }); i >= 0 {
		p.focus = spotName{card: i + 1, item: trainSpot}
	}
}

func (p *Insights) open(page insightPage) {
	p.page, p.focus, p.steered = page, spotName{card: 1}, false
	p.focusOnHabit()
}

// Commands lists the rows of an open list, or else the pages and all that can be pressed on the open one.
func (p *Insights) Commands(t *widget.Table) {
	w, at := p.env.Words, p.places()
	back := widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Progress.Back, Area: p.env.Page.BackButton()}
	if l := p.listing; l != nil {
		l.Commands(t, at.list, l.open)
		t.Add(back, func() { p.listing = nil })
		return
	}
	p.listSpots(t)
	if len(p.entries) == 0 {
		t.Add(back, p.env.GoBack)
		return
	}
	t.Key(t.Nav(input.Switch), w.Hints.Page, func() { p.open((p.page + 1) % insightPageCount) })
	for page := range insightPageCount {
		t.Key(t.Click(p.tabArea(at.tabs, page)), "", func() { p.open(page) })
	}
	t.Add(back, p.env.GoBack)
}

// reviewRest has the games without findings reviewed, newest first.
func (p *Insights) reviewRest() {
	for _, e := range p.waiting {
		p.env.Sessions.ReviewLater(e.stored.ID, e.stored.Result)
	}
}

func (p *Insights) export() {
	// The mark tells a spreadsheet that the names are in UTF-8.
	text := bytes.NewBufferString("\ufeff")
	// Memory takes any write.
	_ = insight.WriteCSV(text, p.games)
	name := "rounds-" + p.env.Sessions.Now().Format("20060102-150405") + ".csv"
	p.env.SayOnceStored(p.env.Store.Export(name, text.Bytes()), p.env.Words.Insights.Exported)
}

// status counts the rounds, and adds their rates or, while reviews run, how many games have one.
func (p *Insights) status() string {
	w := p.env.Words
	if _, reviewing := p.env.Sessions.Reviewing(); reviewing && len(p.waiting) > 0 {
		return w.Tally(p.summary) + " · " + fmt.Sprintf(w.Insights.Reviewing, words.Number(len(p.games)-len(p.waiting)), words.Number(len(p.games)))
	}
	if p.summary.InMatches && len(p.waiting) == 0 {
		return w.Tally(p.summary) + " · " + fmt.Sprintf(w.Insights.Rates, p.summary.APM(), p.summary.VS())
	}
	return w.Tally(p.summary)
}

// Needs looks in on the games, the pictures and the reviews that are to come.
func (p *Insights) Needs() screen.Needs {
	n := screen.PageIn(mode.Observatory, game.J)
	_, reviewing := p.env.Sessions.Reviewing()
	games, listed := p.env.Store.Games()
	switch {
	case !p.loaded || !listed || len(games) != p.stored || p.pictures.Running() || p.findings != p.env.Profile.FindingsMark():
		n.Sleep = screen.Waiting
	case reviewing:
		n.Sleep = game.Second / 2
	}
	return n
}

// Close drops the pictures that are still to come.
func (p *Insights) Close() { p.pictures.Cancel() }
