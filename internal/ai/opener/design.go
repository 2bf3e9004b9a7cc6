package opener

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/must"
)

// Design is a player's own opener, as it is stored.
type Design struct {
	Held     string  `json:"held,omitempty"`
	HalfTurn bool    `json:"half_turn,omitempty"`
	Routes   [][]Bag `json:"routes"`
}

// Bag is one stage of a route. Its pictures have only its own pieces, as if no row were ever cleared.
type Bag struct {
	Fillings []Picture `json:"fillings"`
	// Slot is the T that has to spin in, and clear so many Lines.
	Slot  Picture `json:"slot,omitzero"`
	Lines int     `json:"lines,omitzero"`
}

// Picture is a grid that is stored as its rows, from the top.
type Picture struct{ grid game.Grid }

// MarshalText writes the rows with spaces between them.
func (p Picture) MarshalText() ([]byte, error) {
	return []byte(strings.Join(p.grid.Rows(), " ")), nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Picture) UnmarshalText(text []byte) (err error) {
	p.grid, err = game.ParseGrid(string(text))
	return err
}

func (p Picture) mirrored() Picture { return Picture{p.grid.Mirrored()} }

func (p Picture) filling() tiling.Filling {
	f, _ := tiling.FillingOf(&p.grid)
	return f
}

func (p Picture) cells() moves.Board { return new(p.filling()).Cells() }

func mirroredRoute(route []Bag) (flipped []Bag) {
	for _, bag := range route {
		other := Bag{Slot: bag.Slot.mirrored(), Lines: bag.Lines}
		for _, filling := range bag.Fillings {
			other.Fillings = append(other.Fillings, filling.mirrored())
		}
		flipped = append(flipped, other)
	}
	return flipped
}

// Add adds a route. Where it has the outlines of another, on either side, the two share their fillings.
func (d *Design) Add(shape *tiling.Shape) {
	var route []Bag
	for _, stage := range shape.Stages {
		bag := Bag{Fillings: []Picture{{stage.Fillings[0].Picture()}}, Lines: stage.Lines}
		stage.Slot.Paint(&bag.Slot.grid, game.T)
		route = append(route, bag)
	}
	if flipped := mirroredRoute(route); d.mostShared(flipped) > d.mostShared(route) {
		route = flipped
	}
	own := slices.Clone(route)
	for _, other := range d.Routes {
		for i := range shared(route, other) {
			if filling := own[i].Fillings[0]; !slices.Contains(other[i].Fillings, filling) {
				other[i].Fillings = append(slices.Clip(other[i].Fillings), filling)
			}
			route[i].Fillings = other[i].Fillings
		}
	}
	if d.mostShared(route) < len(route) {
		d.Routes = slices.DeleteFunc(d.Routes, func(other []Bag) bool { return shared(route, other) == len(other) })
		d.Routes = append(d.Routes, route)
	}
}

func (d *Design) mostShared(route []Bag) (most int) {
	for _, other := range d.Routes {
		most = max(most, shared(route, other))
	}
	return most
}

// shared returns for how many bags two routes have the same outlines and spins.
func shared(a, b []Bag) (bags int) {
	for bags < min(len(a), len(b)) && a[bags].Slot == b[bags].Slot && a[bags].Fillings[0].cells() == b[bags].Fillings[0].cells() {
		bags++
	}
	return bags
}

// ID returns a key that only the same design has.
func (d *Design) ID() ID {
	sum := sha256.Sum256(must.Get(json.Marshal(d)))
	return ID(fmt.Sprintf("own-%x", sum[:6]))
}

// Opener returns the design under a key and a name. One from a file that was edited may be impossible to build.
func (d *Design) Opener(id ID, name Name) *Opener {
	o := &Opener{ID: id, Name: name, Own: true, HalfTurn: d.HalfTurn}
	for _, letter := range d.Held {
		o.Held, _ = game.PieceOf(letter)
	}
	for _, route := range d.Routes {
		if plain := shapeOf(route); plain.Stages != nil {
			o.Shapes = append(o.Shapes, plain, shapeOf(mirroredRoute(route)))
		}
	}
	if o.Shapes != nil {
		o.Picture = o.Shapes[Plain].Stages[0].Fillings[0].Picture()
	}
	return o
}

// shapeOf returns a route up to its first bag that has no pieces.
func shapeOf(route []Bag) (shape tiling.Shape) {
	for _, bag := range route {
		if len(bag.Fillings) == 0 || bag.Fillings[0].cells() == (moves.Board{}) {
			break
		}
		stage := tiling.Stage{Cells: bag.Fillings[0].cells(), Slot: bag.Slot.cells(), Lines: bag.Lines}
		for _, filling := range bag.Fillings {
			stage.Fillings = append(stage.Fillings, filling.filling())
		}
		stage.Lines = min(max(stage.Lines, 0), tiling.PieceCells)
		stage.Perfect = tiling.Cleared(shape.Cells(len(shape.Stages)).With(stage.Cells)) == moves.Board{}
		shape.Stages = append(shape.Stages, stage)
	}
	return shape
}

// PictureOf returns a filling of a shape's stage on the board as it then is, with the earlier cells in grey.
func PictureOf(shape *tiling.Shape, stage, filling int) game.Grid {
	before, f := shape.Cells(stage), shape.Stages[stage].Fillings[filling]
	for kind := range f {
		f[kind] = f[kind].WithoutRows(before.FullRows())
	}
	picture := f.Picture()
	new(tiling.Cleared(before)).Paint(&picture, game.Garbage)
	return picture
}
