package session

import (
	"encoding/json"
	"slices"
	"time"

	"blockfall/internal/review"
)

// DrillsFile holds the deck.
const DrillsFile = "drills.json"

// mostSpareDrills bounds those that the player has neither made nor answered. The oldest of them make way.
const mostSpareDrills = 300

// Drills returns the deck, with what is due soonest first. It must not be changed.
func (m *Manager) Drills() []review.Drill { return m.drills.Get() }

// DrillsDue returns how many drills, from the first, are due now.
func (m *Manager) DrillsDue() int {
	deck, now := m.Drills(), m.Now()
	if i := slices.IndexFunc(deck, func(d review.Drill) bool { return d.Due.After(now) }); i >= 0 {
		return i
	}
	return len(deck)
}

// AnswerDrill schedules a drill again.
func (m *Manager) AnswerDrill(d review.Drill, solved bool) {
	m.noteDrill()
	now := m.Now()
	m.changeDrills(func(deck []review.Drill) []review.Drill {
		if i := slices.IndexFunc(deck, d.Same); i >= 0 {
			deck[i] = deck[i].Answered(solved, now)
		}
		return deck
	})
}

// SkipDrill puts a drill off, and counts no answer.
func (m *Manager) SkipDrill(d review.Drill) {
	now := m.Now()
	m.changeDrills(func(deck []review.Drill) []review.Drill {
		if i := slices.IndexFunc(deck, d.Same); i >= 0 {
			deck[i] = deck[i].Skipped(now)
		}
		return deck
	})
}

// DrillsFor returns the drills that came from a habit.
func (m *Manager) DrillsFor(h review.Habit) []review.Drill {
	return slices.DeleteFunc(slices.Clone(m.Drills()), func(d review.Drill) bool { return review.Habit(d.Slip) != h })
}

// RemoveDrill takes a drill out of the deck.
func (m *Manager) RemoveDrill(d review.Drill) {
	m.changeDrills(func(deck []review.Drill) []review.Drill { return slices.DeleteFunc(deck, d.Same) })
}

// KeepDrill adds a position of the player's own to the deck, due at once. It reports false if that cannot be played.
func (m *Manager) KeepDrill(d review.Drill) bool {
	d.Due = m.Now().UTC().Truncate(time.Second)
	stored, err := json.Marshal(d)
	// What the file would refuse must never get into it.
	if err != nil || json.Unmarshal(stored, &d) != nil {
		return false
	}
	m.addDrills([]review.Drill{d})
	return true
}

func (m *Manager) addDrills(drills []review.Drill) {
	m.changeDrills(func(deck []review.Drill) []review.Drill {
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
func (m *Manager) changeDrills(change func([]review.Drill) []review.Drill) {
	m.drills.Change(func(before []review.Drill) []review.Drill {
		deck := change(slices.Clone(before))
		slices.SortStableFunc(deck, func(a, b review.Drill) int { return a.Due.Compare(b.Due) })
		return withoutOldestSpares(deck)
	})
}

func withoutOldestSpares(deck []review.Drill) []review.Drill {
	surplus := -mostSpareDrills
	for i := range deck {
		if deck[i].Spare {
			surplus++
		}
	}
	return slices.DeleteFunc(deck, func(d review.Drill) bool {
		goes := d.Spare && surplus > 0
		if goes {
			surplus--
		}
		return goes
	})
}
