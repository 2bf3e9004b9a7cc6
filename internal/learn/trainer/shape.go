package trainer

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// shapeGoal is to fill a shape or, until the player has gone for one of them, its mirror image.
type shapeGoal struct {
	sides  []tiling.Shape
	side   int // that the plan is for
	filled moves.Board
	shown  tiling.Filling // by the last plan, which a new one keeps to if it can
	// inBags says that each stage has a bag of its own, and that one more follows the last.
	inBags bool
}

// newRound returns a round of the goal, for a hand that has a plan.
func (g shapeGoal) newRound(start game.Grid, hand tiling.Hand, plan []moves.Placement, seed uint64) Round {
	g.filled = g.shape().Start
	g.shown = tiling.FillingBy(plan, g.filled)
	return Round{Start: start, Hand: hand, Standing: Open, Plan: plan, goal: g, seed: seed}
}

func (g shapeGoal) shape() *tiling.Shape { return &g.sides[g.side] }

func (g shapeGoal) after(move moves.Placement) (goal, Standing) {
	before := g.filled
	g.filled = before.With(tiling.CellsOf(move, before))
	standing := g.standingOf(g.side, move, before)
	// A side that the placement does not suit is out for good.
	kept := make([]tiling.Shape, len(g.sides))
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
		return lossIn(shape, before, Outside)
	case slices.ContainsFunc(shape.Stages, func(s tiling.Stage) bool { return s.Spoils(move, before) }):
		return NoSpin
	case shape.StageAt(g.filled) == len(shape.Stages):
		return Done
	default:
		return Unsure
	}
}

// lossIn names a loss for the stage that it happened in: a perfect clear has no outline to leave.
func lossIn(shape *tiling.Shape, filled moves.Board, otherwise Standing) Standing {
	if at := shape.StageAt(filled); at < len(shape.Stages) && shape.Stages[at].Perfect {
		return NoClear
	}
	return otherwise
}

// guide shows the present stage, and any piece of the next that has to go in before that is built.
func (g shapeGoal) guide(plan []moves.Placement) tiling.Filling {
	shape, filled, length := g.shape(), g.filled, 0
	for at := shape.StageAt(filled); length < len(plan) && shape.StageAt(filled) == at; length++ {
		filled = filled.With(tiling.CellsOf(plan[length], filled))
	}
	return tiling.FillingBy(plan[:length], tiling.Cleared(g.filled))
}

func (g shapeGoal) progress() Progress {
	stages, at := len(g.shape().Stages), g.shape().StageAt(g.filled)
	return Progress{Stage: min(at, stages-1), Stages: stages, Laps: at / stages, Mirrored: g.side > 0}
}
