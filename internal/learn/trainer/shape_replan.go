package trainer

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// redeals is how many orders of the later bags are tried, to suit what the player has built.
const redeals = 100

func (g shapeGoal) replan(ctx context.Context, r Round) Round {
	planner := tiling.NewPlanner(Rules())
	for i := range g.sides {
		side := (g.side + i) % len(g.sides)
		if plan, found := planOf(planner, &g.sides[side], g.filled, r.Hand, g.shown); found {
			return g.withPlan(r, side, g.withoutHalfTurns(side, r.Hand, plan))
		}
	}
	for side := range g.sides {
		shape := &g.sides[side]
		if plan, found := planner.Plan(tiling.Task{Shape: shape, Stages: len(shape.Stages), Filled: g.filled, Hand: r.Hand, Early: true}); found {
			return g.withPlan(r, side, plan)
		}
	}
	for side := range g.sides {
		if dealt, found := g.redeal(ctx, planner, r, side); found {
			return dealt
		}
	}
	r.Plan, r.Standing = nil, lossIn(g.shape(), g.filled, Stuck)
	return r
}

// withoutHalfTurns returns a plan that needs none, if there is one, and else the given one.
func (g shapeGoal) withoutHalfTurns(side int, hand tiling.Hand, plan []moves.Placement) []moves.Placement {
	if plain, found := planOf(tiling.NewPlanner(dealingRules()), &g.sides[side], g.filled, hand, g.shown); found {
		return plain
	}
	return plan
}

// redeal looks for later bags that finish a side whose present stage can be built.
// It leaves the previews as they are if it can.
func (g shapeGoal) redeal(ctx context.Context, planner *tiling.Planner, r Round, side int) (Round, bool) {
	shape, queue := &g.sides[side], r.Hand.Queue
	at := shape.StageAt(g.filled)
	laterBags := len(shape.Stages) - at
	if !g.inBags || laterBags < 2 || !shape.Cells(at+1).Has(g.filled) {
		return r, false
	}
	if _, found := planner.Plan(tiling.Task{Shape: shape, Stages: at + 1, Filled: g.filled, Hand: r.Hand}); !found {
		return r, false
	}
	task := tiling.Task{Shape: shape, Stages: len(shape.Stages), Filled: g.filled}
	// Listed fillings are far quicker to rule out than any at all.
	for _, later := range shape.Stages[at+1:] {
		if !later.Perfect {
			task.Only = task.Only.With(later.Fillings[0])
		}
	}
	dice := game.NewRand(r.seed, uint64(g.filled.Cells()))
	for try := 0; try < redeals && ctx.Err() == nil; try++ {
		fixed := inView
		if try >= redeals/2 {
			fixed = 1
		}
		r.Hand.Queue = reshuffled(queue, laterBags, fixed, &dice)
		task.Hand = r.Hand
		if plan, found := planner.Plan(task); found {
			return g.withPlan(r, side, plan), true
		}
	}
	return r, false
}

func (g shapeGoal) withPlan(r Round, side int, plan []moves.Placement) Round {
	g.side, g.shown = side, tiling.FillingBy(plan, g.filled)
	r.goal, r.Plan, r.Standing = g, plan, Open
	return r
}

// planOf finds a way to finish a shape: one that is on show, or else one that is listed for its present stage, or else any.
func planOf(planner *tiling.Planner, shape *tiling.Shape, filled moves.Board, hand tiling.Hand, shown tiling.Filling) ([]moves.Placement, bool) {
	at := shape.StageAt(filled)
	if at == len(shape.Stages) {
		return nil, false
	}
	for _, only := range slices.Concat([]tiling.Filling{shown}, shape.Stages[at].Fillings, []tiling.Filling{{}}) {
		if plan, found := planner.Plan(tiling.Task{Shape: shape, Stages: len(shape.Stages), Filled: filled, Hand: hand, Only: only}); found {
			return plan, true
		}
	}
	return nil, false
}
