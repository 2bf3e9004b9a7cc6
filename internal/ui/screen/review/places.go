package review

import (
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// places is where the parts of the page stand.
type places struct {
	scene, card, pieces render.Rect
	counts, time        render.Rect // in a match, the rounds take the place of the counts
	rival               render.Rect
	timeline, accuracy  render.Rect
	clip, back          render.Rect
}

func (s *Review) places() (at places) {
	page := s.env.Page
	body := page.Body()
	body.Rect = layout.Centred(body.Rect, 1300, body.H)
	body.Gap = layout.Clamp(body.H/70, layout.Tight, layout.Gap)
	if s.game.IsMatch() {
		return matchPlaces(page, body)
	}
	foot := layout.In(body.CutBottom(layout.Clamp(body.H/10, 52, 64)), body.Gap)
	buttons := layout.Grid(foot.CutRight(min(foot.W/6, 118)), layout.Hair, 1, 2)
	at.clip, at.back = buttons.Next(), buttons.Next()
	at.accuracy = foot.CutRight(layout.Clamp(foot.W/8, 88, 130))
	at.timeline = foot.Rect
	if page.Tall {
		at.card, at.pieces = body.CutBottom(layout.Clamp(0.28*body.H, 196, 250)), body.CutBottom(60)
		at.scene = body.CutLeft(min(body.H/2.2, 0.46*body.W))
		at.counts, at.time = layout.Split(body.Rect, 0.52, true)
		return at
	}
	at.scene = body.CutLeft(min(body.H/2.1, 0.32*body.W))
	at.card, at.pieces = body.CutTop(0.44*body.H), body.CutTop(layout.Clamp(0.22*body.H, 58, 78))
	at.counts, at.time = layout.Split(body.Rect, 0.5, false)
	return at
}

func matchPlaces(page layout.Page, body layout.Room) (at places) {
	head := layout.In(body.CutTop(36), body.Gap)
	buttons := layout.Row(head.CutRight(min(head.W/4, 220)), layout.Hair, 2)
	at.clip, at.back, at.counts = buttons.Next(), buttons.Next(), head.Rect
	at.timeline = body.CutBottom(layout.Clamp(body.H/4.6, 104, 150))
	if page.Tall {
		at.card = body.CutBottom(layout.Clamp(0.44*body.H, 236, 310))
	} else {
		at.card = body.CutRight(layout.Clamp(0.42*body.W, 310, 520))
	}
	both := layout.Row(body.Rect, body.Gap, 2)
	at.scene, at.rival = both.Next(), both.Next()
	return at
}

// cardParts returns where the card has its words, and its buttons.
func cardParts(card render.Rect) (words, buttons render.Rect) {
	room := layout.Inside(card, layout.Hair)
	buttons = room.CutBottom(layout.Clamp(card.H/6, 34, 42))
	return room.Rect, buttons
}
