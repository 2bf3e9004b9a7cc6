package trainer

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
)

// redeals is how many orders of the later bags are tried, to suit what the player has built.
const redeals = 100

func replanShape(ctx context.Context, t referee.Try) referee.Try {
	b, planner := &t.Built, tiling.NewPlanner(Rules())
	for i := range b.Sides {
		side := (b.Side + i) % len(b.Sides)
		if plan, found := planOf(planner, &t, side); found {
			// One that needs no half turn is better.
			if plain, found := planOf(tiling.NewPlanner(dealingRules()), &t, side); found {
				plan = plain
			}
			return t.Following(plan, side)
		}
	}
	for side := range b.Sides {
		shape := &b.Sides[side]
		if plan, found := planner.Plan(tiling.Task{Shape: shape, Stages: len(shape.Stages), Filled: b.Filled, Hand: t.Hand, Early: true}); found {
			return t.Following(plan, side)
		}
	}
	for side := range b.Sides {
		if dealt, found := redeal(ctx, planner, t, side); found {
			return dealt
		}
	}
	t.Miss.Fault = referee.LossIn(b.Shape(), b.Filled, referee.Stuck)
	return t
}

// redeal looks for later bags that finish a side whose present stage can be built.
// It leaves the previews as they are if it can.
func redeal(ctx context.Context, planner *tiling.Planner, t referee.Try, side int) (referee.Try, bool) {
	b := &t.Built
	shape, queue := &b.Sides[side], t.Hand.Queue
	at := shape.StageAt(b.Filled)
	laterBags := mostStages(t.Goal.Build) - at
	// Only an opener that has both sides has a bag for each stage of its longest route, and one more after the last.
	if len(b.Sides) == 1 || len(shape.Stages)-at < 2 || !shape.Cells(at+1).Has(b.Filled) {
		return t, false
	}
	if _, found := planner.Plan(tiling.Task{Shape: shape, Stages: at + 1, Filled: b.Filled, Hand: t.Hand}); !found {
		return t, false
	}
	task := tiling.Task{Shape: shape, Stages: len(shape.Stages), Filled: b.Filled}
	// Listed fillings are far quicker to rule out than any at all.
	for _, later := range shape.Stages[at+1:] {
		if !later.Perfect {
			task.Only = task.Only.With(later.Fillings[0])
		}
	}
	dice := game.NewRand(t.Start.Seed, uint64(b.Filled.Cells()))
	for try := 0; try < redeals && ctx.Err() == nil; try++ {
		fixed := inView
		if try >= redeals/2 {
			fixed = 1
		}
		t.Hand.Queue = reshuffled(queue, laterBags, fixed, &dice)
		task.Hand = t.Hand
		if plan, found := planner.Plan(task); found {
			return t.Following(plan, side), true
		}
	}
	return t, false
}

// planOf finds a way to finish a shape: one that is on show, or else one that is listed for its present stage, or else any.
func planOf(planner *tiling.Planner, t *referee.Try, side int) ([]moves.Placement, bool) {
	b, shape := &t.Built, &t.Built.Sides[side]
	at := shape.StageAt(b.Filled)
	if at == len(shape.Stages) {
		return nil, false
	}
	fillings := slices.Concat([]tiling.Filling{b.Shown}, shape.Stages[at].Fillings, []tiling.Filling{{}})
	return planner.PlanAmong(tiling.Task{Shape: shape, Stages: len(shape.Stages), Filled: b.Filled, Hand: t.Hand}, fillings)
}
