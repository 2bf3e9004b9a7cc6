package tiling

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
)

// mostDeadEnds bounds a search. No opener comes near it, but a large diagram may.
const mostDeadEnds = 100_000

// Planner finds ways to fill shapes under one set of rules. It is not for concurrent use.
type Planner struct {
	generator *moves.Generator
	solver    *perfectclear.Solver

	task     Task
	only     moves.Board // the cells of task.Only
	deadEnds map[state]bool
}

// Task is a shape that is partly built, and the pieces to go on with.
type Task struct {
	Shape  *Shape
	Stages int // how many of them to finish
	Filled moves.Board
	moves.Hand
	// Only has cells that take one kind of piece. All others take any.
	Only Filling
	// Early lets one piece go into a stage just before the one before it is built. That takes far longer to rule out.
	Early bool
	// Plain drops every piece from above, but for one that clears rows.
	Plain bool
}

type state struct {
	filled moves.Board
	held   game.Kind
	left   int
}

// NewPlanner returns a planner for rules that have hold.
func NewPlanner(rules fall.Rules) *Planner {
	return &Planner{generator: moves.NewGenerator(rules), solver: perfectclear.New(rules), deadEnds: map[state]bool{}}
}

// Plan returns the placements that finish a task, each on the board as the ones before it leave it.
func (p *Planner) Plan(t Task) (plan []moves.Placement, found bool) {
	if !t.Shape.Cells(len(t.Shape.Stages)).Has(t.Filled) {
		return nil, false
	}
	p.task, p.only = t, t.Only.Cells()
	clear(p.deadEnds)
	return p.from(t.Filled, t.Hand)
}

// PlanAmong is Plan by the first of some fillings that allows one. Each adds to the task's Only.
func (p *Planner) PlanAmong(t Task, fillings []Filling) (plan []moves.Placement, found bool) {
	earlier := t.Only
	for i := 0; i < len(fillings) && !found; i++ {
		t.Only = earlier.With(fillings[i])
		plan, found = p.Plan(t)
	}
	return plan, found
}

// from returns the rest of a plan.
func (p *Planner) from(filled moves.Board, hand moves.Hand) (plan []moves.Placement, found bool) {
	stages := p.task.Shape.Stages[:p.task.Stages]
	at := p.task.Shape.StageAt(filled)
	key := state{filled: filled, held: hand.Held, left: len(hand.Queue)}
	switch {
	case at >= len(stages):
		return nil, true
	case p.deadEnds[key] || len(p.deadEnds) > mostDeadEnds:
		return nil, false
	case stages[at].Perfect && p.only.Without(filled) == moves.Board{}:
		plan, found = p.solve(&stages[at], filled, hand)
	default:
		plan, found = p.tryStage(&stages[at], filled, hand)
		if !found && p.mayGoEarly(at, filled) {
			plan, found = p.tryStage(&stages[at+1], filled, hand)
		}
	}
	if !found {
		p.deadEnds[key] = true
	}
	return plan, found
}

// mayGoEarly reports whether a piece may go into the stage after one.
func (p *Planner) mayGoEarly(at int, filled moves.Board) bool {
	if !p.task.Early || at+1 == p.task.Stages {
		return false
	}
	shape := p.task.Shape
	return shape.OpenStages(filled) > at+1 && !shape.Stages[at+1].Cells.Meets(filled.Without(p.task.Filled))
}

// tryStage tries each placement within a stage.
func (p *Planner) tryStage(stage *Stage, filled moves.Board, hand moves.Hand) (plan []moves.Placement, found bool) {
	board := Cleared(filled)
	var room [96]moves.Placement
	for kind, rest := range hand.Choices() {
		for _, move := range p.generator.Append(room[:0], &board, p.generator.Spawn(kind)) {
			cells := CellsOf(move, filled)
			if !stage.Cells.Has(cells) || p.only.Meets(cells) && !p.task.Only[kind].Has(cells) || stage.Spoils(move, filled) {
				continue
			}
			if after := board; p.task.Plain && board.IsOver(move) && after.Lock(move) == 0 {
				continue
			}
			plan, found = p.from(filled.With(cells), rest)
			if found {
				return slices.Insert(plan, 0, move), true
			}
		}
	}
	return nil, false
}

// solve leaves a perfect clear to the solver, which is far quicker at so open a shape.
func (p *Planner) solve(stage *Stage, filled moves.Board, hand moves.Hand) (plan []moves.Placement, found bool) {
	problem := ProblemOf(stage, filled, hand)
	for ; problem.Rows > 0 && plan == nil; problem.Rows-- {
		plan = p.solver.Solve(&problem)
	}
	return plan, plan != nil
}

// ProblemOf returns what is left of a stage that ends in a perfect clear.
func ProblemOf(stage *Stage, filled moves.Board, hand moves.Hand) perfectclear.Problem {
	rows := stage.Cells.With(filled).WithoutRows(filled.FullRows())
	return perfectclear.Problem{Board: Cleared(filled), Rows: rows.Top(), Hand: hand}
}
