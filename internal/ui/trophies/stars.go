package trophies

import (
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// courseTile follows those of the places, on the shelf of stars.
const courseTile = int(mode.PlaceCount)

// tally is the stars of a road in a place, of the lessons or of the trials.
type tally struct {
	label       string
	earned, all int
}

// starsOn returns the title of a tile on the shelf of stars, and its two tallies.
func (p *Page) starsOn(index int) (title string, both [2]tally) {
	w, player := p.env.Words, p.env.Profile
	of := func(label string, levels []*journey.Level) tally {
		return tally{label, player.StarsIn(levels), challenge.MostStars * len(levels)}
	}
	if index != courseTile {
		for road := range journey.RoadCount {
			both[road] = of(w.Journey.Roads[road], journey.In(road, mode.Place(index)))
		}
		return w.Journey.Places[index], both
	}
	lessons := tally{label: w.Trophies.Lessons, all: challenge.MostStars * len(lesson.Lessons())}
	for _, l := range lesson.Lessons() {
		lessons.earned += player.Stars(l)
	}
	return w.Trophies.Course, [2]tally{lessons, of(w.Trophies.Trials, journey.Trials())}
}

// stars returns how many are earned in the Journey and the course, and how many there are.
func (p *Page) stars() (earned, all int) {
	for i := range courseTile + 1 {
		_, both := p.starsOn(i)
		earned += both[0].earned + both[1].earned
		all += both[0].all + both[1].all
	}
	return earned, all
}

func (p *Page) drawStars(c *render.Canvas, at *places) {
	for i := range courseTile + 1 {
		r := at.of(spot{tile, i})
		title, both := p.starsOn(i)
		widget.Panel(c, r)
		room := layout.In(layout.Inset(r, layout.Clamp(at.head.W/44, layout.Tight, layout.Pad), r.H/10), 0)
		head := layout.In(room.CutTop(0.42*room.H), layout.Hair)
		earned := both[0].earned + both[1].earned
		head.CutRight(widget.Line(c, c.Format("%d", earned), head.Rect, widget.Strong(c, widget.BodySize).Aligned(render.End)))
		emblem.DrawStar(c, head.CutRight(22), earned > 0)
		widget.Fitted(c, title, head.Rect, widget.Strong(c, min(widget.LargeSize, 0.7*head.H)))
		rows := layout.Grid(room.Rect, 0, 1, len(both))
		for _, t := range both {
			row, quiet := layout.In(rows.Next(), layout.Hair), widget.Quiet(c, widget.TinySize)
			widget.Line(c, t.label, row.CutLeft(62), quiet)
			widget.Line(c, c.Format("%d / %d", t.earned, t.all), row.CutRight(max(0.11*row.W, 48)+layout.Hair), quiet.Aligned(render.End))
			widget.Meter(c, layout.Centred(row.Rect, row.W, layout.Tight), share(t.earned, t.all), c.Theme.Lit)
		}
	}
}
