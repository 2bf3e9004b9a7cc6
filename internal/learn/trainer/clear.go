package trainer

import (
	"slices"
	"strconv"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

const (
	// clearRows and clearPieces are those of a whole perfect clear.
	clearRows   = 4
	clearPieces = clearRows * game.Width / tiling.PieceCells
	// mostLastPieces is the longest end of a clear that is set as a problem by itself.
	mostLastPieces = 6
)

// Clear is the exercise of finding a perfect clear. Its queue has one piece more than that takes.
type Clear struct {
	Pieces int            // that it takes
	Second bool           // it starts with what a first clear left of the second bag
	SetUp  *opener.Opener // that it starts from, if any
}

// Clears returns every kind, the easiest first.
func Clears() (all []Clear) {
	for pieces := 2; pieces <= mostLastPieces; pieces++ {
		all = append(all, Clear{Pieces: pieces})
	}
	all = append(all, Clear{Pieces: clearPieces}, Clear{Pieces: clearPieces, Second: true})
	for _, o := range opener.All() {
		if stages := o.Shapes[opener.Plain].Stages; o.Chance.Total > 0 {
			all = append(all, Clear{Pieces: stages[len(stages)-1].Cells.Cells() / tiling.PieceCells, SetUp: o})
		}
	}
	return all
}

// IsWhole reports whether the problem starts on an empty board.
func (c Clear) IsWhole() bool { return c.Pieces == clearPieces }

// Key names the exercise in stored progress, and its challenges.
func (c Clear) Key() string {
	switch {
	case c.SetUp != nil:
		return "clear/" + string(c.SetUp.ID)
	case c.Second:
		return "clear/second"
	case c.IsWhole():
		return "clear/first"
	default:
		return "clear/" + strconv.Itoa(c.Pieces)
	}
}

// Deal returns a problem that has a solution.
func (c Clear) Deal(seed uint64) *challenge.Challenge {
	dice := game.NewRand(seed, 0)
	s := perfectclear.New(dealingRules())
	for {
		grid, problem := c.randomProblem(s, &dice)
		if dice.Below(2) == 0 {
			grid, problem.Hand = grid.Mirrored(), problem.Mirrored()
		}
		problem.Board = moves.BoardOf(&grid)
		if plan := s.Solve(&problem); len(plan) == c.Pieces {
			sides := []tiling.Shape{tiling.PerfectClear(problem.Board, problem.Rows)}
			return building(c.Key(), sides, grid, problem.Hand, plan, seed)
		}
	}
}

// Picture returns a sample: the board of a problem or, where that is empty, a solution.
func (c Clear) Picture() game.Grid {
	try := referee.Begin(c.Deal(1))
	if !c.IsWhole() {
		return try.Start.Board
	}
	solution, _ := try.Guide()
	return solution.Picture()
}

// randomProblem returns a board and its pieces, which may have no solution.
func (c Clear) randomProblem(s *perfectclear.Solver, dice *game.Rand) (grid game.Grid, p perfectclear.Problem) {
	if c.SetUp != nil {
		return c.setUpProblem(dice)
	}
	p = perfectclear.Problem{Rows: clearRows, Hand: moves.Hand{Queue: slices.Concat(dice.Bag(nil), dice.Bag(nil))}}
	if c.Second {
		// Ten pieces are gone, and one of the four that are left of the second bag is in hold.
		left := p.Queue[clearPieces-game.PieceKinds:]
		p.Held, p.Queue = left[0], left[1:]
		return grid, p
	}
	p.Queue = p.Queue[:clearPieces+1]
	if c.IsWhole() {
		return grid, p
	}
	return c.endingOf(s, p)
}

// endingOf plays the start of a whole clear, and leaves its end.
func (c Clear) endingOf(s *perfectclear.Solver, p perfectclear.Problem) (grid game.Grid, end perfectclear.Problem) {
	solution := s.Solve(&p)
	for _, move := range solution[:max(len(solution)-c.Pieces, 0)] {
		p.Rows -= move.Piece().Lock(&grid).Rows.Count()
		p.Hand, _ = p.After(move.Kind)
	}
	return grid, p
}

// setUpProblem deals a bag to a set-up, with the piece in hold that building it leaves.
func (c Clear) setUpProblem(dice *game.Rand) (grid game.Grid, p perfectclear.Problem) {
	shape := &c.SetUp.Shapes[opener.Plain]
	last := len(shape.Stages) - 1
	built := shape.Cells(last)
	// What is left of the set-up keeps its colours.
	for _, stage := range shape.Stages[:last] {
		for kind, cells := range stage.Fillings[0] {
			left := cells.WithoutRows(built.FullRows())
			left.Paint(&grid, game.Kind(kind))
		}
	}
	p = tiling.ProblemOf(&shape.Stages[last], built, moves.Hand{Queue: dice.Bag(nil)})
	p.Held, _ = game.PieceOf(rune(c.SetUp.Chance.Pattern[0]))
	if p.Held == game.Empty {
		p.Queue = append(p.Queue, dice.Piece())[:c.Pieces+1]
	} else {
		p.Queue = p.Queue[:c.Pieces]
	}
	return grid, p
}
