package trainer

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// builder turns the steps of a route into stages of a bag each.
type builder struct {
	held     game.Kind
	halfTurn bool
	shape    tiling.Shape
	all      tiling.Filling
}

// build finds a way through a route: without half turns if it can, and with its spins if it can.
func (b *builder) build(ctx context.Context, end *step) *PageError {
	steps := end.path()
	if end.built.Cells() < FewestPieces*tiling.PieceCells {
		return &PageError{end.page, ErrFewPieces}
	}
	finder := orderFinder{byBags: true, held: b.held}
	for _, rules := range [...]fall.Rules{dealingRules(), Rules()} {
		finder.generator, b.halfTurn = moves.NewGenerator(rules), rules.HalfTurn
		for _, spins := range [...]bool{true, false} {
			finder.shape = stepByStep(finder.generator, steps, spins)
			plan, found := finder.find(ctx)
			if found && (spins || !end.implied) {
				b.regroup(finder.generator, finder.shape, plan)
				return nil
			}
		}
	}
	if end.implied {
		return b.build(ctx, end.parent)
	}
	fault := PageError{steps[finder.reached].page, ErrNoBag}
	finder.byBags = false
	if _, found := finder.find(ctx); !found {
		fault = PageError{steps[finder.reached].page, ErrNoOrder}
	}
	return &fault
}

// stepByStep returns a shape with a stage for each step. With spins, a T that can spin in has to.
func stepByStep(g *moves.Generator, steps []*step, spins bool) *tiling.Shape {
	shape := &tiling.Shape{}
	for _, s := range steps {
		stage := tiling.Stage{Cells: s.pieces.Cells(), Fillings: []tiling.Filling{s.pieces}}
		if spins && !s.isPerfect() {
			made := spinOf(g, s.parent.built, &s.pieces)
			stage.Slot, stage.Lines = made.slot, made.lines
		}
		shape.Stages = append(shape.Stages, stage)
	}
	return shape
}

// spinOf returns the T-spin that one of some pieces makes once the others are in place, if any does.
func spinOf(g *moves.Generator, before moves.Board, pieces *tiling.Filling) spin {
	whole, gone := before.With(pieces.Cells()), before.FullRows()
	for _, t := range tsIn(pieces[game.T].WithoutRows(gone)) {
		slot := t.WithEmptyRows(gone)
		for _, s := range spinsOn(g, whole.Without(slot)) {
			if s.slot == slot {
				return s
			}
		}
	}
	return spin{}
}

// tsIn returns each T that some cells have room for.
func tsIn(cells moves.Board) (ts []moves.Board) {
	for middle := range cells.All() {
		arms := [...]game.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}
		for missing := range arms {
			var t moves.Board
			arms := arms
			arms[missing] = game.Point{}
			for _, arm := range arms {
				if p := middle.Add(arm); p.X >= 0 && p.X < game.Width && p.Y >= 0 {
					t[p.X] |= 1 << p.Y
				}
			}
			if t.Cells() == tiling.PieceCells && cells.Has(t) {
				ts = append(ts, t)
			}
		}
	}
	return ts
}

// regroup joins steps that are parts of one bag, and splits one of several bags in the order of a plan.
func (b *builder) regroup(g *moves.Generator, steps *tiling.Shape, plan []moves.Placement) {
	for _, s := range steps.Stages {
		count := len(s.Fillings[0].Pieces())
		if b.isDealt(&s.Fillings[0], len(b.shape.Stages)+1) {
			b.add(&s.Fillings[0], spin{s.Slot, s.Lines})
		} else {
			for _, move := range plan[:count] {
				piece := tiling.FillingBy([]moves.Placement{move}, b.all.Cells())
				b.add(&piece, spinOf(g, b.all.Cells(), &piece))
			}
		}
		plan = plan[count:]
	}
	// Any perfect clear will do, with a spin or without.
	if last := &b.shape.Stages[len(b.shape.Stages)-1]; tiling.Cleared(b.all.Cells()) == (moves.Board{}) {
		last.Slot, last.Lines = moves.Board{}, 0
	}
}

// isDealt reports whether so many bags have some pieces, besides those of the stages so far.
func (b *builder) isDealt(pieces *tiling.Filling, bags int) bool {
	for kind, cells := range b.all.With(*pieces) {
		count := cells.Cells() / tiling.PieceCells
		if game.Kind(kind) == b.held {
			count--
		}
		if count > bags {
			return false
		}
	}
	return true
}

// add puts pieces into the last stage, or into a new one if they are of the next bag or make a second spin.
func (b *builder) add(pieces *tiling.Filling, made spin) {
	bags := len(b.shape.Stages)
	if bags == 0 || !b.isDealt(pieces, bags) || made.lines > 0 && b.shape.Stages[bags-1].Lines > 0 {
		b.shape.Stages = append(b.shape.Stages, tiling.Stage{Fillings: []tiling.Filling{{}}})
	}
	last := &b.shape.Stages[len(b.shape.Stages)-1]
	last.Fillings[0] = last.Fillings[0].With(*pieces)
	last.Cells, b.all = last.Fillings[0].Cells(), b.all.With(*pieces)
	if made.lines > 0 {
		last.Slot, last.Lines = made.slot, made.lines
	}
}
