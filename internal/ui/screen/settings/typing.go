package settings

import (
	"math"
	"strconv"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/settings"
)

// typingPause is how long after a digit the next one starts a new number.
const typingPause game.Millis = 1500

const mostDecimals = 2

// typedNumber is the digits typed into a row so far.
type typedNumber struct {
	row, value int
	left       game.Millis // until it is forgotten
	hasPoint   bool
	fraction   string // the digits after the point
	entered    bool   // Enter ended it, so a further digit starts a new number
	before     int    // the setting when typing began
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
		t.hasPoint = true
	case !isDigit && t.fraction != "":
		t.fraction = t.fraction[:len(t.fraction)-1]
	case !isDigit && t.hasPoint:
		t.hasPoint = false
	case !isDigit:
		t.value /= 10
	case !t.hasPoint:
		t.value = t.value*10 + digit
	case len(t.fraction) < mostDecimals:
		t.fraction += strconv.Itoa(digit)
	}
	return true
}

// text returns the number as it was typed.
func (t *typedNumber) text() string {
	if !t.hasPoint {
		return strconv.Itoa(t.value)
	}
	return strconv.Itoa(t.value) + "." + t.fraction
}

// meant returns the number in a row's unit. A time with a point is in frames, unless it is too large for that.
func (t *typedNumber) meant(row settings.Row) (value int, inFrames bool) {
	// The text is digits and a point.
	typed, _ := strconv.ParseFloat(t.text(), 64)
	if millis := settings.FromFrames(typed); row.IsTime && t.hasPoint && millis <= row.Most {
		return millis, true
	}
	return int(math.Round(typed)), false
}

// isFor reports whether a number is being typed into a row, or has just been.
func (t *typedNumber) isFor(row int) bool { return t.row == row && t.left > 0 }
