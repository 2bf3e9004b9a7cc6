package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// The first argument of codeScript. Like codes, these are never reused.
const (
	scriptSupply = iota
	scriptSwap
	scriptSettle
	scriptRise
	scriptExpect
	scriptConclude
	scriptTakeOver
)

// margin is added to a piece's place, which may lie left of the wall or under the floor.
const margin = 2

// appendScript appends one of the commands that retell an imported game.
func appendScript(tape []byte, wait game.Millis, c *fall.Command) []byte {
	e := &c.Earned
	switch c.Op {
	case fall.OpShow:
		return appendStep(tape, wait, codeShow, int(c.Piece.Rotation), c.Piece.At.X+margin, c.Piece.At.Y+margin)
	case fall.OpSupply:
		return appendPieces(appendStep(tape, wait, codeScript, scriptSupply), c.Pieces)
	case fall.OpSwap:
		return appendStep(tape, wait, codeScript, scriptSwap)
	case fall.OpSettle:
		return appendStep(tape, wait, codeScript, scriptSettle, int(e.Spin), e.Points, e.Attack, e.Sent)
	case fall.OpRise:
		return appendStep(tape, wait, codeScript, scriptRise, c.Amount, c.Cell.X)
	case fall.OpExpect:
		return appendStep(tape, wait, codeScript, scriptExpect, c.Amount)
	case fall.OpConclude:
		return appendStep(tape, wait, codeScript, scriptConclude, c.Amount, e.Points)
	default:
		return appendStep(tape, wait, codeScript, scriptTakeOver)
	}
}

// large reads a figure whose own range is checked later.
func (r *stepReader) large() int { return r.number(1<<31 - 1) }

func (r *stepReader) script() fall.Command {
	switch r.small() {
	case scriptSupply:
		return fall.Supply(r.pieces())
	case scriptSwap:
		return fall.Swap()
	case scriptSettle:
		return fall.Settle(fall.Earned{Spin: fall.Spin(r.small()), Points: r.large(), Attack: r.large(), Sent: r.large()})
	case scriptRise:
		return fall.Rise(r.small(), r.small())
	case scriptExpect:
		return fall.Expect(r.large())
	case scriptConclude:
		return fall.Conclude(r.flag(), r.large())
	case scriptTakeOver:
		return fall.TakeOver()
	default:
		r.err = errNewerCommand()
		return fall.Command{}
	}
}
