package training

import (
	"context"
	"slices"

	"blockfall/internal/bot/moves"
	"blockfall/internal/outline"
	"blockfall/internal/solver"
)

// MostSolutions is how many are looked for.
const MostSolutions = 12

// Solutions returns the ways to finish a perfect clear that look different, the round's own plan first.
// It is too slow for a frame.
func (r Round) Solutions(ctx context.Context) [][]moves.Placement {
	g, isShape := r.goal.(shapeGoal)
	if !isShape || r.Standing != Open {
		return nil
	}
	shape := g.shape()
	p := outline.ProblemOf(&shape.Stages[len(shape.Stages)-1], g.filled, r.Hand)
	rules := Rules()
	l := lister{
		solver: solver.New(rules, false), generator: moves.NewGenerator(rules), start: p.Board,
		found: [][]moves.Placement{r.Plan}, seen: map[outline.Filling]bool{outline.FillingBy(r.Plan, p.Board): true},
	}
	l.list(ctx, p, nil)
	return l.found
}

// Following returns the round with one of its Solutions as its plan.
func (r Round) Following(solution []moves.Placement) Round {
	if g, isShape := r.goal.(shapeGoal); isShape {
		return g.planned(r, g.side, solution)
	}
	return r
}

// lister follows every placement that the solver says leads to a clear.
type lister struct {
	solver    *solver.Solver
	generator *moves.Generator
	start     moves.Board
	found     [][]moves.Placement
	seen      map[outline.Filling]bool
}

func (l *lister) list(ctx context.Context, p solver.Problem, played []moves.Placement) {
	for kind, rest := range (outline.Hand{Queue: p.Queue, Held: p.Held, HoldSpent: p.HoldSpent}).Choices() {
		for _, move := range l.generator.Append(nil, &p.Board, l.generator.Spawn(kind)) {
			if len(l.found) == MostSolutions || ctx.Err() != nil {
				return
			}
			l.follow(ctx, problemAfter(p, move, rest), append(slices.Clip(played), move))
		}
	}
}

func (l *lister) follow(ctx context.Context, p solver.Problem, played []moves.Placement) {
	picture := outline.FillingBy(played, l.start)
	cleared := p.Board == moves.Board{}
	if l.seen[picture] || !cleared && l.solver.Solve(&p) == nil {
		return
	}
	l.seen[picture] = true
	if cleared {
		l.found = append(l.found, played)
		return
	}
	l.list(ctx, p, played)
}

func problemAfter(p solver.Problem, move moves.Placement, rest outline.Hand) solver.Problem {
	full := p.Board.With(move.Footprint())
	p.Board = outline.Cleared(full)
	p.Rows -= full.Top() - p.Board.Top()
	p.Queue, p.Held, p.HoldSpent = rest.Queue, rest.Held, false
	return p
}
