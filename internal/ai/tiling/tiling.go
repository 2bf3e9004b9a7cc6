// Package tiling finds ways to fill a shape with the pieces that are to come.
//
// A shape is drawn as if no clear ever took a row away, so one picture holds a whole route,
// and a piece that is placed after a clear may lie in rows that are apart.
package tiling

import (
	"math/bits"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// PieceCells is the size of every piece.
const PieceCells = 4

// Stage is a part of a shape that is built before the next, as one bag of an opener is.
type Stage struct {
	Cells    moves.Board `json:"cells"`
	Fillings []Filling   `json:"-"` // the known ones, which only a guide needs
	// Slot is those of the cells that a T must spin into, to clear so many Lines.
	Slot    moves.Board `json:"slot,omitzero"`
	Lines   int         `json:"lines,omitzero"`
	Perfect bool        `json:"perfect,omitzero"` // it ends in an empty board
}

// Shape is what there is to build.
type Shape struct {
	Start  moves.Board `json:"start,omitzero"`
	Stages []Stage     `json:"stages"`
}

// Add adds a stage from pictures of its fillings, as they look once the stages before it
// are built and cleared. With spin, the picture's T has to spin in.
func (s *Shape) Add(spin bool, pictures ...game.Grid) {
	var stage Stage
	built := s.Cells(len(s.Stages))
	for i := range pictures {
		f, grey := FillingOf(&pictures[i])
		if len(s.Stages) == 0 {
			s.Start = grey
		}
		for kind := range f {
			f[kind] = f[kind].WithEmptyRows(built.FullRows())
		}
		stage.Fillings = append(stage.Fillings, f)
	}
	stage.Cells = stage.Fillings[0].Cells()
	whole := s.Cells(len(s.Stages)).With(stage.Cells)
	stage.Perfect = Cleared(whole) == moves.Board{}
	if spin {
		stage.Slot = stage.Fillings[0][game.T]
		stage.Lines = bits.OnesCount32(whole.FullRows() &^ whole.Without(stage.Slot).FullRows())
	}
	s.Stages = append(s.Stages, stage)
}

// PerfectClear returns the shape that clears a board in so many rows.
func PerfectClear(board moves.Board, rows int) Shape {
	var gap moves.Board
	for x, column := range board {
		gap[x] = (1<<rows - 1) &^ column
	}
	return Shape{Start: board, Stages: []Stage{{Cells: gap, Perfect: true}}}
}

// Cells returns the start with so many stages built.
func (s *Shape) Cells(stages int) moves.Board {
	cells := s.Start
	for i := range stages {
		cells = cells.With(s.Stages[i].Cells)
	}
	return cells
}

// StartGrid returns the start as a board of grey cells.
func (s *Shape) StartGrid() (grid game.Grid) {
	s.Start.Paint(&grid, game.Garbage)
	return grid
}

// StageAt returns the first stage that some cells do not finish, or the number of stages if they finish all.
// A perfect clear of fewer rows finishes the stage that was to end in one.
func (s *Shape) StageAt(filled moves.Board) int {
	for i := range s.Stages {
		stage := &s.Stages[i]
		clearedEarly := stage.Perfect && filled.Meets(stage.Cells) && Cleared(filled) == moves.Board{}
		if !filled.Has(stage.Cells) && !clearedEarly {
			return i
		}
	}
	return len(s.Stages)
}

// OpenStages returns how many stages a piece may go into: those up to the present one, and
// the next as well once that lacks two pieces or fewer.
func (s *Shape) OpenStages(filled moves.Board) int {
	at := s.StageAt(filled)
	if at+1 >= len(s.Stages) {
		return len(s.Stages)
	}
	if lacking := s.Stages[at].Cells.Without(filled); lacking.Cells() > 2*PieceCells {
		return at + 1
	}
	return at + 2
}

// Cleared returns the board that filled cells leave, once their full rows are gone.
func Cleared(filled moves.Board) moves.Board { return filled.WithoutRows(filled.FullRows()) }

// CellsOf returns where in a shape a placement goes, when some of that is filled.
func CellsOf(move moves.Placement, filled moves.Board) moves.Board {
	return move.Footprint().WithEmptyRows(filled.FullRows())
}

// Spoils reports a placement that goes into the stage's slot, and is not the spin that the slot is for.
func (s *Stage) Spoils(move moves.Placement, filled moves.Board) bool {
	cells := CellsOf(move, filled)
	if !s.Slot.Meets(cells) {
		return false
	}
	lines := bits.OnesCount32(filled.With(cells).FullRows() &^ filled.FullRows())
	return cells != s.Slot || move.Spin != fall.FullSpin || lines != s.Lines
}
