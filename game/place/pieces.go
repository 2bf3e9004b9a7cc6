package place

import (
	"slices"

	"blockfall/game"
)

const (
	turns     = 4
	pieceSide = 3 // no shape is wider or higher
)

// shapes are equally likely. Seeds depend on their order.
var shapes = [...][turns]game.Shape{
	turnsOf("X"),
	turnsOf("X", "X"),
	turnsOf("XXX"),
	turnsOf(".X", "XX"),
	turnsOf("XX", "XX"),
	turnsOf("X..", "XXX"),
	turnsOf(".X.", "XXX"),
	turnsOf("..X", "XXX"),
	turnsOf("..X", "..X", "XXX"),
	turnsOf("XXX", "..X", "..X"),
	turnsOf("XXX", "XXX", "XXX"),
}

func turnsOf(rows ...string) (turned [turns]game.Shape) {
	turned[0] = game.ShapeOf(rows...)
	for i := 1; i < turns; i++ {
		turned[i] = turned[i-1].Turned(pieceSide).Trimmed()
	}
	return turned
}

// form is a turned shape, and in how many ways it is drawn.
type form struct {
	shape game.Shape
	odds  int
}

var forms = distinctForms()

func distinctForms() (distinct []form) {
	for _, turned := range shapes {
		for _, s := range turned {
			if i := slices.IndexFunc(distinct, func(f form) bool { return f.shape == s }); i >= 0 {
				distinct[i].odds++
			} else {
				distinct = append(distinct, form{s, 1})
			}
		}
	}
	return distinct
}

func drawPiece(r *game.Rand) Piece {
	shape := r.Below(len(shapes))
	turn := r.Below(turns)
	return Piece{shapes[shape][turn], r.Piece()}
}

func (g *Game) refill(slot int) {
	g.tray[slot] = drawPiece(&g.rand)
	if !g.rules.Fair {
		return
	}
	allows := func(s game.Shape) bool {
		h := handOf(g.tray)
		h[slot] = s
		return g.taken.canPlaceAll(h)
	}
	if allows(g.tray[slot].Shape) || !slices.ContainsFunc(forms, func(f form) bool { return allows(f.shape) }) {
		return
	}
	for !allows(g.tray[slot].Shape) {
		g.tray[slot] = drawPiece(&g.rand)
	}
}

// hand is the tray's shapes during a search. A placed one is zero.
type hand [Slots]game.Shape

func handOf(tray [Slots]Piece) (h hand) {
	for slot, p := range tray {
		h[slot] = p.Shape
	}
	return h
}

func (h hand) without(slot int) hand {
	h[slot] = 0
	return h
}

// canPlaceAll reports whether the whole hand can be placed in some order, with
// lines clearing on the way.
func (c cells) canPlaceAll(h hand) bool {
	for slot, shape := range h {
		if shape == 0 {
			continue
		}
		places := c.places(shape)
		rest := h.without(slot)
		piece := cellsOf(shape)
		if rest == (hand{}) {
			return !places.empty()
		}
		for at := range places.all() {
			if c.after(piece.movedTo(at)).canPlaceAll(rest) {
				return true
			}
		}
	}
	return h == hand{}
}
