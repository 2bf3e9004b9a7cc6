package trainer

import (
	"errors"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/record/challenge"
)

// Why a diagram cannot be built.
var (
	ErrNoPieces   = errors.New("it has no coloured piece")
	ErrPartPieces = errors.New("its coloured cells are not whole pieces")
	ErrNoOrder    = errors.New("its pieces cannot be put in place in any order")
)

// orderTries is how many random orders a diagram is dealt, before it gets one that is known to work.
const orderTries = 60

// Diagram is the exercise of building a picture's coloured pieces on its grey cells.
type Diagram struct {
	shape tiling.Shape
	order []game.Kind // that builds it
}

// NewDiagram returns the exercise for a picture, or why it cannot be built. It is too slow for a frame.
func NewDiagram(picture *game.Grid) (Diagram, error) {
	var d Diagram
	d.shape.Add(false, *picture)
	stage := &d.shape.Stages[0]
	// Even if it fills every row, it is this filling that is wanted.
	stage.Perfect = false
	filling := &stage.Fillings[0]
	switch {
	case stage.Cells == moves.Board{}:
		return d, ErrNoPieces
	case picture.Top() > fall.VisibleRows:
		return d, ErrNoOrder
	case len(filling.Pieces())*tiling.PieceCells != stage.Cells.Cells():
		return d, ErrPartPieces
	}
	finder := orderFinder{generator: moves.NewGenerator(Rules()), filling: filling, whole: d.shape.Cells(1), deadEnds: map[moves.Board]bool{}}
	if !finder.from(d.shape.Start) {
		return d, ErrNoOrder
	}
	d.order = finder.order
	return d, nil
}

// Deal returns a challenge with the diagram's own pieces, in a random order if one that builds it turns up.
func (d Diagram) Deal(seed uint64) *challenge.Challenge {
	dice := game.NewRand(seed, 0)
	planner := tiling.NewPlanner(Rules())
	task := tiling.Task{Shape: &d.shape, Stages: 1, Filled: d.shape.Start, Only: d.shape.Stages[0].Fillings[0]}
	var (
		plan  []moves.Placement
		found bool
	)
	for try := 0; !found; try++ {
		order := d.order
		if try < orderTries {
			order = game.Shuffle(slices.Clone(order), &dice)
		}
		// A last piece brings any that is held back out.
		task.Queue = append(slices.Clip(order), dice.Piece())
		plan, found = planner.Plan(task)
	}
	return building("diagram", []tiling.Shape{d.shape}, d.shape.StartGrid(), task.Hand, plan, seed)
}

// orderFinder builds a filling with whichever piece suits it next.
type orderFinder struct {
	generator *moves.Generator
	filling   *tiling.Filling
	whole     moves.Board
	deadEnds  map[moves.Board]bool
	order     []game.Kind
}

func (f *orderFinder) from(filled moves.Board) bool {
	const mostDeadEnds = 20_000
	if filled == f.whole || f.deadEnds[filled] || len(f.deadEnds) > mostDeadEnds {
		return filled == f.whole
	}
	board := tiling.Cleared(filled)
	var ways []moves.Placement
	for kind := game.I; kind <= game.L; kind++ {
		ways = f.generator.Append(ways, &board, f.generator.Spawn(kind))
	}
	ways = slices.DeleteFunc(ways, func(move moves.Placement) bool { return !f.filling[move.Kind].Has(tiling.CellsOf(move, filled)) })
	// From the floor up, hardly anything is ever in the way.
	slices.SortStableFunc(ways, func(a, b moves.Placement) int { return int(a.Y) - int(b.Y) })
	for _, move := range ways {
		if f.from(filled.With(tiling.CellsOf(move, filled))) {
			f.order = slices.Insert(f.order, 0, move.Kind)
			return true
		}
	}
	f.deadEnds[filled] = true
	return false
}
