package screen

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
	before     int         // the setting when typing began
}

// takeTyping reports whether the frame changed the number being typed.
func (p *optionsPage) takeTyping(in *input.Frame, row, value int) bool {
	t := &p.typed
	t.left -= in.Elapsed
	digit, isDigit := in.Digit()
	switch {
	case !isDigit && !in.DecimalPoint() && (!in.Nav(input.Erase) || in.LastUsed == input.Gamepad):
		return false
	case !p.typing(row) && in.Nav(input.Erase):
		*t = typedNumber{row: row, before: value, value: value}
	case !p.typing(row) || t.value >= 1000:
		*t = typedNumber{row: row, before: value}
	}
	switch t.left = typingPause; {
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

func (p *optionsPage) typing(row int) bool { return p.typed.row == row && p.typed.left > 0 }

// refused reports whether the digits typed into a row are outside its range.
func (p *optionsPage) refused(row int) bool {
	return p.typing(row) && (p.typed.value < p.settings[row].least || p.typed.value > p.settings[row].most)
}
