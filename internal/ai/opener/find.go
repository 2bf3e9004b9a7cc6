package opener

import (
	"sync"

	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// stage is one bag of an opener, on the board as it then is. Any way to fill its outline counts.
type stage struct {
	before  moves.Board // what stands there as it begins
	outline moves.Board // with that, and with the spin
	spin    moves.Board // the T that ends it, if one does
}

// route is one side of an opener, up to any perfect clear. The solver names that.
type route struct {
	name   Name
	stages []stage
}

var wellKnown = sync.OnceValue(func() []route { return routesOf(All()) })

func routesOf(openers []*Opener) (known []route) {
	for _, o := range openers {
		for i := range o.Shapes {
			if r := routeOf(o.Name, &o.Shapes[i]); r.stages != nil {
				known = append(known, r)
			}
		}
	}
	return known
}

func routeOf(name Name, shape *tiling.Shape) route {
	r := route{name: name}
	for i := range shape.Stages {
		if s, gone := &shape.Stages[i], shape.Cells(i).FullRows(); !s.Perfect {
			before, after := shape.Cells(i).WithoutRows(gone), shape.Cells(i+1).WithoutRows(gone)
			r.stages = append(r.stages, stage{before: before, outline: after, spin: s.Slot.WithoutRows(gone)})
		}
	}
	return r
}

// mostStrays is how many pieces may go elsewhere while a stage is built, as those of the next bag do.
const mostStrays = 3

// Move is one placement of a game. Both boards leave out any garbage, so that they stand on the floor.
type Move struct {
	Stack, Cells moves.Board
	Clears       bool
}

// Find returns, for each move, the opener that it helps to build, if the player went on to finish a stage of one.
// Of two that it fits equally, the player's own comes first.
func Find(played []Move, own ...*Opener) []Name {
	names, routes := make([]Name, len(played)), append(routesOf(own), wellKnown()...)
	for from := 0; from < len(played); from++ {
		var (
			best []int
			name Name
		)
		for _, o := range routes {
			if played[from].Stack != o.stages[0].before {
				continue
			}
			if parts := o.partsOf(played, from); len(parts) > len(best) {
				best, name = parts, o.name
			}
		}
		for _, i := range best {
			names[i], from = name, i
		}
	}
	return names
}

// partsOf returns the moves that build an opener from some move on, as far as its stages are finished.
func (o *route) partsOf(played []Move, from int) (parts []int) {
	for _, s := range o.stages {
		built := s.partsOf(played, from)
		if built == nil {
			break
		}
		parts = append(parts, built...)
		from = built[len(built)-1] + 1
	}
	return parts
}

// partsOf returns the moves that fill a stage's outline, or nil if it is not filled. The spin may be left out.
func (s *stage) partsOf(played []Move, from int) (parts []int) {
	if from >= len(played) || !played[from].Stack.Has(s.before) {
		return nil
	}
	missing := s.outline.Without(s.spin).Without(played[from].Stack)
	filled := func() bool { return missing == moves.Board{} }
	strays := 0
	for i := from; i < len(played) && strays <= mostStrays; i++ {
		m := &played[i]
		switch {
		case m.Cells == s.spin && m.Clears:
			// A last piece that the spin does not need may come after it.
			if len(parts) == 0 && !filled() || missing.Cells() > tiling.PieceCells {
				return nil
			}
			return append(parts, i)
		case missing.Has(m.Cells) && m.Cells.Cells() == tiling.PieceCells:
			missing = missing.Without(m.Cells)
			parts = append(parts, i)
		default:
			strays++
		}
		if m.Clears || filled() && s.spin == (moves.Board{}) {
			break
		}
	}
	if !filled() {
		return nil
	}
	return parts
}
