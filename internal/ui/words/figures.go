package words

import (
	"strconv"

	"blockfall/game"
)

// Dash stands where there is no figure.
const Dash = "—"

// Digits is a figure that is spelt without allocating, for what changes in every frame.
type Digits struct {
	text   [32]byte
	length int
}

// Bytes returns the text, which is empty for the zero value.
func (d *Digits) Bytes() []byte { return d.text[:d.length] }

func (d Digits) String() string { return string(d.Bytes()) }

func (d Digits) then(text string) Digits {
	d.length += copy(d.text[d.length:], text)
	return d
}

// padded adds a number that is not below zero, with zeros before it up to a width.
func (d Digits) padded(n, width int) Digits {
	var buffer [20]byte
	digits := strconv.AppendInt(buffer[:0], int64(n), 10)
	for range width - len(digits) {
		d = d.then("0")
	}
	d.length += copy(d.text[d.length:], digits)
	return d
}

// Number adds a count with commas between the thousands.
func (d Digits) Number(n int) Digits {
	if n < 1000 {
		return d.padded(n, 1)
	}
	return d.Number(n/1000).then(",").padded(n%1000, 3)
}

// Clock adds a time to the millisecond, as 1:02.345.
func (d Digits) Clock(t game.Millis) Digits {
	return d.RoughClock(t).then(".").padded(int(t%game.Second), 3)
}

// RoughClock adds a time in whole seconds, as 1:02 or 1:00:02.
func (d Digits) RoughClock(t game.Millis) Digits {
	minutes, seconds := int(t/game.Minute), int(t%game.Minute/game.Second)
	if minutes >= 60 {
		return d.padded(minutes/60, 1).then(":").padded(minutes%60, 2).then(":").padded(seconds, 2)
	}
	return d.padded(minutes, 1).then(":").padded(seconds, 2)
}

// Ratio adds a quotient with so many decimals, or Dash if there is none.
func (d Digits) Ratio(part, whole, decimals int) Digits {
	if whole == 0 {
		return d.then(Dash)
	}
	var buffer [len(d.text)]byte
	d.length += copy(d.text[d.length:], strconv.AppendFloat(buffer[:0], float64(part)/float64(whole), 'f', decimals, 64))
	return d
}

// Percent adds a share, rounded down so that 100% means all, or Dash if there is none.
func (d Digits) Percent(part, whole int) Digits {
	if whole == 0 {
		return d.then(Dash)
	}
	return d.padded(100*part/whole, 1).then("%")
}

func (d Digits) sign(n int) Digits {
	if n < 0 {
		return d.then("−")
	}
	return d.then("+")
}

// Gap adds a difference in points, with its sign.
func (d Digits) Gap(n int) Digits { return d.sign(n).Number(max(n, -n)) }

// TimeGap adds a difference in seconds to the millisecond, with its sign.
func (d Digits) TimeGap(t game.Millis) Digits {
	return d.sign(int(t)).Ratio(int(max(t, -t)), int(game.Second), 3)
}

// Number is Digits.Number as a string.
func Number(n int) string { return Digits{}.Number(n).String() }

// Clock is Digits.Clock as a string.
func Clock(t game.Millis) string { return Digits{}.Clock(t).String() }

// RoughClock is Digits.RoughClock as a string.
func RoughClock(t game.Millis) string { return Digits{}.RoughClock(t).String() }

// Ratio is Digits.Ratio as a string.
func Ratio(part, whole, decimals int) string { return Digits{}.Ratio(part, whole, decimals).String() }
