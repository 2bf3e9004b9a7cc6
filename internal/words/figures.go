package words

import (
	"fmt"
	"strconv"

	"blockfall/game"
)

// Dash stands where there is no figure.
const Dash = "—"

// Number spells a count with commas between the thousands.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Clock spells a time to the millisecond, as 1:02.345.
func Clock(t game.Millis) string {
	return fmt.Sprintf("%s.%03d", RoughClock(t), t%game.Second)
}

// RoughClock spells a time in whole seconds, as 1:02 or 1:00:02.
func RoughClock(t game.Millis) string {
	minutes, seconds := t/game.Minute, t%game.Minute/game.Second
	if minutes >= 60 {
		return fmt.Sprintf("%d:%02d:%02d", minutes/60, minutes%60, seconds)
	}
	return fmt.Sprintf("%d:%02d", minutes, seconds)
}

// Ratio spells a quotient with so many decimals, or Dash if there is none.
func Ratio(part, whole, decimals int) string {
	if whole == 0 {
		return Dash
	}
	return strconv.FormatFloat(float64(part)/float64(whole), 'f', decimals, 64)
}

// Gap spells a difference with its sign, by spelling its size.
func Gap[T ~int](difference T, spell func(T) string) string {
	if difference < 0 {
		return "−" + spell(-difference)
	}
	return "+" + spell(difference)
}

// Seconds spells a time in seconds, to the millisecond.
func Seconds(t game.Millis) string { return Ratio(int(t), int(game.Second), 3) }

// Percent spells a share, rounded down so that 100% means all, or Dash if there
// is none.
func Percent(part, whole int) string {
	if whole == 0 {
		return Dash
	}
	return strconv.Itoa(100*part/whole) + "%"
}
