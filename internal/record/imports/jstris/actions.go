package jstris

import (
	"encoding/base64"
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

// code says what an action does.
type code int

const (
	tapLeft code = iota
	tapRight
	slideLeft
	slideRight
	turnAnticlockwise
	turnClockwise
	turnHalf
	hardDrop
	toggleSoftDrop
	fallRow
	hold
	addGarbage
	addSolidRow
	setMeter
	repeatShift
	extended
)

// An action's time has 12 bits, so the clock goes round.
const clockPeriod game.Millis = 4094

const (
	endOfList = 4095 // in place of a time
	pause     = 0    // the one extended action that is played
)

type action struct {
	at     game.Millis
	code   code
	amount int // rows of garbage, a shift's direction, or which extended action it is
	hole   int
}

// actionReader decodes a replay's actions one at a time.
type actionReader struct {
	stream bitReader
	base   game.Millis // rounds of the clock
	clock  game.Millis
	ended  bool // the mark for the end of the list was read
}

func newActionReader(text string) (*actionReader, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil, fmt.Errorf("%w: its moves are not base64", script.ErrDamaged)
	}
	return &actionReader{stream: bitReader{data: data, perByte: 8}}, nil
}

// now returns the time of the last action read.
func (r *actionReader) now() game.Millis { return r.base + r.clock }

func (r *actionReader) next() (a action, ok bool) {
	clock := game.Millis(r.stream.highFirst(12))
	if clock == endOfList {
		r.ended = true
		return action{}, false
	}
	a.code = code(r.stream.highFirst(4))
	switch a.code {
	case addGarbage:
		a.amount = r.stream.highFirst(5)
		a.hole = r.stream.highFirst(4)
	case setMeter:
		a.amount = r.stream.highFirst(5)
	case repeatShift:
		a.amount = 2*r.stream.bit() - 1
	case extended:
		a.amount = r.stream.highFirst(4)
		if a.amount == pause {
			// Its length is of no use, since the clock runs on through a pause.
			r.stream.highFirst(16)
		}
	default:
	}
	if r.stream.ranOut {
		return action{}, false
	}
	if clock < r.clock {
		r.base += clockPeriod
	}
	r.clock = clock
	a.at = r.now()
	return a, true
}
