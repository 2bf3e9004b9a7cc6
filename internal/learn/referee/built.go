package referee

import (
	"slices"

	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// Built is how far the shapes of a goal are filled.
type Built struct {
	Sides  []tiling.Shape // one that a placement did not suit is empty from then on
	Side   int            // that the plan is for
	Filled moves.Board    // as if no row had been cleared
	Shown  tiling.Filling // by the last plan, which a new one keeps to if it can
}

// Shape returns the side that the plan is for.
func (b *Built) Shape() *tiling.Shape { return &b.Sides[b.Side] }

// Stage returns the stage that is being built, from 0, and how many there are.
func (b *Built) Stage() (at, all int) { return b.Shape().StageAt(b.Filled), len(b.Shape().Stages) }

// IsDone reports whether the shape is filled.
func (b *Built) IsDone() bool {
	at, all := b.Stage()
	return at == all
}

// after takes a placement, and returns its fault if it suits no side.
func (b Built) after(move moves.Placement) (Built, Fault) {
	before := b.Filled
	b.Filled = before.With(tiling.CellsOf(move, before))
	fault := b.faultOf(b.Side, move, before)
	kept := make([]tiling.Shape, len(b.Sides))
	for side := range b.Sides {
		if b.faultOf(side, move, before) != "" {
			continue
		}
		kept[side] = b.Sides[side]
		// Of several shapes, one may be finished on the way to another.
		if shape := &b.Sides[side]; fault != "" || shape.StageAt(b.Filled) == len(shape.Stages) && !b.IsDone() {
			fault, b.Side = "", side
		}
	}
	if fault == "" {
		b.Sides = kept
	}
	return b, fault
}

// faultOf judges the last placement for one side, as far as that takes no search.
func (b *Built) faultOf(side int, move moves.Placement, before moves.Board) Fault {
	shape := &b.Sides[side]
	switch {
	case !shape.Cells(shape.OpenStages(before)).Has(b.Filled):
		return LossIn(shape, before, Outside)
	case slices.ContainsFunc(shape.Stages, func(s tiling.Stage) bool { return s.Spoils(move, before) }):
		return SpoiltSlot
	default:
		return ""
	}
}

// LossIn names a loss for the stage that it happened in: a perfect clear has no outline to leave.
func LossIn(shape *tiling.Shape, filled moves.Board, otherwise Fault) Fault {
	if at := shape.StageAt(filled); at < len(shape.Stages) && shape.Stages[at].Perfect {
		return NoClear
	}
	return otherwise
}

// inStage returns how much of a plan it takes to build the present stage. That may include a piece of the next.
func (b *Built) inStage(plan []moves.Placement) (length int) {
	shape, filled := b.Shape(), b.Filled
	for at := shape.StageAt(filled); length < len(plan) && shape.StageAt(filled) == at; length++ {
		filled = filled.With(tiling.CellsOf(plan[length], filled))
	}
	return length
}
