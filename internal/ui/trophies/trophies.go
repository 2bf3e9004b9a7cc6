// Package trophies is the profile page, which home shows under Progress: a card of what the player
// has won, and beside it a case with a shelf each for the feats, the medals and the stars.
package trophies

import (
	"blockfall/input"
	"blockfall/internal/data/feats"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// shelf is what the case shows.
type shelf int

const (
	featShelf shelf = iota
	medalShelf
	starShelf
	shelfCount
)

// part is a kind of thing that can have the focus.
type part int

const (
	gamesButton part = iota
	insightsButton
	starPlaque
	medalPlaque
	ratingPlaque
	calendarPlaque
	tab
	tile // on the open shelf
)

// spot is one such thing. Its zero value is the button.
type spot struct {
	part  part
	index int // of a tab or a tile
}

// Doors are the ways from the page to the menu's other sections.
type Doors struct {
	Game           func(mode.Spec)
	Ladder, Course func()
}

// Page is the profile.
type Page struct {
	env   *screen.Env
	doors Doors
	games []mode.Spec // that have medals

	shelf   shelf
	focus   spot
	pointed *feats.Feat // last, by the mouse or the arrows
}

// New opens the page on the feats, with the focus on the way to the list of games.
func New(env *screen.Env, doors Doors) *Page {
	env.Feats.Look()
	return &Page{env: env, doors: doors, games: gamesWithMedals()}
}

// tileCount returns how many things stand on the open shelf.
func (p *Page) tileCount() int {
	return [shelfCount]int{len(feats.All()), len(p.games), courseTile + 1}[p.shelf]
}

// spots returns all that can have the focus.
func (p *Page) spots() []spot {
	all := []spot{{part: gamesButton}, {part: insightsButton}, {part: starPlaque}, {part: medalPlaque}, {part: ratingPlaque}, {part: calendarPlaque}}
	for i := range int(shelfCount) {
		all = append(all, spot{tab, i})
	}
	for i := range p.tileCount() {
		all = append(all, spot{tile, i})
	}
	return all
}

func (p *Page) isFeat(s spot) bool { return s.part == tile && p.shelf == featShelf }

// Commands lists the ways about the page, which stands in an area.
func (p *Page) Commands(t *widget.Table, area render.Rect) {
	w, at := p.env.Words, p.places(area)
	t.Step(t.Axis(input.Left, input.Right), w.Hints.Choose, func(by int) { p.move(&at, float64(by), 0) })
	t.Step(t.Axis(input.Up, input.Down), "", func(by int) { p.move(&at, 0, float64(by)) })
	if !p.isFeat(p.focus) {
		t.Key(t.Nav(input.Confirm), w.Hints.Select, func() { p.press(p.focus) })
	}
	for _, s := range p.spots() {
		switch r := at.of(s); {
		case s.part == gamesButton:
			t.Add(widget.Command{Label: w.Progress.Title, Area: r, Lit: p.focus == s}, func() { p.press(s) })
		case s.part == insightsButton:
			t.Add(widget.Command{Label: w.Insights.Title, Area: r, Lit: p.focus == s}, func() { p.press(s) })
		case p.isFeat(s):
			t.Step(t.Click(r).Or(widget.When(widget.Pointed(t.In, r))), "", func(int) { p.pointed = feats.All()[s.index] })
		default:
			t.Key(t.Click(r), "", func() {
				p.focus = spot{}
				p.press(s)
			})
		}
	}
}

// move takes the focus to the nearest spot in a direction, if there is one.
func (p *Page) move(at *places, dx, dy float64) {
	from, least := at.of(p.focus), 0.0
	for _, s := range p.spots() {
		if far, ahead := layout.Distance(from, at.of(s), dx, dy); ahead && (least == 0 || far < least) {
			p.focus, least = s, far
		}
	}
	if p.isFeat(p.focus) {
		p.pointed = feats.All()[p.focus.index]
	}
}

// press opens what a spot stands for.
func (p *Page) press(s spot) {
	switch s.part {
	case gamesButton:
		p.env.Go(screen.Progress{})
	case insightsButton:
		p.env.Go(screen.Insights{})
	case starPlaque:
		p.shelf = starShelf
	case medalPlaque:
		p.shelf = medalShelf
	case ratingPlaque:
		p.doors.Ladder()
	case calendarPlaque:
		p.env.Go(screen.Calendar{})
	case tab:
		p.shelf = shelf(s.index)
	case tile:
		p.pressTile(s.index)
	}
}

func (p *Page) pressTile(i int) {
	switch {
	case p.shelf == medalShelf:
		p.doors.Game(p.games[i])
	case i == courseTile:
		p.doors.Course()
	default:
		p.env.Go(screen.Map{Level: journey.In(journey.Falling, mode.Place(i))[0]})
	}
}

// Draw draws the page in an area.
func (p *Page) Draw(c *render.Canvas, area render.Rect) {
	at := p.places(area)
	p.drawCard(c, &at)
	p.drawTabs(c, &at)
	switch p.shelf {
	case medalShelf:
		p.drawMedals(c, &at)
	case starShelf:
		p.drawStars(c, &at)
	default:
		p.drawFeats(c, &at)
	}
	if p.focus.part != gamesButton && p.focus.part != insightsButton {
		c.Outline(at.of(p.focus), 3, c.Theme.Text)
	}
}

// drawTabs draws the head of the case, with how full the open shelf is.
func (p *Page) drawTabs(c *render.Canvas, at *places) {
	w := p.env.Words
	widget.HuedPanel(c, at.head, c.Theme.Lit)
	for s := range shelfCount {
		widget.DrawTab(c, at.tabs.At(int(s)), w.Trophies.Shelves[s], s == p.shelf)
	}
	earned, all := p.env.Feats.Earned(), len(feats.All())
	switch p.shelf {
	case medalShelf:
		earned, all = p.medals()
	case starShelf:
		earned, all = p.stars()
	default:
	}
	widget.Fitted(c, c.Format(w.Medals.Earned, earned, all), at.count, widget.Strong(c, widget.SmallSize).Aligned(render.End))
}
