package place

import (
	"slices"

	"blockfall/game"
)

// Family names a shape in all of its turns.
type Family string

// family has its odds in the 8×8 puzzle, at the start and at its hardest. Seeds depend on the order.
type family struct {
	name       Family
	rows       [][]string // a shape, and its mirror image if no turn gives that
	odds, late int
}

var families = [...]family{
	{"dot", [][]string{{"X"}}, 2, 1},
	{"two", [][]string{{"XX"}}, 8, 3},
	{"three", [][]string{{"XXX"}}, 9, 4},
	{"four", [][]string{{"XXXX"}}, 9, 6},
	{"five", [][]string{{"XXXXX"}}, 3, 8},
	{"square", [][]string{{"XX", "XX"}}, 10, 6},
	{"slab", [][]string{{"XXX", "XXX"}}, 7, 9},
	{"big", [][]string{{"XXX", "XXX", "XXX"}}, 2, 7},
	{"corner", [][]string{{"X.", "XX"}}, 9, 5},
	{"bend", [][]string{{"X..", "X..", "XXX"}}, 2, 9},
	{"t", [][]string{{".X.", "XXX"}}, 5, 9},
	{"l", [][]string{{"X..", "XXX"}, {"..X", "XXX"}}, 9, 11},
	{"s", [][]string{{".XX", "XX."}, {"XX.", ".XX"}}, 3, 11},
}

// Families returns every one.
func Families() (all []Family) {
	for _, f := range families {
		all = append(all, f.name)
	}
	return all
}

// Shapes returns a family's distinct turns.
func (name Family) Shapes() (all []Shape) {
	for _, rows := range name.family().rows {
		for _, s := range turnsOf(rows...) {
			if !slices.Contains(all, s) {
				all = append(all, s)
			}
		}
	}
	return all
}

func (name Family) family() family {
	return families[slices.IndexFunc(families[:], func(f family) bool { return f.name == name })]
}

// appendForms shares a family's odds among its turns.
func (name Family) appendForms(forms []form, odds, late int) []form {
	const mostTurns = 2 * turns
	shapes := name.Shapes()
	for _, s := range shapes {
		forms = append(forms, form{s, odds * mostTurns / len(shapes), late * mostTurns / len(shapes)})
	}
	return forms
}

// formsOf makes some families equally likely.
func formsOf(names []Family) (forms []form) {
	for _, name := range names {
		forms = name.appendForms(forms, 1, 1)
	}
	return forms
}

var eightForms = func() (forms []form) {
	for _, f := range families {
		forms = f.name.appendForms(forms, f.odds, f.late)
	}
	return forms
}()

const (
	// hardestAt is the score from which the 8×8 puzzle's sets get no harder.
	hardestAt = 6000
	// setTries is how many sets are drawn blindly, before one is built to fit.
	setTries = 6

	dotShape Shape = 1
)

func (p *position) forms() []form {
	if p.stage != nil {
		return p.stage.forms
	}
	return eightForms
}

// deal brings the next set once the tray is empty.
func (p *position) deal() {
	if p.tray != [Slots]Piece{} || p.dealFixed() {
		return
	}
	for slot, shape := range p.drawSet() {
		piece := Piece{Shape: shape, Color: p.rand.Piece()}
		if s := p.stage; s != nil && s.GemEvery > 0 && (p.stats.Moves+slot)%s.GemEvery == 0 {
			piece.Gems = Shape(cellAt(p.anyOf(cellsOf(shape))).low)
		}
		p.tray[slot] = piece
	}
}

// dealFixed fills an empty tray with a level's own pieces. It reports false if it is for the seed to deal.
func (p *position) dealFixed() bool {
	s, next := p.stage, p.stats.Moves
	if s == nil || next >= len(s.Pieces) && !s.IsFixed() {
		return false
	}
	for slot := range min(Slots, len(s.Pieces)-next) {
		p.tray[slot] = s.piece(next + slot)
	}
	return true
}

// drawSet returns three shapes that can be placed in some order. In the 8×8 puzzle they empty the board, if a sweep can.
func (p *position) drawSet() (h hand) {
	if p.stage == nil {
		if sweep, found := p.sweep(); found {
			return p.fillUp(fieldOn(wholeBoard.andNot(p.fixed)), sweep)
		}
	}
	for range setTries {
		for slot := range h {
			h[slot] = p.drawShape(p.forms())
		}
		if p.canPlaceAll(h) {
			return h
		}
	}
	return p.fillUp(p.field, nil)
}

// fillUp completes a set with shapes that fit on a field one after another, and shuffles it.
func (p *position) fillUp(f field, set []Shape) hand {
	for len(set) < Slots {
		shape := dotShape
		fitting := slices.DeleteFunc(slices.Clone(p.forms()), func(o form) bool { return f.taken.places(o.shape).empty() })
		if len(fitting) > 0 {
			shape = p.drawShape(fitting)
		}
		if places := f.taken.places(shape); !places.empty() {
			f = f.after(cellsOf(shape).movedTo(p.anyOf(places)))
		}
		set = append(set, shape)
	}
	return hand(game.Shuffle(set, &p.rand))
}

func (p *position) anyOf(some cells) game.Point {
	return slices.Collect(some.all())[p.rand.Below(some.count())]
}

// drawShape picks by odds, which move to the late ones as the score grows.
func (p *position) drawShape(forms []form) Shape {
	hardness := min(p.stats.Score, hardestAt)
	oddsOf := func(f form) int { return f.odds*(hardestAt-hardness) + f.late*hardness }
	total := 0
	for _, f := range forms {
		total += oddsOf(f)
	}
	i := 0
	for pick := p.rand.Below(total); pick >= oddsOf(forms[i]); i++ {
		pick -= oddsOf(forms[i])
	}
	return forms[i].shape
}
