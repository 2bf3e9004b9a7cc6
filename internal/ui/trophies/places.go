package trophies

import (
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// featsToAShelf is how many badges stand side by side.
const featsToAShelf = 8

// places is where the parts of the page stand.
type places struct {
	card, name, games, insights     render.Rect
	stars, medals, rating, calendar render.Rect

	head, count, about render.Rect // of the case
	tabs, tiles        layout.Places
	wideTile           int // the one that takes a whole row, or -1
}

func (p *Page) places(area render.Rect) (at places) {
	const widest, highest, highestIfTall = 1120, 560, 860
	room := layout.In(layout.Centred(area, widest, highest), layout.Clamp(area.W/60, layout.Tight, layout.Roomy))
	if p.env.Page.Tall {
		room.Rect = layout.Centred(area, widest, highestIfTall)
		at.card = room.CutTop(layout.Clamp(0.39*room.H, 246, 320))
		at.cutTallCard()
	} else {
		at.card = room.CutLeft(layout.Clamp(0.33*room.W, 276, 370))
		at.cutWideCard()
	}
	room.Gap = layout.Clamp(room.W/80, layout.Hair, layout.Tight)
	at.head = room.CutTop(layout.Clamp(room.H/11, 38, 50))
	head := layout.In(layout.Inset(at.head, layout.Hair, layout.Hair), layout.Hair)
	at.tabs = layout.Row(head.CutLeft(min(0.58*head.W, 300)), 0, int(shelfCount))
	at.count = layout.Left(head.Rect, head.W-layout.Tight)
	at.wideTile = -1
	columns := 2
	switch p.shelf {
	case featShelf:
		at.about, columns = room.CutBottom(layout.Clamp(room.H/5.4, 72, 96)), featsToAShelf
	case starShelf:
		at.wideTile = courseTile
	default:
	}
	at.tiles = layout.Grid(room.Rect, room.Gap, columns, p.tileCount())
	return at
}

func (at *places) cutWideCard() {
	room := layout.In(layout.Grown(at.card, -layout.Clamp(at.card.W/26, layout.Tight, layout.Pad)), layout.Tight)
	height := room.H
	at.name = room.CutTop(0.1 * height)
	at.games, at.insights = halves(room.CutBottom(layout.Clamp(0.09*height, 40, 48)))
	at.stars = room.CutTop(0.23 * height)
	at.medals, at.rating = halves(room.CutTop(0.19 * height))
	at.calendar = room.Rect
}

func (at *places) cutTallCard() {
	room := layout.In(layout.Grown(at.card, -layout.Tight), layout.Tight)
	room.CutTop(3 - room.Gap)
	name, buttons := layout.Split(room.CutTop(layout.Clamp(room.H/7, 36, 44)), 0.42, false)
	at.name = name
	at.games, at.insights = halves(buttons)
	at.medals, at.rating = halves(room.CutBottom(0.37 * room.H))
	at.stars, at.calendar = halves(room.Rect)
}

func halves(r render.Rect) (left, right render.Rect) {
	row := layout.Row(r, layout.Tight, 2)
	return row.At(0), row.At(1)
}

// of returns the place of a spot.
func (at *places) of(s spot) render.Rect {
	switch s.part {
	case tab:
		return at.tabs.At(s.index)
	case tile:
		r := at.tiles.At(s.index)
		if s.index == at.wideTile {
			r.W = at.head.W
		}
		return r
	default:
		return [...]render.Rect{
			gamesButton: at.games, insightsButton: at.insights,
			starPlaque: at.stars, medalPlaque: at.medals, ratingPlaque: at.rating, calendarPlaque: at.calendar,
		}[s.part]
	}
}
