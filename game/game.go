// Package game holds what Blockfall's games share: the grid, shapes, phases,
// time and the random source. It and its sub-packages are deterministic: they
// use no clock, no floats and no I/O.
package game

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
