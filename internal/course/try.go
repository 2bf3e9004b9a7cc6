package course

import (
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/outline"
	"blockfall/internal/surface"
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

// Placed returns how many pieces have been.
func (t *Try) Placed() int { return t.placed }

// Guide returns what is left of the answer, for the board as it is, and the placement that comes next in it.
// It has nothing once the player has gone another way.
func (t *Try) Guide() (rest outline.Filling, next moves.Placement) {
	if t.strays || t.IsOver() {
		return rest, next
	}
	answer := t.board.Answer[t.placed:]
	return outline.FillingBy(answer, outline.Cleared(t.filled)), answer[0]
}

// Wrong returns the cells to mark for a miss: the holes or the top of the column that it names.
func (t *Try) Wrong() (cells moves.Board) {
	board, x := outline.Cleared(t.filled), t.Miss.Column-1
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
	before, earlier := outline.Cleared(t.filled), t.earned
	t.strays = t.strays || move.Cells() != t.board.Answer[t.placed].Cells()
	t.filled = t.filled.With(outline.CellsOf(move, t.filled))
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

// brokenRule checks what every placement has to keep to.
func (t *Try) brokenRule(before *moves.Board, move moves.Placement, c *fall.Clear) Miss {
	goal, cells := &t.board.Lesson.Goal, move.Footprint()
	after, start := outline.Cleared(t.filled), moves.BoardOf(&t.board.Stack)
	covered, well := surface.HighestHole(before), surface.LowestColumn(&start)
	switch {
	case goal.Outline && t.strays:
		return Miss{Fault: WrongPlace}
	case goal.Keys && c.Fault:
		return Miss{Fault: ExtraKeys}
	case goal.Well && cells[well] != 0 && c.Rows.Count() < 4:
		return Miss{Fault: FilledWell, Column: well + 1}
	case goal.Spare && before.Holes(covered) != 0 && cells[covered]&^uint32(c.Rows) > before.Holes(covered):
		return Miss{Fault: Piled, Column: covered + 1}
	case goal.Clean && after.AllHoles() > before.AllHoles():
		return Miss{Fault: MadeHole, Column: surface.NewHole(before, &after) + 1}
	default:
		return Miss{}
	}
}

// brokenRun checks the chains, which one placement can end.
func (t *Try) brokenRun(earlier *earnings, c *fall.Clear) Miss {
	goal := &t.board.Lesson.Goal
	switch {
	case goal.Chain && c.Rows != 0 && !c.IsHard():
		return Miss{Fault: EndedChain}
	case goal.Combo > 0 && c.Rows == 0 && earlier.combo > 0:
		return Miss{Fault: EndedCombo, Got: earlier.combo, Want: goal.Combo}
	case goal.Cancel > t.earned.attack && c.Rows == 0:
		return Miss{Fault: GarbageRose}
	default:
		return Miss{}
	}
}

// shortfall returns the first thing that the try lacks, if it were to end now.
func (t *Try) shortfall() Miss {
	goal, e := &t.board.Lesson.Goal, &t.earned
	switch {
	case goal.Spin > e.spin:
		return spinMiss(e, goal.Spin)
	case goal.Four && !e.four:
		return Miss{Fault: NoFour}
	case goal.Lines > e.lines:
		return Miss{Fault: FewLines, Got: e.lines, Want: goal.Lines}
	case goal.Hard > e.hard:
		return Miss{Fault: FewHard, Got: e.hard, Want: goal.Hard}
	case goal.Combo > e.combo:
		return Miss{Fault: ShortCombo, Got: e.combo, Want: goal.Combo}
	case max(goal.Attack, goal.Cancel) > e.attack:
		return Miss{Fault: LittleAttack, Got: e.attack, Want: max(goal.Attack, goal.Cancel)}
	case goal.Perfect && !e.perfect:
		return Miss{Fault: CellsLeft}
	default:
		return t.boardMiss()
	}
}

func spinMiss(e *earnings, lines int) Miss {
	switch e.lastT {
	case fall.FullSpin:
		return Miss{Fault: SmallSpin, Got: e.spin, Want: lines}
	case fall.MiniSpin:
		return Miss{Fault: OnlyMini}
	default:
		return Miss{Fault: NoSpin}
	}
}

// boardMiss checks how the board has to end.
func (t *Try) boardMiss() Miss {
	goal, board := &t.board.Lesson.Goal, outline.Cleared(t.filled)
	column, step := surface.HighestStep(&board, goal.Well)
	switch {
	case goal.Open && board.AllHoles() > 0:
		return Miss{Fault: HoleLeft, Column: surface.HighestHole(&board) + 1}
	case goal.Flat > 0 && step > goal.Flat:
		return Miss{Fault: Bumpy, Column: column + 1, Got: step, Want: goal.Flat}
	case goal.Height > 0 && board.Top() > goal.Height:
		return Miss{Fault: TooHigh, Got: board.Top(), Want: goal.Height}
	default:
		return Miss{}
	}
}
