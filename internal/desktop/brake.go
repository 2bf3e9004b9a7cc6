package desktop

import "time"

const (
	// brakeSlack is how many frames may come early, as they do while a driver's queue fills.
	brakeSlack = 3
	// askEvery is how soon the brake learns of a faster display.
	askEvery = 3 * time.Second
)

// brake holds frames to the display's rate where the driver ignores vsync. Where vsync works, it never waits.
type brake struct {
	ask func() time.Duration // for the time between two pictures of the fastest display

	interval     time.Duration
	askedAt, due time.Time
}

// wait returns how long to hold a frame back.
func (b *brake) wait(now time.Time) time.Duration {
	if b.askedAt.IsZero() || b.due.After(now) && now.Sub(b.askedAt) >= askEvery {
		// A display's true rate is a little off the one that it names.
		b.interval, b.askedAt = b.ask()*99/100, now
	}
	if earliest := now.Add(-brakeSlack * b.interval); b.due.Before(earliest) {
		b.due = earliest
	}
	wait := max(b.due.Sub(now), 0)
	b.due = b.due.Add(b.interval)
	return wait
}
