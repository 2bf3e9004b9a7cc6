package board

import (
	"slices"

	"blockfall/game"
)

const (
	mostFlashes = 3
	// flashWindow is a second, and a slow frame by which a flash may show late.
	flashWindow = game.Second + 50
	// flashPeriod is how far back a flash can depend on which earlier ones were shown.
	flashPeriod = 10 * game.Second
	// changeStep is the step on which words and colours change, when they change often.
	changeStep game.Millis = 250
)

// moments are the latest times of something, the last one first. Each is 0 until there has been one.
type moments [mostFlashes]game.Millis

func (m *moments) add(at game.Millis) {
	if m[0] != at {
		copy(m[1:], m[:])
		m[0] = at
	}
}

func (m *moments) countBefore(now game.Millis) (count int) {
	for _, at := range m {
		if at > 0 && at < now && now-at < flashWindow {
			count++
		}
	}
	return count
}

// flashLimit lets the effects of one board begin at three moments in any second.
type flashLimit struct{ asked, spent, shown moments }

// admit reports whether an effect may begin, and counts it if so. A slight one leaves a flash for a clear.
func (f *flashLimit) admit(at game.Millis, slight bool) bool {
	// A replay works its effects out afresh for each picture, from its latest events. So that it always
	// finds the same, each period takes all that was asked for before it as spent.
	if at/flashPeriod != f.asked[0]/flashPeriod {
		f.spent = f.asked
	}
	f.asked.add(at)
	room := mostFlashes - f.spent.countBefore(at)
	if slight {
		room--
	}
	if room <= 0 && !f.showed(at) {
		return false
	}
	f.spent.add(at)
	f.shown.add(at)
	return true
}

// showed reports whether an effect began at a time in the last second.
func (f *flashLimit) showed(at game.Millis) bool { return slices.Contains(f.shown[:], at) }

// calm keeps something that is shown from blinking. A change that comes soon after another waits for the
// next step, so there are five at most in a second. It takes two changes to make a flash.
type calm[T any] struct {
	before          T
	changedAt, from game.Millis
}

// leave notes that a value has just given way to another.
func (c *calm[T]) leave(old T, now game.Millis) {
	if now == c.changedAt || c.waits(now) {
		c.changedAt = now
		return
	}
	c.before, c.from = old, now
	if c.changedAt > 0 && now > c.changedAt && now-c.changedAt < 2*changeStep {
		c.from += changeStep - now%changeStep
	}
	c.changedAt = now
}

func (c *calm[T]) waits(now game.Millis) bool { return now >= c.changedAt && now < c.from }

// shown returns the latest value, or the one before it while that waits.
func (c *calm[T]) shown(latest T, now game.Millis) T {
	if c.waits(now) {
		return c.before
	}
	return latest
}
