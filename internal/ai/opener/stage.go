package opener

import (
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// StageOf returns the stage of a shape that a stack is a part of, and the cells of the shape that it has filled.
// It reports false if there is none.
func StageOf(shape *tiling.Shape, stack moves.Board) (stage int, filled moves.Board, fits bool) {
	for stage := range shape.Stages {
		built := shape.Cells(stage)
		gone := built.FullRows()
		filled = stack.WithEmptyRows(gone)
		for x := range filled {
			filled[x] |= gone
		}
		if cells := shape.Stages[stage].Cells; filled.Has(built) && !filled.Has(cells) && built.With(cells).Has(filled) {
			return stage, filled, true
		}
	}
	return 0, filled, false
}
