package journey

import (
	"sync"
	"time"

	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// Date is a day of the calendar, at midnight UTC whatever the player's zone.
type Date struct{ time.Time }

// DateOf returns the day that it is at a time, where the player is.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

// Plus returns the date so many days later.
func (d Date) Plus(days int) Date { return Date{d.AddDate(0, 0, days)} }

// SinceMonday returns the days of its week that come before it.
func (d Date) SinceMonday() int { return (int(d.Weekday()) + 6) % 7 }

func (d Date) String() string { return d.Format(time.DateOnly) }

// DailyID returns the ID of a day's game, such as daily-fall-2030-01-02.
func DailyID(r Road, d Date) ID { return ID("daily-" + r.Name() + "-" + d.String()) }

// Daily returns a day's game. Its kind follows from the day of the week, and its board from the date.
func Daily(r Road, d Date) *Level {
	l := &Level{ID: DailyID(r, d), Road: r, Date: d, Place: mode.Place(d.YearDay()) % mode.PlaceCount}
	l.Challenge = sync.OnceValue(func() *challenge.Challenge {
		c := [RoadCount]func(Date) *challenge.Challenge{dealFalling, dealDragging}[r](d)
		c.ID = string(l.ID)
		return c
	})
	return l
}

// Introduction returns the level that brings in the rule of a day's game, or nil.
func (l *Level) Introduction() *Level {
	if l.Date.IsZero() {
		return nil
	}
	// From Sunday.
	ids := [RoadCount][7]string{
		Falling:  {"", "fall-pearls", "fall-boat", "", "fall-flood", "fall-sprout", "fall-icicle"},
		Dragging: {"drag-moon", "drag-oyster", "drag-fish", "drag-basket", "drag-stalactites", "drag-frost", "drag-flame"},
	}
	first, _ := Find(ids[l.Road][l.Date.Weekday()])
	return first
}
