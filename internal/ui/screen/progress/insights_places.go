package progress

import (
	"fmt"
	"slices"

	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// insightPlaces is where the parts of Insights stand.
type insightPlaces struct {
	tools              [toolCount]render.Rect
	tabs, status, page render.Rect
	head               render.Rect // all that is over the cards
	cards              []render.Rect
	listTitle, list    render.Rect
}

// The buttons over the cards, after one for each facet.
const (
	importSpot = int(facetCount) + iota
	exportSpot
	reviewSpot
	toolCount
)

// The buttons of a card. They count down, since its bars count up from 0.
const (
	trainSpot = -1 - iota
	problemsSpot
	momentsSpot
)

func (p *Insights) places() (at insightPlaces) {
	page := p.env.Page
	room := layout.In(page.UnderHeader().Rect, layout.Tight)
	list := layout.In(layout.Around(room.Rect, min(room.W, 820), room.H), layout.Tight)
	at.listTitle = list.CutTop(44)
	at.list = list.Rect

	if len(p.entries) == 0 {
		at.page = layout.Centred(room.Rect, 580, 260)
		at.tools[importSpot] = layout.Centred(layout.Bottom(at.page, 100), 240, 46)
		return at
	}
	// The mode has the longest titles, so it takes two places.
	const places, widthForOneRow = reviewSpot + 1, 740
	rows := 1
	if page.Tall || room.W < widthForOneRow {
		rows = 2
	}
	tools := layout.Grid(room.CutTop(34*float64(rows)), layout.Hair, places/rows, places)
	for i := range reviewSpot {
		at.tools[i] = tools.At(i + 1)
	}
	first := &at.tools[modeFacet]
	first.X, first.W = room.X, first.Right()-room.X
	head := layout.In(room.CutTop(36), layout.Tight)
	if page.Tall {
		at.tabs, head = head.Rect, layout.In(room.CutTop(30), layout.Tight)
	} else {
		at.tabs = head.CutLeft(min(0.52*head.W, 460))
	}
	if p.offersReview() {
		at.tools[reviewSpot] = head.CutRight(140)
	}
	at.status, at.page = head.Rect, room.Rect
	at.head = page.UnderHeader().Rect
	at.head.H = at.page.Y - at.head.Y - layout.Tight
	at.cards = p.cardPlaces(at.page)
	return at
}

func (p *Insights) offersReview() bool {
	_, reviewing := p.env.Sessions.Reviewing()
	return len(p.waiting) > 0 && !reviewing
}

// cardPlaces returns an area for each of the page's cards that there is room for.
func (p *Insights) cardPlaces(page render.Rect) (areas []render.Rect) {
	count, tall := len(p.cards[p.page]), p.env.Page.Tall
	switch {
	case p.page != overviewPage || count == 0:
	case tall:
		count = 3
	default:
		// The standing and the chart lie over the others.
		top, bottom := layout.Split(page, 0.48, true)
		if page.W < 1000 {
			count = 4
		}
		over, under := layout.Row(top, layout.Tight, 2), layout.Row(bottom, layout.Tight, count-2)
		return []render.Rect{over.At(0), under.At(1), under.At(0), over.At(1), under.At(2)}[:count]
	}
	const fourCards = 4
	var grid layout.Places
	switch {
	case tall && count <= fourCards:
		grid = layout.Grid(page, layout.Tight, 1, max(count, 3))
	case tall || page.W < 1000:
		grid = layout.Grid(page, layout.Tight, 2, max(count, fourCards))
	default:
		grid = layout.Grid(page, layout.Tight, max(count, fourCards)/2, max(count, fourCards))
	}
	for range count {
		areas = append(areas, grid.Next())
	}
	return areas
}

func (p *Insights) tabArea(tabs render.Rect, page insightPage) render.Rect {
	return widget.TabArea(tabs, 4, int(page), int(insightPageCount), func(i int) string { return p.env.Words.Insights.Pages[i] })
}

// cardParts is where the parts of a card stand.
type cardParts struct {
	label, title, ranks, body render.Rect
	bars                      []render.Rect
	picture                   render.Rect
	train, problems, moments  render.Rect
}

func partsOf(c *card, area render.Rect) (at cardParts) {
	room := layout.In(layout.Inset(area, layout.Gap, layout.Tight), 2)
	if c.habit != nil {
		buttons := room.CutBottom(layout.Clamp(area.H/5, 30, 42))
		at.train, at.moments = layout.Split(buttons, 0.55, false)
		if c.problems.Route != nil {
			row := layout.Row(buttons, layout.Hair, 3)
			at.train, at.problems, at.moments = row.Next(), row.Next(), row.Next()
		}
		room.CutBottom(2)
	}
	at.label = room.CutTop(20)
	if c.title != "" {
		at.title = room.CutTop(layout.Clamp(area.H/8, 22, 32))
	}
	const widthForButton, buttonWidth, buttonHeight = 400, 140, 30
	if c.habit == nil && c.train.Route != nil && area.W >= widthForButton {
		// The button stands at the end of the last line of the heading.
		line := &at.title
		if c.title == "" {
			line = &at.label
			line.H += room.CutTop(buttonHeight - line.H).H
		}
		at.train = layout.Centred(layout.Right(*line, buttonWidth), buttonWidth, buttonHeight)
		line.W -= buttonWidth + layout.Tight
	}
	if c.ranks != nil {
		at.ranks = room.CutTop(18)
	}
	if c.habit != nil && room.H >= 60 {
		room.Gap = layout.Gap
		at.picture = room.CutLeft(min(room.H, 0.4*room.W))
	}
	at.body = room.Rect
	const lowestBar, highestBar = 24, 44
	count := min(len(c.bars), int(room.H/lowestBar))
	rows := layout.Column(layout.Top(room.Rect, min(room.H/float64(max(count, 1)), highestBar)), 0)
	for range count {
		at.bars = append(at.bars, rows.Next())
	}
	return at
}

// spotName tells a spot from the others while the cards change. Card 0 is the buttons over them.
type spotName struct{ card, item int }

// spot is something that can be pressed: a button if it has a label, and else a figure.
type spot struct {
	spotName
	area  render.Rect
	label string
	press func()
}

func (p *Insights) spots(at *insightPlaces) (all []spot) {
	w := &p.env.Words.Insights
	tool := func(item int, label string, press func()) {
		all = append(all, spot{spotName{item: item}, at.tools[item], label, press})
	}
	tool(importSpot, w.Import, func() { p.env.Go(screen.Pick{Kind: screen.PickReplays}) })
	for by := range facetCount {
		if len(p.entries) > 0 {
			tool(int(by), widget.Shortened(p.filters.label(by, p.env.Words), int(at.tools[by].W/9))+" ↓", func() { p.listChoices(by) })
		}
	}
	if len(p.games) > 0 {
		tool(exportSpot, w.Export, p.export)
	}
	if p.offersReview() {
		tool(reviewSpot, fmt.Sprintf(w.Review, words.Number(len(p.waiting))), p.reviewRest)
	}
	for i, area := range at.cards {
		c := &p.cards[p.page][i]
		parts := partsOf(c, area)
		for j, row := range parts.bars {
			all = append(all, spot{spotName{i + 1, j}, layout.Inset(row, -layout.Tight, 0), "", func() { p.listMoments(c.bars[j].evidence) }})
		}
		if c.chart != nil {
			all = append(all, spot{spotName{i + 1, 0}, area, "", func() { p.listMoments(c.evidence) }})
		}
		if c.problems.Route != nil {
			all = append(all, spot{spotName{i + 1, problemsSpot}, parts.problems, c.problems.Label, func() { p.env.Go(c.problems.Route) }})
		}
		if parts.train.W > 0 {
			all = append(all, spot{spotName{i + 1, trainSpot}, parts.train, c.train.Label, func() { p.env.Go(c.train.Route) }})
		}
		if c.habit != nil {
			label := fmt.Sprintf(w.Moments, words.Number(len(c.habit.Moments)))
			all = append(all, spot{spotName{i + 1, momentsSpot}, parts.moments, label, func() { p.listMoments(c.evidence) }})
		}
	}
	return all
}

// focused returns the spot with the focus, or Import if that one is gone.
func (p *Insights) focused(spots []spot) *spot {
	return &spots[max(slices.IndexFunc(spots, func(s spot) bool { return s.spotName == p.focus }), 0)]
}

func (p *Insights) listSpots(t *widget.Table) {
	w, spots := p.env.Words, p.spots(new(p.places()))
	move := func(dx, dy int) {
		from, least := p.focused(spots).area, 0.0
		for _, s := range spots {
			if far, ahead := layout.Distance(from, s.area, float64(dx), float64(dy)); ahead && (least == 0 || far < least) {
				p.focus, p.steered, least = s.spotName, true, far
			}
		}
	}
	if len(spots) > 1 {
		t.Step(t.Axis(input.Left, input.Right), w.Hints.Choose, func(by int) { move(by, 0) })
		t.Step(t.Axis(input.Up, input.Down), "", func(by int) { move(0, by) })
	}
	focused := p.focused(spots)
	t.Key(t.Nav(input.Confirm), w.Hints.Select, focused.press)
	for _, s := range spots {
		command := widget.Command{Label: s.label, Area: s.area, Lit: s.spotName == focused.spotName}
		if s.label == "" {
			command.Key = t.Click(s.area)
		}
		t.Add(command, func() {
			p.focus, p.steered = s.spotName, true
			s.press()
		})
	}
}
