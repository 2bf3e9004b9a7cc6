package trainer

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
)

// mostSolutions is how many are looked for.
const mostSolutions = 12

// Solutions returns the ways to finish a perfect clear that look different, the try's own plan first.
// It is too slow for a frame.
func Solutions(ctx context.Context, t referee.Try) [][]moves.Placement {
	shape := t.Built.Shape()
	p := tiling.ProblemOf(&shape.Stages[len(shape.Stages)-1], t.Built.Filled, t.Hand)
	rules := Rules()
	f := solutionFinder{
		solver: perfectclear.New(rules), generator: moves.NewGenerator(rules), start: p.Board,
		found: [][]moves.Placement{t.Plan}, seen: map[tiling.Filling]bool{tiling.FillingBy(t.Plan, p.Board): true},
	}
	f.list(ctx, p, nil)
	return f.found
}

// solutionFinder follows every placement that the solver says leads to a clear.
type solutionFinder struct {
	solver    *perfectclear.Solver
	generator *moves.Generator
	start     moves.Board
	found     [][]moves.Placement
	seen      map[tiling.Filling]bool
}

func (f *solutionFinder) list(ctx context.Context, p perfectclear.Problem, played []moves.Placement) {
	for kind, rest := range p.Choices() {
		for _, move := range f.generator.Append(nil, &p.Board, f.generator.Spawn(kind)) {
			if len(f.found) == mostSolutions || ctx.Err() != nil {
				return
			}
			next := perfectclear.Problem{Board: p.Board, Hand: rest}
			next.Rows = p.Rows - game.Lines(next.Board.Lock(move)).Count()
			f.follow(ctx, next, append(slices.Clip(played), move))
		}
	}
}

func (f *solutionFinder) follow(ctx context.Context, p perfectclear.Problem, played []moves.Placement) {
	picture := tiling.FillingBy(played, f.start)
	cleared := p.Board == moves.Board{}
	if f.seen[picture] || !cleared && f.solver.Solve(&p) == nil {
		return
	}
	f.seen[picture] = true
	if cleared {
		f.found = append(f.found, played)
		return
	}
	f.list(ctx, p, played)
}
