package store

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"blockfall/internal/replay"
	"blockfall/internal/review"
)

// These bound the files, far below their size limit. The oldest reviews and the
// drills that are best known make way.
const (
	mostReviews = 5000
	mostDrills  = 300
)

// fewestToKeep is the shortest game whose accuracy says anything.
const fewestToKeep = 10

// Reviewed is what the progress screen needs of a game's review.
type Reviewed struct {
	Accuracy int                 `json:"accuracy"`
	Slips    map[review.Slip]int `json:"slips,omitempty"`
}

type reviews map[replay.ID]Reviewed

// Reviewed returns a game's review, if it has had one.
func (s *Store) Reviewed(id replay.ID) (Reviewed, bool) {
	r, ok := s.reviews.get(s)[id]
	return r, ok
}

// KeepReview notes a review of the player's own game and, the first time, adds its drills.
func (s *Store) KeepReview(r *review.Review, now time.Time) {
	if _, known := s.Reviewed(r.ID); known || len(r.Moves) < fewestToKeep {
		return
	}
	id, summary, drills := r.ID, Reviewed{r.Accuracy(), r.SlipCounts()}, r.Drills(now)
	s.reviews.change(s, func(before reviews) reviews {
		after := reviews{id: summary}
		if maps.Copy(after, before); len(after) > mostReviews {
			// An ID starts with its date.
			delete(after, slices.Min(slices.Collect(maps.Keys(before))))
		}
		return after
	})
	s.changeDrills(func(deck []review.Drill) []review.Drill {
		for _, d := range drills {
			if !slices.ContainsFunc(deck, d.Same) {
				deck = append(deck, d)
			}
		}
		return deck
	})
}

// Drills returns the deck, with what is due soonest first. It must not be changed.
func (s *Store) Drills() []review.Drill { return s.drills.get(s) }

// AnswerDrill schedules a drill again.
func (s *Store) AnswerDrill(d review.Drill, solved bool, now time.Time) {
	s.changeDrills(func(deck []review.Drill) []review.Drill {
		if i := slices.IndexFunc(deck, d.Same); i >= 0 {
			deck[i] = deck[i].Answered(solved, now)
		}
		return deck
	})
}

// RemoveDrill takes a drill out of the deck.
func (s *Store) RemoveDrill(d review.Drill) {
	s.changeDrills(func(deck []review.Drill) []review.Drill { return slices.DeleteFunc(deck, d.Same) })
}

func (s *Store) changeDrills(change func([]review.Drill) []review.Drill) {
	s.drills.change(s, func(before []review.Drill) []review.Drill {
		deck := change(slices.Clone(before))
		slices.SortStableFunc(deck, func(a, b review.Drill) int { return cmp.Compare(a.Due.Unix(), b.Due.Unix()) })
		return deck[:min(len(deck), mostDrills)]
	})
}
