package profile

import (
	"slices"
	"time"

	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/mode"
)

// DrillsFile holds the deck.
const DrillsFile = "drills.json"

// mostSpareDrills bounds those that the player has neither made nor answered. The oldest of them make way.
const mostSpareDrills = 300

// Drills returns the deck, with what is due soonest first. It must not be changed.
func (p *Profile) Drills() []drill.Drill { return p.drills.Get() }

// DrillsDue returns how many drills, from the first, are due now.
func (p *Profile) DrillsDue() int {
	deck, now := p.Drills(), p.now()
	if i := slices.IndexFunc(deck, func(d drill.Drill) bool { return d.Due.After(now) }); i >= 0 {
		return i
	}
	return len(deck)
}

// AnswerDrill schedules a drill again.
func (p *Profile) AnswerDrill(d drill.Drill, solved bool) {
	p.noteDrill()
	p.reschedule(d, func(d drill.Drill, now time.Time) drill.Drill { return d.Answered(solved, now) })
}

// SkipDrill puts a drill off, and counts no answer.
func (p *Profile) SkipDrill(d drill.Drill) { p.reschedule(d, drill.Drill.Skipped) }

func (p *Profile) reschedule(d drill.Drill, change func(drill.Drill, time.Time) drill.Drill) {
	now := p.now()
	p.changeDrills(func(deck []drill.Drill) []drill.Drill {
		if i := slices.IndexFunc(deck, d.Same); i >= 0 {
			deck[i] = change(deck[i], now)
		}
		return deck
	})
}

// DrillsFor returns the drills that came from a habit.
func (p *Profile) DrillsFor(h coach.Habit) []drill.Drill {
	return slices.DeleteFunc(slices.Clone(p.Drills()), func(d drill.Drill) bool { return coach.Habit(d.Slip) != h })
}

// RemoveDrill takes a drill out of the deck.
func (p *Profile) RemoveDrill(d drill.Drill) {
	p.changeDrills(func(deck []drill.Drill) []drill.Drill { return slices.DeleteFunc(deck, d.Same) })
}

// KeepDrill adds a position of the player's own to the deck, due at once. It reports false if its stack is too high.
func (p *Profile) KeepDrill(s *coach.Scene, from mode.ID) bool {
	if s.IsLowEnoughToDrill() {
		p.AddDrills([]drill.Drill{drill.Of(s, from, p.now())})
	}
	return s.IsLowEnoughToDrill()
}

// AddDrills adds those that the deck does not have.
func (p *Profile) AddDrills(drills []drill.Drill) {
	p.changeDrills(func(deck []drill.Drill) []drill.Drill {
		for _, d := range drills {
			if i := slices.IndexFunc(deck, d.Same); i >= 0 {
				deck[i].Spare = deck[i].Spare && d.Spare
			} else {
				deck = append(deck, d)
			}
		}
		return deck
	})
}

// changeDrills gives change a copy of the deck, and then sorts and trims it.
func (p *Profile) changeDrills(change func([]drill.Drill) []drill.Drill) {
	p.drills.Change(func(before []drill.Drill) []drill.Drill {
		deck := change(slices.Clone(before))
		slices.SortStableFunc(deck, func(a, b drill.Drill) int { return a.Due.Compare(b.Due) })
		return withoutOldestSpares(deck)
	})
}

func withoutOldestSpares(deck []drill.Drill) []drill.Drill {
	surplus := -mostSpareDrills
	for i := range deck {
		if deck[i].Spare {
			surplus++
		}
	}
	return slices.DeleteFunc(deck, func(d drill.Drill) bool {
		goes := d.Spare && surplus > 0
		if goes {
			surplus--
		}
		return goes
	})
}
