package referee

import (
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// brokenRule checks what every placement has to keep to, and then the chains, which one placement can end.
func (t *Try) brokenRule(before *moves.Board, earlier *earnings, move moves.Placement, c *fall.Clear) Miss {
	goal, cells := &t.Goal, move.Footprint()
	after, start := t.Board, moves.BoardOf(&t.Start.Board)
	covered, well := moves.HighestHole(before), moves.LowestColumn(&start)
	holed, isHoled := moves.NewHole(before, uint32(c.Rows), &after)
	switch {
	case goal.Outline && t.strays:
		return Miss{Fault: WrongPlace}
	case goal.Keys && c.Fault:
		return Miss{Fault: ExtraKeys}
	case goal.Well && cells[well] != 0 && c.Rows.Count() < 4:
		return Miss{Fault: FilledWell, Column: well + 1}
	case goal.Spare && before.Holes(covered) != 0 && cells[covered]&^uint32(c.Rows) > before.Holes(covered):
		return Miss{Fault: Piled, Column: covered + 1}
	case goal.Clean && isHoled:
		return Miss{Fault: MadeHole, Column: holed + 1}
	case goal.Chain && c.Rows != 0 && !c.IsHard():
		return Miss{Fault: EndedChain}
	case goal.Combo > earlier.combo && c.Rows == 0 && earlier.combo > 0 && !t.IsLevel():
		return Miss{Fault: EndedCombo, Got: earlier.combo, Want: goal.Combo}
	case goal.Combo > earlier.combo && c.Rows == 0 && t.Limits.Pieces > 0 && t.Limits.Pieces-t.Stats.Pieces < goal.Combo && !t.IsLevel():
		return Miss{Fault: ShortCombo, Want: goal.Combo}
	case goal.Cancel > t.earned.attack && c.Rows == 0:
		return Miss{Fault: GarbageRose}
	default:
		return Miss{}
	}
}

// Shortfall returns the first thing that the try lacks, if it were to end now.
func (t *Try) Shortfall() Miss {
	goal, e, board, start := &t.Goal, &t.earned, t.Board, moves.BoardOf(&t.Start.Board)
	column, step := moves.HighestStep(&board, goal.Well)
	holed, isHoled := moves.NewHole(&start, e.cleared, &board)
	switch {
	case goal.Build != nil && !t.Built.IsDone():
		return Miss{Fault: Stuck}
	case goal.Spin > e.spin && e.lastT == fall.FullSpin:
		return Miss{Fault: SmallSpin, Got: e.spin, Want: goal.Spin}
	case goal.Spin > e.spin && e.lastT == fall.MiniSpin:
		return Miss{Fault: OnlyMini}
	case goal.Spin > e.spin:
		return Miss{Fault: NoSpin}
	case goal.OtherSpin > e.otherSpin:
		return Miss{Fault: NoOtherSpin}
	case goal.Dig > e.dug:
		return Miss{Fault: LittleDug, Got: e.dug, Want: goal.Dig}
	case goal.Block > e.blocked && !t.IsLevel():
		return Miss{Fault: LittleBlocked, Got: e.blocked, Want: goal.Block}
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
	case goal.Height > 0 && board.Top() > goal.Height && e.took && !t.hadRoom():
		return Miss{Fault: TookTooMuch, Got: start.Top(), Want: t.Start.Waiting}
	case goal.Send > e.sent:
		return Miss{Fault: t.whyLittleSent(), Got: e.sent, Want: goal.Send}
	case goal.Surge > e.surge:
		return Miss{Fault: LittleSurge, Got: e.surge, Want: goal.Surge}
	case goal.Perfect && !e.perfect:
		return Miss{Fault: CellsLeft}
	case goal.Open && board.AllHoles() > 0:
		return Miss{Fault: HoleLeft, Column: moves.HighestHole(&board) + 1}
	case goal.Tidy && isHoled:
		return Miss{Fault: Untidy, Column: holed + 1}
	case goal.Flat > 0 && step > goal.Flat:
		return Miss{Fault: Bumpy, Column: column + 1, Got: step, Want: goal.Flat}
	case goal.Height > 0 && board.Top() > goal.Height:
		return Miss{Fault: TooHigh, Got: board.Top(), Want: goal.Height}
	default:
		return t.levelShortfall()
	}
}

// hadRoom reports whether the stack could take the garbage that waited at the start, and stay within the goal's height.
func (t *Try) hadRoom() bool { return t.Start.Board.Top()+t.Start.Waiting <= t.Goal.Height }

// whyLittleSent blames cancelling only if there was any.
func (t *Try) whyLittleSent() Fault {
	switch {
	case t.earned.blocked == 0:
		return LittleSent
	case t.Start.Waiting > 0 && t.hadRoom():
		return NeedlessBlock
	default:
		return SpentOnBlock
	}
}
