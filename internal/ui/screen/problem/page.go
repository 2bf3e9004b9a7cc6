// Package problem has the page of the rated problems, and the screens on which they are solved and raced.
package problem

import (
	"fmt"
	"slices"
	"time"

	"blockfall/input"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Page shows the player's ratings and best races, and leads to each way to solve.
type Page struct {
	env   *screen.Env
	focus int
}

// NewPage opens the page, on the button for problems of every theme.
func NewPage(env *screen.Env) *Page { return &Page{env: env} }

// places is where the parts of the page stand.
type places struct {
	rating, figure, chart, solve render.Rect
	themes, themesLabel          render.Rect
	tiles, races                 layout.Places
}

func (p *Page) places() (at places) {
	page := p.env.Page
	body := page.UnderHeader()
	if page.Tall {
		at.races = layout.Row(body.CutBottom(0.32*body.H), body.Gap, 2)
	} else {
		at.races = layout.Grid(body.CutRight(layout.Clamp(0.3*body.W, 240, 380)), body.Gap, 1, 2)
	}
	at.rating, at.themes = layout.Split(body.Rect, 0.38, true)
	room := layout.Inside(at.rating, layout.Gap)
	at.figure = room.CutLeft(layout.Clamp(0.42*room.W, 170, 260))
	at.solve = room.CutBottom(layout.Clamp(0.3*room.H, 42, 56))
	at.chart = room.Rect
	room = layout.Inside(at.themes, layout.Tight)
	at.themesLabel = room.CutTop(layout.Pad)
	at.tiles = layout.Grid(room.Rect, layout.Tight, 2, len(problem.Themes()))
	return at
}

// tileParts returns where a theme has its button, and its meter.
func tileParts(tile render.Rect) (button, meter render.Rect) {
	room := layout.In(tile, 3)
	meter = room.CutBottom(4)
	return room.Rect, meter
}

// raceParts returns where a race has its words and scores, and its button.
func raceParts(panel render.Rect) (text, button render.Rect) {
	room := layout.Inside(panel, layout.Hair)
	button = room.CutBottom(38)
	return room.Rect, button
}

// Update has nothing that time moves.
func (p *Page) Update(*input.Frame) {}

// Commands lists the problems of every theme, those of each, and the races.
func (p *Page) Commands(t *widget.Table) {
	w, at, standing := &p.env.Words.Problems, p.places(), p.env.Profile.Problems()
	t.BackButton(p.env.Words.Learn.Leave, p.env.GoBack)
	t.Choose(&p.focus, t.Keys.NavLabel(input.Left, input.Right))
	t.Button(at.solve, w.Play, func() { p.env.Go(screen.Solve{}) })
	for _, theme := range problem.Themes() {
		skill, note := standing.In(theme), w.Untried
		if skill.Tries > 0 {
			note = words.Number(skill.Points())
		}
		area, _ := tileParts(at.tiles.Next())
		// The rating stands where a button names its key.
		t.KeyButton(area, w.Themes[string(theme)].Title, widget.Key{Label: note}, func() { p.env.Go(screen.Solve{Theme: theme}) })
	}
	for _, race := range problem.Races() {
		_, area := raceParts(at.races.Next())
		t.Button(area, w.Start, func() { p.env.Go(screen.Race{Race: race}) })
	}
}

// Draw draws the ratings, and each race with its best scores.
func (p *Page) Draw(c *render.Canvas, commands *widget.Table) {
	w, at, standing := &p.env.Words.Problems, p.places(), p.env.Profile.Problems()
	widget.Header(c, p.env.Page, w.Title, c.Theme.Blocks[hue])
	widget.HuedPanel(c, at.rating, c.Theme.Blocks[hue])
	p.drawRating(c, at.figure, standing.Overall)
	if len(standing.History) > 0 {
		drawHistory(c, at.chart, standing.History)
	} else {
		widget.Beside(c, w.About, at.chart, trying.Said(c))
	}
	widget.Panel(c, at.themes)
	label := layout.In(at.themesLabel, layout.Gap)
	label.CutLeft(widget.LabelIn(c, w.ByTheme, label.Rect, render.Start))
	if weakest := standing.Weakest(); weakest != problem.AnyTheme {
		widget.Fitted(c, fmt.Sprintf(w.Weakest, w.Themes[string(weakest)].Title), label.Rect, trying.Said(c).Aligned(render.End))
	}
	for _, theme := range problem.Themes() {
		_, meter := tileParts(at.tiles.Next())
		if skill := standing.In(theme); skill.Tries > 0 {
			widget.Meter(c, meter, min(skill.Value/float64(rival.Of(rival.Machine).Rating), 1), c.Theme.Blocks[hue])
		}
	}
	for _, race := range problem.Races() {
		p.drawRace(c, at.races.Next(), race)
	}
	commands.Draw(c)
}

func (p *Page) drawRating(c *render.Canvas, area render.Rect, skill problem.Skill) {
	w := &p.env.Words.Problems
	for out := widget.Write(c, area).Larger(1); out.Next(); {
		out.HuedLabel(w.Rating, c.Theme.Blocks[hue])
		out.Title(words.Number(skill.Points()), c.Theme.Text)
		if skill.Tries == 0 {
			out.Paragraph(w.Unrated, trying.Aside(c))
			continue
		}
		if like := (profile.Standing{Rating: skill.Rating, Matches: 1}).Fair(); like.Rank != "" {
			out.Paragraph(fmt.Sprintf(w.Like, words.RankName(like.Rank)), trying.Stressed(c))
		}
		out.Paragraph(fmt.Sprintf(w.Record, words.Number(skill.Solved), words.Number(skill.Tries)), trying.Aside(c))
	}
}

// drawHistory draws a bar for the rating after each of the latest problems.
func drawHistory(c *render.Canvas, area render.Rect, ratings []int) {
	const barWidth, belowLowest = 8, 100
	c.Fill(area, c.Theme.Well)
	room := layout.In(layout.Grown(area, -layout.Hair), layout.Hair)
	scale := room.CutRight(40)
	count := max(int(room.W/barWidth), 1)
	ratings = ratings[max(len(ratings)-count, 0):]
	low, high := max(slices.Min(ratings)-belowLowest, 0), max(slices.Max(ratings), 1)
	style := widget.Quiet(c, widget.TinySize).Aligned(render.End)
	widget.Line(c, words.Number(high), layout.Top(scale, layout.Pad), style)
	widget.Line(c, words.Number(low), layout.Bottom(scale, layout.Pad), style)
	bars := layout.Row(room.Rect, 1, count)
	for i, rating := range ratings {
		r, color := bars.Next(), render.Mix(c.Theme.Well, c.Theme.Blocks[hue], 0.6)
		if i == len(ratings)-1 {
			color = c.Theme.Blocks[hue]
		}
		c.Fill(layout.Bottom(r, r.H*float64(rating-low)/float64(max(high-low, 1))), color)
	}
}

// drawRace draws what a race is or, once it has been played, as many of its best scores as there is room for.
func (p *Page) drawRace(c *render.Canvas, panel render.Rect, race problem.Race) {
	const rowHeight = 20
	w, scores := p.env.Words, p.env.Profile.Scores(race)
	text, _ := raceParts(panel)
	room, topic := layout.In(text, layout.Hair), w.Problems.Races[string(race)]
	widget.HuedPanel(c, panel, c.Theme.Lit)
	head := layout.In(room.CutTop(28), layout.Hair)
	if len(scores) == 0 {
		widget.Fitted(c, topic.Title, head.Rect, widget.Strong(c, widget.LargeSize))
		for out := widget.Write(c, room.Rect); out.Next(); {
			out.Paragraph(topic.About, trying.Said(c))
			out.Paragraph(nextMedal(w, race, 0), trying.Aside(c))
		}
		return
	}
	if medal, mark := profile.MedalIn(race, scores[0].Solved), head.CutRight(24); medal > rank.NoMedal {
		emblem.DrawMedal(c, medal, mark.MidX(), mark.MidY(), 2)
	}
	widget.Fitted(c, topic.Title, head.Rect, widget.Strong(c, widget.LargeSize))
	widget.Fitted(c, nextMedal(w, race, scores[0].Solved), room.CutTop(rowHeight), trying.Aside(c))
	room.Gap = 0
	for i, score := range scores[:min(len(scores), int(room.H/rowHeight))] {
		row := layout.In(room.CutTop(rowHeight), 0)
		widget.Line(c, words.Number(i+1), row.CutLeft(26), trying.Aside(c))
		widget.Line(c, words.Number(score.Solved), row.CutLeft(36), trying.Stressed(c))
		widget.Line(c, score.Ended.Local().Format(time.DateOnly), row.Rect, widget.Quiet(c, widget.TinySize).Aligned(render.End))
	}
}

// Needs is that of a still page.
func (p *Page) Needs() screen.Needs { return screen.PageIn(trying.PlaceOf(hue), hue) }

// Close has nothing to end.
func (p *Page) Close() {}
