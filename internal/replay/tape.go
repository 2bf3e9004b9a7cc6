package replay

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/internal/versus"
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
		return appendHandling(tape, wait, c.Handling)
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

// fitsVersion1 reports whether a handling has only what the first format can hold.
func fitsVersion1(h fall.Handling) bool { return h.DASCut == 0 && !h.NoEarlyTurn && !h.NoEarlyHold }

func appendHandling(tape []byte, wait game.Millis, h fall.Handling) []byte {
	if fitsVersion1(h) {
		return appendStep(tape, wait, codeHandling, int(h.DAS), int(h.ARR), h.SoftDrop, int(h.DropGuard))
	}
	return appendStep(tape, wait, codeFullHandling,
		int(h.DAS), int(h.ARR), h.SoftDrop, int(h.DropGuard), int(h.DASCut), bit(h.NoEarlyTurn), bit(h.NoEarlyHold))
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

// head is a place on a tape. It is a value, so a copy can read ahead.
type head struct {
	offset int
	at     game.Millis // of the step before
	side   versus.Side
}

// stepReader takes numbers from a tape until one is wrong.
type stepReader struct {
	rest []byte
	err  error
}

func (r *stepReader) number(most uint64) int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > most {
		r.err = fmt.Errorf("%w: a command is malformed", ErrAltered)
		r.rest = nil
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// small reads a figure that fits any field, whose own range is checked later.
func (r *stepReader) small() int { return r.number(1<<8 - 1) }

func (r *stepReader) millis() game.Millis { return game.Millis(r.number(uint64(maxTime))) }

func (r *stepReader) flag() bool { return r.number(1) == 1 }

func (r *stepReader) pieces() []game.Kind {
	pieces := make([]game.Kind, r.number(fall.MaxQueue))
	for i := range pieces {
		pieces[i] = game.Kind(r.small())
	}
	return pieces
}

func (r *stepReader) handling(full bool) fall.Handling {
	h := fall.Handling{DAS: r.millis(), ARR: r.millis(), SoftDrop: r.small(), DropGuard: r.millis()}
	if full {
		h.DASCut = r.millis()
		h.NoEarlyTurn = r.flag()
		h.NoEarlyHold = r.flag()
	}
	return h
}

// next reads the step at h, and moves h past it.
func (h *head) next(tape []byte) (step, error) {
	r := stepReader{rest: tape[h.offset:]}
	first := r.number(uint64(maxTime+1)<<codeBits - 1)
	s := step{at: h.at + game.Millis(first>>codeBits), code: code(first & (1<<codeBits - 1))}
	switch s.code {
	case codeCarry:
		s.command = fall.Carry(fall.Button(r.small()), r.millis())
	case codeHandling, codeFullHandling:
		s.command = fall.SetHandling(r.handling(s.code == codeFullHandling))
	case codeShow:
		s.command = r.show()
	case codeScript:
		s.command = r.script()
	case codeReceive:
		s.command = fall.Receive(r.small())
	case codePaint:
		s.command = fall.Paint(game.Point{X: r.small(), Y: r.small()}, game.Kind(r.small()))
	case codeDeal:
		s.command = fall.Deal(game.Kind(r.small()), r.pieces())
	case codeGravity:
		s.command = fall.SetGravity(r.flag())
	case codeEndChains:
		s.command = fall.EndChains()
	case codeCheck:
		s.sum = uint32(r.number(1<<32 - 1))
	case codeOtherSide:
		h.side = h.side.Other()
	case codeForfeit:
	case codeMove:
		s.move = place.Move{Slot: r.small(), At: game.Point{X: r.small(), Y: r.small()}}
	default:
		switch {
		case s.code < codeRelease:
			s.command = fall.Press(fall.Button(s.code - codePress))
		case s.code < codeCarry:
			s.command = fall.Release(fall.Button(s.code - codeRelease))
		default:
			r.err = errNewerCommand()
		}
	}
	h.offset = len(tape) - len(r.rest)
	h.at = s.at
	return s, r.err
}

func errNewerCommand() error {
	return fmt.Errorf("%w: it has a command that this one does not know", ErrNewer)
}

// checkTape reads every step without playing any.
func (r *Replay) checkTape() error {
	var h head
	tape := r.tape.bytes()
	for steps := 1; h.offset < len(tape); steps++ {
		s, err := h.next(tape)
		switch {
		case err != nil:
			return err
		case steps > maxSteps:
			return fmt.Errorf("%w: it has more than %d commands", ErrTooLarge, maxSteps)
		case s.at > r.Time:
			return fmt.Errorf("%w: it has commands after its end", ErrAltered)
		case !r.allows(s.code):
			return fmt.Errorf("%w: it has commands of another game", ErrAltered)
		}
		if err := s.command.Check(); err != nil {
			return fmt.Errorf("%w: %w", ErrTooLarge, err)
		}
	}
	return nil
}

// allows reports whether a code belongs on the tape of this kind of game.
func (r *Replay) allows(c code) bool {
	switch c {
	case codeCheck:
		return true
	case codeMove:
		return r.IsPuzzle()
	case codeOtherSide, codeForfeit:
		return r.IsMatch()
	case codeShow, codeScript:
		return r.setup.Rules.Scripted || r.Spec.IsFar()
	case codeEndChains:
		return r.setup.Rules.Sandbox
	case codeReceive:
		return !r.IsPuzzle() && (!r.IsMatch() || r.Spec.IsFar())
	default:
		return !r.IsPuzzle()
	}
}

// checksum covers what a player sees, not how the engine holds it, so that it
// stays the same in every version.
func checksum(board game.Grid, figures ...int) uint32 {
	data := make([]byte, 0, game.Width*game.Height+binary.MaxVarintLen64*len(figures))
	for i := range game.Width * game.Height {
		data = append(data, byte(board.At(game.Point{X: i % game.Width, Y: i / game.Width})))
	}
	for _, n := range figures {
		data = binary.AppendVarint(data, int64(n))
	}
	return crc32.ChecksumIEEE(data)
}

func fallingSum(g *fall.Game) uint32 {
	p, _ := g.Piece()
	held, _ := g.Held()
	return checksum(g.Board(), g.Stats().Score, int(p.Kind), int(p.Rotation), p.At.X, p.At.Y, int(held), int(g.Next(0)))
}

func puzzleSum(g *place.Game) uint32 {
	tray := g.Tray()
	return checksum(g.Board(), g.Stats().Score, int(tray[0].Shape), int(tray[1].Shape), int(tray[2].Shape))
}
