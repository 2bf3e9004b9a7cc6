package options

import (
	"blockfall/game"
	"blockfall/input"
)

// typingPause is how long after a digit the next one starts a new number.
const typingPause game.Millis = 1500

// typedNumber is the digits typed into a row so far.
type typedNumber struct {
	row, value int
	left       game.Millis // until it is forgotten
	fraction   bool        // a point was typed, so further digits do not count
	entered    bool        // Enter ended it, so a further digit starts a new number
	before     int         // the setting when typing began
}

// update takes a frame's digit into a row that has a value, and reports whether the number changed.
func (t *typedNumber) update(in *input.Frame, row, value int) bool {
	t.left -= in.Elapsed
	if in.Axis(input.Left, input.Right) != 0 || in.Pointer.Pressed {
		t.left = 0
	}
	t.entered = t.entered || in.Nav(input.Confirm)
	goesOn := t.isFor(row) && !t.entered
	digit, isDigit := in.Digit()
	switch {
	case !isDigit && !in.DecimalPoint() && (!in.Nav(input.Erase) || in.LastUsed == input.Gamepad):
		return false
	case !goesOn && in.Nav(input.Erase):
		*t = typedNumber{row: row, before: value, value: value}
	case !goesOn || t.value >= 1000:
		*t = typedNumber{row: row, before: value}
	}
	t.left = typingPause
	switch {
	case in.DecimalPoint():
		t.fraction = true
	case !isDigit && t.fraction:
		t.fraction = false
	case !isDigit:
		t.value /= 10
	case !t.fraction:
		t.value = t.value*10 + digit
	}
	return true
}

// isFor reports whether a number is being typed into a row, or has just been.
func (t *typedNumber) isFor(row int) bool { return t.row == row && t.left > 0 }
