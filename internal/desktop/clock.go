package desktop

import (
	"time"

	"blockfall/game"
)

const (
	// longestStep is the most game time in one frame. It keeps a hiccup from fast-forwarding a game.
	longestStep game.Millis = 250
	// stall is a gap between frames after which a game pauses.
	stall = time.Second
)

// clock cuts real time into whole milliseconds, and loses no fraction.
type clock struct{ last time.Time }

// lap returns the time since the last lap. While pieces fall, a long gap counts
// for little and a stall for nothing.
func (c *clock) lap(now time.Time, live bool) (elapsed game.Millis, stalled bool) {
	if c.last.IsZero() {
		c.last = now
	}
	gap := now.Sub(c.last)
	// The monotonic clock may stand still while a laptop sleeps; the wall clock does not.
	wallGap := now.Round(0).Sub(c.last.Round(0))
	c.last = now.Add(-gap % time.Millisecond)
	elapsed = game.Millis(gap.Milliseconds())
	switch {
	case !live:
		return elapsed, false
	case max(gap, wallGap) >= stall:
		return 0, true
	default:
		return min(elapsed, longestStep), false
	}
}
