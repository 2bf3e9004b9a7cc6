package training

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/bot/moves"
	"blockfall/internal/outline"
)

// redeals is how many orders of the later bags are tried, to suit what the player has built.
const redeals = 100

// shapeGoal is to fill a shape or, until the player has gone for one of them, its mirror image.
type shapeGoal struct {
	sides  []outline.Shape
	side   int // that the plan is for
	filled moves.Board
	shown  outline.Filling // by the last plan, which a new one keeps to if it can
	// inBags says that each stage has a bag of its own, and that one more follows the last.
	inBags bool
}

// begun returns a round of the goal, for a hand that has a plan.
func (g shapeGoal) begun(start game.Grid, hand outline.Hand, plan []moves.Placement, seed uint64) Round {
	g.filled = g.shape().Start
	g.shown = outline.FillingBy(plan, g.filled)
	return Round{Start: start, Hand: hand, Standing: Open, Plan: plan, goal: g, seed: seed}
}

func (g shapeGoal) shape() *outline.Shape { return &g.sides[g.side] }

func (g shapeGoal) after(move moves.Placement) (goal, Standing) {
	before := g.filled
	g.filled = before.With(outline.CellsOf(move, before))
	standing := g.standingOf(g.side, move, before)
	// A side that the placement does not suit is out for good.
	kept := make([]outline.Shape, len(g.sides))
	for side := range g.sides {
		other := g.standingOf(side, move, before)
		if other.IsLost() {
			continue
		}
		kept[side] = g.sides[side]
		if standing.IsLost() {
			standing, g.side = other, side
		}
	}
	if !standing.IsLost() {
		g.sides = kept
	}
	return g, standing
}

// standingOf judges the last placement for one side, as far as that takes no search.
func (g shapeGoal) standingOf(side int, move moves.Placement, before moves.Board) Standing {
	shape := &g.sides[side]
	switch {
	case !shape.Cells(shape.OpenStages(before)).Has(g.filled):
		return g.lossIn(shape, before, Outside)
	case slices.ContainsFunc(shape.Stages, func(s outline.Stage) bool { return s.Spoils(move, before) }):
		return NoSpin
	case shape.StageAt(g.filled) == len(shape.Stages):
		return Done
	default:
		return Unsure
	}
}

// lossIn names a loss for the stage that it happened in: a perfect clear has no outline to leave.
func (g shapeGoal) lossIn(shape *outline.Shape, filled moves.Board, otherwise Standing) Standing {
	if at := shape.StageAt(filled); at < len(shape.Stages) && shape.Stages[at].Perfect {
		return NoClear
	}
	return otherwise
}

func (g shapeGoal) replan(ctx context.Context, r Round) Round {
	planner := outline.NewPlanner(Rules())
	for i := range g.sides {
		side := (g.side + i) % len(g.sides)
		if plan, found := planOf(planner, &g.sides[side], g.filled, r.Hand, g.shown); found {
			return g.planned(r, side, g.withoutHalfTurns(side, r.Hand, plan))
		}
	}
	for side := range g.sides {
		shape := &g.sides[side]
		if plan, found := planner.Plan(outline.Task{Shape: shape, Stages: len(shape.Stages), Filled: g.filled, Hand: r.Hand, Early: true}); found {
			return g.planned(r, side, plan)
		}
	}
	for side := range g.sides {
		if dealt, found := g.redeal(ctx, planner, r, side); found {
			return dealt
		}
	}
	r.Plan, r.Standing = nil, g.lossIn(g.shape(), g.filled, Stuck)
	return r
}

// withoutHalfTurns returns a plan that needs none, if there is one, and else the given one.
func (g shapeGoal) withoutHalfTurns(side int, hand outline.Hand, plan []moves.Placement) []moves.Placement {
	if plain, found := planOf(outline.NewPlanner(dealingRules()), &g.sides[side], g.filled, hand, g.shown); found {
		return plain
	}
	return plan
}

// redeal looks for later bags that finish a side whose present stage can be built.
// It leaves the previews as they are if it can.
func (g shapeGoal) redeal(ctx context.Context, planner *outline.Planner, r Round, side int) (Round, bool) {
	shape, queue := &g.sides[side], r.Hand.Queue
	at := shape.StageAt(g.filled)
	laterBags := len(shape.Stages) - at
	if !g.inBags || laterBags < 2 || !shape.Cells(at+1).Has(g.filled) {
		return r, false
	}
	if _, found := planner.Plan(outline.Task{Shape: shape, Stages: at + 1, Filled: g.filled, Hand: r.Hand}); !found {
		return r, false
	}
	task := outline.Task{Shape: shape, Stages: len(shape.Stages), Filled: g.filled}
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
			return g.planned(r, side, plan), true
		}
	}
	return r, false
}

func (g shapeGoal) planned(r Round, side int, plan []moves.Placement) Round {
	g.side, g.shown = side, outline.FillingBy(plan, g.filled)
	r.goal, r.Plan, r.Standing = g, plan, Open
	return r
}

// planOf finds a way to finish a shape: one that is on show, or else one that is listed for its present stage, or else any.
func planOf(planner *outline.Planner, shape *outline.Shape, filled moves.Board, hand outline.Hand, shown outline.Filling) ([]moves.Placement, bool) {
	at := shape.StageAt(filled)
	if at == len(shape.Stages) {
		return nil, false
	}
	for _, only := range slices.Concat([]outline.Filling{shown}, shape.Stages[at].Fillings, []outline.Filling{{}}) {
		if plan, found := planner.Plan(outline.Task{Shape: shape, Stages: len(shape.Stages), Filled: filled, Hand: hand, Only: only}); found {
			return plan, true
		}
	}
	return nil, false
}

// guide shows the present stage, and any piece of the next that has to go in before that is built.
func (g shapeGoal) guide(plan []moves.Placement) outline.Filling {
	shape, filled, length := g.shape(), g.filled, 0
	for at := shape.StageAt(filled); length < len(plan) && shape.StageAt(filled) == at; length++ {
		filled = filled.With(outline.CellsOf(plan[length], filled))
	}
	return outline.FillingBy(plan[:length], outline.Cleared(g.filled))
}

func (g shapeGoal) progress() Progress {
	stages, at := len(g.shape().Stages), g.shape().StageAt(g.filled)
	return Progress{Stage: min(at, stages-1), Stages: stages, Laps: at / stages, Mirrored: g.side > 0}
}
