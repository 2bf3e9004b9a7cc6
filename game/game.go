// Package game holds what Blockfall's games share: the grid, shapes, phases,
// time and the random source. It and its sub-packages are deterministic: they
// use no clock, no floats and no I/O.
package game

import "strings"

// Phase is where a game stands.
type Phase uint8

// The phases. Only a game that is Playing changes.
const (
	Playing Phase = iota
	Paused
	Over
)

// WithPause returns the phase after pausing or resuming. Over is final.
func (p Phase) WithPause(paused bool) Phase {
	switch {
	case p == Over:
		return Over
	case paused:
		return Paused
	default:
		return Playing
	}
}

// Millis is a time or a duration in whole milliseconds.
type Millis int

// Longer units of time.
const (
	Second Millis = 1000
	Minute        = 60 * Second
)

// Kind is what fills a cell: nothing, garbage or one of the seven pieces. It
// also decides the cell's colour.
type Kind uint8

// The kinds. Seeds depend on the order of the seven pieces.
const (
	Empty Kind = iota
	I
	O
	T
	S
	Z
	J
	L
	Garbage
)

// PieceKinds is the number of kinds from I to L.
const PieceKinds = 7

const kindLetters = ".IOTSZJLX"

// String returns the kind's letter: "." for Empty and "X" for Garbage.
func (k Kind) String() string { return kindLetters[k : k+1] }

// PieceOf returns the piece that a letter in either case stands for.
func PieceOf(letter rune) (Kind, bool) {
	i := strings.Index(kindLetters[I:L+1], strings.ToUpper(string(letter)))
	return I + Kind(i), i >= 0 && letter < 0x80
}

// ParsePieces reads a run of piece letters.
func ParsePieces(letters string) (pieces []Kind, ok bool) {
	for _, letter := range letters {
		kind, ok := PieceOf(letter)
		if !ok {
			return nil, false
		}
		pieces = append(pieces, kind)
	}
	return pieces, true
}

// Letters spells pieces, and leaves out any that is Empty.
func Letters(pieces ...Kind) string {
	var b strings.Builder
	for _, k := range pieces {
		if k != Empty {
			b.WriteString(k.String())
		}
	}
	return b.String()
}
