package trainer

import (
	"context"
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
	finder := orderFinder{generator: moves.NewGenerator(Rules()), shape: &d.shape}
	plan, found := finder.find(context.Background())
	if !found {
		return d, ErrNoOrder
	}
	for _, move := range plan {
		d.order = append(d.order, move.Kind)
	}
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
