package replay

import (
	"encoding/binary"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
)

// A tape is a run of steps. Each is a varint of its wait and its code, and then
// a varint for each of the code's arguments. Codes are never reused.
type code uint8

const (
	codePress    code = 0 // plus the button
	codeRelease  code = 8 // plus the button
	codeCarry    code = 16
	codeHandling code = 17
	codeReceive  code = 18
	codePaint    code = 19
	codeDeal     code = 20
	codeGravity  code = 21
	codeCheck    code = 22
	codeMove     code = 23

	codeOtherSide code = 24 // in a match, what follows is the other player's
	codeForfeit   code = 25

	codeEndChains code = 26

	// Version 2 adds these.
	codeFullHandling code = 27
	codeShow         code = 28 // the commonest of a script's commands
	codeScript       code = 29 // the others, told apart by their first argument

	// Version 4 adds this.
	codeSwitchedHandling code = 30
)

const codeBits = 5

// step is one entry of a tape: a command, a puzzle's move, or a checksum of the
// position.
type step struct {
	at      game.Millis
	code    code
	command fall.Command
	move    place.Move
	sum     uint32
}

func appendStep(tape []byte, wait game.Millis, c code, args ...int) []byte {
	tape = binary.AppendUvarint(tape, uint64(wait)<<codeBits|uint64(c))
	for _, arg := range args {
		tape = binary.AppendUvarint(tape, uint64(arg))
	}
	return tape
}

func appendCommand(tape []byte, wait game.Millis, c *fall.Command) []byte {
	switch c.Op {
	case fall.OpPress:
		return appendStep(tape, wait, codePress+code(c.Button))
	case fall.OpRelease:
		return appendStep(tape, wait, codeRelease+code(c.Button))
	case fall.OpCarry:
		return appendStep(tape, wait, codeCarry, int(c.Button), c.Amount)
	case fall.OpHandling:
		h := &c.Handling
		return appendStep(tape, wait, codeSwitchedHandling,
			int(h.DAS), int(h.ARR), h.SoftDrop, int(h.DropGuard), int(h.DASCut), bit(h.NoEarlyTurn), bit(h.NoEarlyHold),
			bit(h.NoDASCancel), bit(h.SoftDropFirst))
	case fall.OpReceive:
		return appendStep(tape, wait, codeReceive, c.Amount)
	case fall.OpPaint:
		return appendStep(tape, wait, codePaint, c.Cell.X, c.Cell.Y, int(c.Kind))
	case fall.OpDeal:
		return appendPieces(appendStep(tape, wait, codeDeal, int(c.Kind)), c.Pieces)
	case fall.OpEndChains:
		return appendStep(tape, wait, codeEndChains)
	case fall.OpGravity:
		return appendStep(tape, wait, codeGravity, c.Amount)
	default:
		return appendScript(tape, wait, c)
	}
}

func appendPieces(tape []byte, pieces []game.Kind) []byte {
	tape = binary.AppendUvarint(tape, uint64(len(pieces)))
	for _, kind := range pieces {
		tape = binary.AppendUvarint(tape, uint64(kind))
	}
	return tape
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
