package replay

import (
	"encoding/binary"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/game/versus"
)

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

// handling reads the arguments of one of its three codes, each of which adds to the one before.
func (r *stepReader) handling(c code) fall.Handling {
	h := fall.Handling{DAS: r.millis(), ARR: r.millis(), SoftDrop: r.small(), DropGuard: r.millis()}
	if c >= codeFullHandling {
		h.DASCut = r.millis()
		h.NoEarlyTurn = r.flag()
		h.NoEarlyHold = r.flag()
	}
	if c >= codeSwitchedHandling {
		h.NoDASCancel = r.flag()
		h.SoftDropFirst = r.flag()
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
	case codeHandling, codeFullHandling, codeSwitchedHandling:
		s.command = fall.SetHandling(r.handling(s.code))
	case codeShow:
		s.command = fall.Show(fall.Rotation(r.small()), game.Point{X: r.small() - margin, Y: r.small() - margin})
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
		return r.setup.Rules.Scripted || r.Spec.IsRemote()
	case codeEndChains:
		return r.setup.Rules.Sandbox
	case codeReceive:
		return !r.IsPuzzle() && (!r.IsMatch() || r.Spec.IsRemote())
	default:
		return !r.IsPuzzle()
	}
}
