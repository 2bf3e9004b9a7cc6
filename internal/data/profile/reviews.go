package profile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/replay"
)

// mostReviews bounds the file, far below its size limit. The oldest make way.
const mostReviews = 5000

// Ending tells apart the ways in which one saved game was ended.
type Ending struct {
	ID    replay.ID   `json:"id"`
	Score int         `json:"score"`
	Time  game.Millis `json:"time_ms"`
}

// EndingOf returns the ending of a game with a result.
func EndingOf(id replay.ID, result replay.Result) Ending {
	return Ending{ID: id, Score: result.Score, Time: result.Time}
}

// Key names the ending in a file.
func (e Ending) Key() string { return fmt.Sprintf("%s/%d/%d", e.ID, e.Score, e.Time) }

// Reviewed is what the progress screen needs of a game's review.
type Reviewed struct {
	Accuracy int                `json:"accuracy"`
	Slips    map[coach.Slip]int `json:"slips,omitempty"`
	// Ending is the zero value in the first release's reviews.
	Ending Ending `json:"ending,omitzero"`
	// Method is the coach.Method. The first release's reviews have none, nor any of what follows.
	Method  int         `json:"method,omitempty"`
	Presses int         `json:"presses,omitempty"`
	Habits  coach.Costs `json:"habits,omitempty"`
	// Began is when the game did, or when it was imported if it has no date. Version 1 did not store it.
	Began time.Time `json:"began,omitzero"`
}

// IsCurrent reports whether the accuracy was worked out as it is today.
func (r Reviewed) IsCurrent() bool { return r.Method == coach.Method }

// reviews has a game's first review under its ID, and any other under its ending's key.
type reviews map[string]Reviewed

func (all reviews) of(e Ending) (Reviewed, bool) {
	if first := all[string(e.ID)]; first.Ending == e {
		return first, true
	}
	later, ok := all[e.Key()]
	return later, ok
}

// with returns the reviews with one more, unless its ending has one.
func (all reviews) with(r Reviewed) reviews {
	if _, known := all.of(r.Ending); known {
		return all
	}
	key := string(r.Ending.ID)
	if _, taken := all[key]; taken {
		key = r.Ending.Key()
	}
	after := store.With(all, key, r)
	if len(after) > mostReviews {
		delete(after, all.oldestFirst()[0])
	}
	return after
}

// oldestFirst returns the keys by the dates of their games. One with no date counts as new, so that it is never the first to go.
func (all reviews) oldestFirst() []string {
	dates := make(map[string]string, len(all))
	for key, r := range all {
		switch {
		case !r.Began.IsZero():
			dates[key] = r.Began.UTC().Format("20060102-150405")
		case !replay.ID(key).IsDated():
			dates[key] = "9"
		default:
			// The key starts with its date.
			dates[key] = key
		}
	}
	return slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(cmp.Compare(dates[a], dates[b]), cmp.Compare(a, b)) })
}

// Reviewed returns a game's first review, if it has had one.
func (p *Profile) Reviewed(id replay.ID) (Reviewed, bool) {
	r, ok := p.reviews.Get()[string(id)]
	return r, ok
}

// ReviewOf returns the review of a listed game, if it has had one.
func (p *Profile) ReviewOf(g store.Game) (Reviewed, bool) {
	if r, ok := p.reviews.Get().of(EndingOf(g.ID, g.Result)); ok {
		return r, true
	}
	if g.File != string(g.ID)+replay.Extension {
		return Reviewed{}, false
	}
	return p.OldReview(g.ID)
}

// OldReview returns a review of the first release, which does not say what ending it is of.
func (p *Profile) OldReview(id replay.ID) (Reviewed, bool) {
	r, ok := p.Reviewed(id)
	if !ok || r.Ending != (Ending{}) {
		return Reviewed{}, false
	}
	return r, true
}

// SaveReview notes a review of the player's own game and, the first time, adds its drills.
func (p *Profile) SaveReview(r *coach.Report) {
	summary := Reviewed{
		Accuracy: r.Accuracy(), Slips: r.SlipCounts(), Ending: EndingOf(r.ID, r.Result),
		Method: coach.Method, Presses: r.Presses(), Habits: r.Costs(), Began: r.Began.UTC().Truncate(time.Second),
	}
	if !p.HasReview(summary.Ending) {
		p.reviews.Change(func(before reviews) reviews { return before.with(summary) })
		p.AddDrills(drill.From(r.Review, p.now()))
	}
	// These come last, since a screen that sees them offers the drills.
	p.saveFindings(r)
}

// ForgetReview drops the review of a game.
func (p *Profile) ForgetReview(g store.Game) {
	p.forgetFindings(g)
	known, ok := p.ReviewOf(g)
	if !ok {
		return
	}
	p.reviews.Change(func(before reviews) reviews {
		after := maps.Clone(before)
		for _, key := range []string{string(g.ID), known.Ending.Key()} {
			if after[key].Ending == known.Ending {
				delete(after, key)
			}
		}
		return after
	})
}

// HasReview reports whether an ending of a game has been reviewed.
func (p *Profile) HasReview(e Ending) bool {
	_, known := p.reviews.Get().of(e)
	return known
}

// ReviewCount returns how many reviews are stored, so that a screen can tell when one more has come.
func (p *Profile) ReviewCount() int { return len(p.reviews.Get()) }
