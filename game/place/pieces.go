package place

import (
	"slices"

	"blockfall/game"
)

const turns = 4

// shapes are those of the 10×10 puzzle, and equally likely. Seeds depend on their order.
var shapes = [...][turns]Shape{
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

func turnsOf(rows ...string) (turned [turns]Shape) {
	turned[0] = ShapeOf(rows...)
	for i := 1; i < turns; i++ {
		turned[i] = turned[i-1].turned()
	}
	return turned
}

// form is a turned shape, and in how many ways it is drawn.
type form struct {
	shape Shape
	odds  int
	late  int // its odds once the 8×8 puzzle is at its hardest
}

var forms = distinctForms()

func distinctForms() (distinct []form) {
	for _, turned := range shapes {
		for _, s := range turned {
			if i := slices.IndexFunc(distinct, func(f form) bool { return f.shape == s }); i >= 0 {
				distinct[i].odds++
			} else {
				distinct = append(distinct, form{shape: s, odds: 1})
			}
		}
	}
	return distinct
}

func drawPiece(r *game.Rand) Piece {
	shape := r.Below(len(shapes))
	turn := r.Below(turns)
	return Piece{Shape: shapes[shape][turn], Color: r.Piece()}
}

func (g *Game) refill(slot int) {
	g.tray[slot] = drawPiece(&g.rand)
	if !g.rules.Fair {
		return
	}
	allows := func(s Shape) bool {
		h := handOf(g.tray)
		h[slot] = s
		return g.canPlaceAll(h)
	}
	if allows(g.tray[slot].Shape) || !slices.ContainsFunc(forms, func(f form) bool { return allows(f.shape) }) {
		return
	}
	for !allows(g.tray[slot].Shape) {
		g.tray[slot] = drawPiece(&g.rand)
	}
}

// hand is the tray's shapes during a search. A placed one is zero.
type hand [Slots]Shape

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
func (f *field) canPlaceAll(h hand) bool {
	for slot, shape := range h {
		if shape == 0 {
			continue
		}
		places := f.taken.places(shape)
		rest := h.without(slot)
		piece := cellsOf(shape)
		if rest == (hand{}) {
			return !places.empty()
		}
		for at := range places.all() {
			if next := f.after(piece.movedTo(at)); next.canPlaceAll(rest) {
				return true
			}
		}
	}
	return h == hand{}
}
