package profile

import (
	"encoding/json"
	"slices"
	"time"

	"blockfall/internal/learn/coach"
)

// DrillsFile holds the deck.
const DrillsFile = "drills.json"

// mostSpareDrills bounds those that the player has neither made nor answered. The oldest of them make way.
const mostSpareDrills = 300

// Drills returns the deck, with what is due soonest first. It must not be changed.
func (p *Profile) Drills() []coach.Drill { return p.drills.Get() }

// DrillsDue returns how many drills, from the first, are due now.
func (p *Profile) DrillsDue() int {
	deck, now := p.Drills(), p.now()
	if i := slices.IndexFunc(deck, func(d coach.Drill) bool { return d.Due.After(now) }); i >= 0 {
		return i
	}
	return len(deck)
}

// AnswerDrill schedules a drill again.
func (p *Profile) AnswerDrill(d coach.Drill, solved bool) {
	p.noteDrill()
	now := p.now()
	p.changeDrills(func(deck []coach.Drill) []coach.Drill {
		if i := slices.IndexFunc(deck, d.Same); i >= 0 {
			deck[i] = deck[i].Answered(solved, now)
		}
		return deck
	})
}

// SkipDrill puts a drill off, and counts no answer.
func (p *Profile) SkipDrill(d coach.Drill) {
	now := p.now()
	p.changeDrills(func(deck []coach.Drill) []coach.Drill {
		if i := slices.IndexFunc(deck, d.Same); i >= 0 {
			deck[i] = deck[i].Skipped(now)
		}
		return deck
	})
}

// DrillsFor returns the drills that came from a habit.
func (p *Profile) DrillsFor(h coach.Habit) []coach.Drill {
	return slices.DeleteFunc(slices.Clone(p.Drills()), func(d coach.Drill) bool { return coach.Habit(d.Slip) != h })
}

// RemoveDrill takes a drill out of the deck.
func (p *Profile) RemoveDrill(d coach.Drill) {
	p.changeDrills(func(deck []coach.Drill) []coach.Drill { return slices.DeleteFunc(deck, d.Same) })
}

// KeepDrill adds a position of the player's own to the deck, due at once. It reports false if that cannot be played.
func (p *Profile) KeepDrill(d coach.Drill) bool {
	d.Due = p.now().UTC().Truncate(time.Second)
	stored, err := json.Marshal(d)
	// What the file would refuse must never get into it.
	if err != nil || json.Unmarshal(stored, &d) != nil {
		return false
	}
	p.AddDrills([]coach.Drill{d})
	return true
}

// AddDrills adds those that the deck does not have.
func (p *Profile) AddDrills(drills []coach.Drill) {
	p.changeDrills(func(deck []coach.Drill) []coach.Drill {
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
func (p *Profile) changeDrills(change func([]coach.Drill) []coach.Drill) {
	p.drills.Change(func(before []coach.Drill) []coach.Drill {
		deck := change(slices.Clone(before))
		slices.SortStableFunc(deck, func(a, b coach.Drill) int { return a.Due.Compare(b.Due) })
		return withoutOldestSpares(deck)
	})
}

func withoutOldestSpares(deck []coach.Drill) []coach.Drill {
	surplus := -mostSpareDrills
	for i := range deck {
		if deck[i].Spare {
			surplus++
		}
	}
	return slices.DeleteFunc(deck, func(d coach.Drill) bool {
		goes := d.Spare && surplus > 0
		if goes {
			surplus--
		}
		return goes
	})
}
