package result

import (
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// places is where the parts of a result stand.
type places struct {
	head           render.Rect
	cards          layout.Places
	figures        render.Rect
	details, worst render.Rect // under Details, in place of the cards and the figures
	buttons        render.Rect
}

func (p *page) places() (at places) {
	const buttonGap = layout.Tight
	page := p.env.Page
	body := page.Body()
	body.Rect = layout.Centred(body.Rect, 1240, 900)
	at.buttons = body.CutBottom(layout.Clamp(body.H/12, 44, 56))
	columns := 2
	if page.Tall {
		body.H -= at.buttons.H + buttonGap
		at.buttons, columns = layout.Bottom(at.buttons, 2*at.buttons.H+buttonGap), 1
	}
	if p.details {
		at.head = body.CutTop(56)
		at.worst = body.CutBottom(layout.Clamp(body.H/4, 96, 140))
		if page.Tall {
			at.worst = layout.Bottom(at.worst, 1.4*at.worst.H)
			body.H = at.worst.Y - body.Gap - body.Y
		}
		at.details = body.Rect
		return at
	}
	at.head = body.CutTop(layout.Clamp(0.3*body.H, 140, 190))
	figuresHeight := layout.Clamp(0.28*body.H, 96, 124)
	if p.session.IsRun() {
		figuresHeight = layout.Clamp(0.3*body.H, 112, 132) // for two rows
	}
	at.figures = body.CutBottom(figuresHeight)
	at.cards = layout.Grid(body.Rect, body.Gap, columns, 2)
	return at
}

// buttonPlaces returns the place of the first button, which is the largest, and those of so many others.
func (p *page) buttonPlaces(others int) (first render.Rect, rest layout.Places) {
	area := p.places().buttons
	if p.env.Page.Tall {
		rest = layout.Grid(area, layout.Tight, layout.Rows(others+1, 2), others+1)
		first = rest.Next()
		if others%2 == 0 {
			first.W = rest.Next().Right() - first.X
		}
		return first, rest
	}
	room := layout.In(area, layout.Tight)
	first = room.CutLeft(1.3 * room.W / float64(others+1))
	return first, layout.Row(room.Rect, layout.Tight, others)
}

// cardParts returns where a card has its picture, its words and its buttons.
func cardParts(card render.Rect) (picture, words, buttons render.Rect) {
	room := layout.In(layout.Grown(card, -layout.Clamp(card.H/14, layout.Tight, layout.Pad)), layout.Gap)
	picture = room.CutLeft(min(room.H, 0.33*room.W))
	room.Gap = layout.Hair
	buttons = room.CutBottom(layout.Clamp(card.H/5, 32, 40))
	return picture, room.Rect, buttons
}

// worstCard returns the place of one of the worst moments.
func (p *page) worstCard(i int) render.Rect {
	room, columns := layout.In(layout.Grown(p.places().worst, -layout.Tight), 0), worstShown
	if p.env.Page.Tall {
		columns = 1
	}
	room.CutTop(20)
	return layout.Grid(room.Rect, layout.Hair, columns, worstShown).At(i)
}
