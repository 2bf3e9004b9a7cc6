package human

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// Gap is a kind of wait before a key.
type Gap string

// The gaps.
const (
	First     Gap = "first"      // from a piece's arrival to a move or a turn
	FirstHold Gap = "first_hold" // from there to hold
	Straight  Gap = "straight"   // from there, or from hold, to the drop
	AfterHold Gap = "after_hold"
	LateHold  Gap = "late_hold" // to hold, after other keys
	Back      Gap = "back"      // to a key that undoes another
	Arrive    Gap = "arrive"    // from the end of a slide
	Settle    Gap = "settle"    // from a tap to the drop
	Lower     Gap = "lower"     // from a tap to a soft drop
	Landed    Gap = "landed"    // from a soft drop
	Repeat    Gap = "repeat"    // from the same key
	ToTurn    Gap = "to_turn"   // from the first move to the first turn
	ToMove    Gap = "to_move"   // the other way round
)

// IsThought reports whether a gap is mostly the mind's, and not the fingers'.
func (g Gap) IsThought() bool { return !slices.Contains([]Gap{Landed, Repeat, ToTurn, ToMove}, g) }

// The times for a piece at which a Span gives its means.
const (
	QuickPiece game.Millis = 500
	SlowPiece  game.Millis = 1400
)

// Span is how long a kind of gap is, on average over all people.
type Span struct{ Quick, Slow game.Millis }

// Habit is one person's gaps of a kind.
type Habit struct {
	Count int   // in a hundred pieces
	Shape []int // lengths that are equally likely, from the shortest, in percent of the Span's mean
}

// draw returns a length. Up to the middle one the fingers simply run on. Anything more is a pause, which is
// stretched to so many percent. It is the mean of two draws, so that a long one comes of the board and not of chance.
func (h Habit) draw(dice *Dice, pauses int) (length int, paused bool) {
	middle := len(h.Shape) / 2
	first := dice.Below(len(h.Shape))
	if first <= middle {
		return h.Shape[first], false
	}
	second := middle + 1 + dice.Below(len(h.Shape)-middle-1)
	return h.Shape[middle] + ((h.Shape[first]+h.Shape[second])/2-h.Shape[middle])*pauses/100, true
}

// at returns the length that so many percent are under.
func (h Habit) at(percent int) int { return h.Shape[len(h.Shape)*percent/100] }

// Mean returns the gap's mean, in microseconds, for someone who takes so long over a piece.
func (s Span) Mean(piece game.Millis) int {
	if piece < QuickPiece {
		return 1000 * int(s.Quick) * int(piece) / int(QuickPiece)
	}
	return 1000*int(s.Quick) + 1000*int(s.Slow-s.Quick)*int(piece-QuickPiece)/int(SlowPiece-QuickPiece)
}

// hand is the keys that move a piece, or those that turn it. The two work side by side.
type hand struct {
	used        bool
	button      fall.Button
	first, last game.Millis
}

// Fingers follows the keys of one piece, to say what kind of gap comes before the next.
type Fingers struct {
	pressed   bool
	button    fall.Button
	last      game.Millis
	slid      bool
	slidUntil game.Millis

	moving, turning hand
}

// FingersFrom returns those of a piece that appears at some time.
func FingersFrom(appeared game.Millis) Fingers { return Fingers{last: appeared} }

// IsTurn reports whether a button turns the piece.
func IsTurn(b fall.Button) bool { return b == fall.TurnCW || b == fall.TurnCCW || b == fall.TurnHalf }

// IsMove reports whether a button moves the piece sideways.
func IsMove(b fall.Button) bool { return b == fall.Left || b == fall.Right }

// Before returns the gap before a button, and the time that it counts from.
func (f *Fingers) Before(next fall.Button) (Gap, game.Millis) {
	fresh := !f.pressed || f.button == fall.Hold
	stirred := max(f.last, f.slidUntil)
	switch {
	case next == fall.Hold && !f.pressed:
		return FirstHold, f.last
	case next == fall.Hold:
		return LateHold, stirred
	case next == fall.HardDrop && fresh:
		return Straight, f.last
	case !f.pressed:
		return First, f.last
	case fresh:
		return AfterHold, f.last
	case f.button == fall.SoftDrop:
		return Landed, f.last
	case f.slid && !IsTurn(next):
		return Arrive, stirred
	case next == fall.HardDrop:
		return Settle, f.last
	case next == fall.SoftDrop:
		return Lower, f.last
	case IsTurn(next):
		return f.steering(next, &f.turning, ToTurn, &f.moving)
	default:
		return f.steering(next, &f.moving, ToMove, &f.turning)
	}
}

// steering is Before for a move or a turn that follows another.
func (f *Fingers) steering(next fall.Button, own *hand, handOver Gap, other *hand) (Gap, game.Millis) {
	switch {
	case !own.used:
		return handOver, other.first
	case own.button == next:
		return Repeat, own.last
	default:
		return Back, f.last
	}
}

// Press notes a key.
func (f *Fingers) Press(b fall.Button, at game.Millis) {
	f.pressed, f.button, f.last = true, b, at
	f.slid = f.slid && IsTurn(b)
	switch {
	case IsTurn(b):
		f.turning.press(b, at)
	case IsMove(b):
		f.moving.press(b, at)
	default:
		f.moving, f.turning = hand{}, hand{}
	}
}

// Slide notes that a held key moved the piece.
func (f *Fingers) Slide(at game.Millis) { f.slid, f.slidUntil = true, at }

func (h *hand) press(b fall.Button, at game.Millis) {
	if !h.used {
		h.first = at
	}
	h.used, h.button, h.last = true, b, at
}
