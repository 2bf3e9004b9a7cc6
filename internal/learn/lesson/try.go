package lesson

import (
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// Try is an attempt at a board, as it stands.
type Try struct {
	Solved bool
	Miss   Miss

	board  *Board
	filled moves.Board // as if no row had been cleared
	placed int
	earned earnings
	strays bool // from the answer
}

type earnings struct {
	lines, spin, hard, combo, attack int
	four, perfect                    bool
	lastT                            fall.Spin
}

// Begin returns a try in which nothing is placed yet.
func (b *Board) Begin() Try { return Try{board: b, filled: moves.BoardOf(&b.Stack)} }

// IsOver reports whether the try has been solved or failed.
func (t *Try) IsOver() bool { return t.Solved || t.Miss.Fault != "" }

// Placed returns how many pieces have been placed.
func (t *Try) Placed() int { return t.placed }

// Guide returns what is left of the answer, for the board as it is, and the placement that comes next in it.
// It has nothing once the player has gone another way.
func (t *Try) Guide() (rest tiling.Filling, next moves.Placement) {
	if t.strays || t.IsOver() {
		return rest, next
	}
	answer := t.board.Answer[t.placed:]
	return tiling.FillingBy(answer, tiling.Cleared(t.filled)), answer[0]
}

// Wrong returns the cells to mark for a miss: the holes or the top of the column that it names.
func (t *Try) Wrong() (cells moves.Board) {
	board, x := tiling.Cleared(t.filled), t.Miss.Column-1
	switch t.Miss.Fault {
	case MadeHole, HoleLeft, Piled:
		cells[x] = board.Holes(x)
	case FilledWell, Bumpy:
		cells[x] = 1 << board.Height(x) >> 1
	default:
	}
	return cells
}

// Place returns the try after a lock of the engine.
func (t Try) Place(lock fall.Event) Try {
	move, goal := moves.Locked(lock), &t.board.Lesson.Goal
	before, earlier := tiling.Cleared(t.filled), t.earned
	t.strays = t.strays || move.Cells() != t.board.Answer[t.placed].Cells()
	t.filled = t.filled.With(tiling.CellsOf(move, t.filled))
	t.placed++
	t.earned.add(move, &lock.Clear)

	t.Miss = t.brokenRule(&before, move, &lock.Clear)
	if t.Miss.Fault == "" {
		t.Miss = t.brokenRun(&earlier, &lock.Clear)
	}
	lastPiece := t.placed == len(t.board.Answer)
	if t.Miss.Fault != "" || !lastPiece && !goal.earns() {
		return t
	}
	shortfall := t.shortfall()
	t.Solved = shortfall.Fault == ""
	if lastPiece || goal.Spin > t.earned.spin && move.Kind == game.T && t.board.hasOneT() {
		t.Miss = shortfall
	}
	return t
}

// hasOneT reports whether a board has a single T, so that placing it settles any T-spin.
func (b *Board) hasOneT() bool {
	return strings.Count(game.Letters(b.Queue...)+game.Letters(b.Held), "T") == 1
}

func (e *earnings) add(move moves.Placement, c *fall.Clear) {
	lines := c.Rows.Count()
	e.lines += lines
	e.attack += c.Attack
	e.four = e.four || lines == 4
	e.perfect = e.perfect || c.Perfect
	if move.Kind == game.T {
		e.lastT = c.Spin
	}
	if c.Spin == fall.FullSpin {
		e.spin = max(e.spin, lines)
	}
	if c.IsHard() {
		e.hard++
	}
	if lines > 0 {
		e.combo = max(e.combo, c.Combo+1)
	}
}
