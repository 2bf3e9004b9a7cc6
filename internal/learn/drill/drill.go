// Package drill is a position in which the player slipped, and when it is to be tried again.
package drill

import (
	"time"

	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

const (
	afterFailing = 5 * time.Minute
	afterSolving = 24 * time.Hour
	longestRun   = 6
)

// Drill holds all that it needs, so it outlives its replay.
type Drill struct {
	Challenge *challenge.Challenge `json:"challenge"`
	Mode      string               `json:"mode"`           // of the game that it is from
	Slip      coach.Slip           `json:"slip,omitempty"` // that the player made there
	Due       time.Time            `json:"due"`
	Solved    int                  `json:"solved"` // times in a row
	// Spare says that the coach made it and the player has not answered it, so it may make way for a newer one.
	Spare bool `json:"spare,omitempty"`
}

// Of returns a scene of a game as a drill that is due at once.
func Of(s *coach.Scene, from mode.ID, now time.Time) Drill {
	return Drill{Challenge: s.Challenge(), Mode: from.Name(), Due: now.UTC().Truncate(time.Second)}
}

// From returns the drills that a review gives.
func From(r *coach.Review, now time.Time) (drills []Drill) {
	for _, m := range r.Drillable() {
		d := Of(&m.Scene, r.Spec.Mode, now)
		d.Slip, d.Spare = m.Reason.Slip, true
		drills = append(drills, d)
	}
	return drills
}

// Same reports whether two drills ask the same thing.
func (d Drill) Same(other Drill) bool {
	a, b := &d.Challenge.Start, &other.Challenge.Start
	sameAim := d.Mode == other.Mode && d.Challenge.Goal.Sound.Aim == other.Challenge.Goal.Sound.Aim
	sameRules := a.Rules.Spins == b.Rules.Spins && a.Rules.Attack == b.Rules.Attack
	return a.Queue == b.Queue && a.Held == b.Held && sameAim && sameRules && a.Board == b.Board
}

// Answered returns the drill with its next date: five minutes on if it was failed,
// and else a day, and three times as long for each time in a row.
func (d Drill) Answered(solved bool, now time.Time) Drill {
	d.Spare = false
	wait := afterFailing
	if solved {
		d.Solved++
		wait = afterSolving
		for range min(d.Solved, longestRun) - 1 {
			wait *= 3
		}
	} else {
		d.Solved = 0
	}
	d.Due = now.UTC().Truncate(time.Second).Add(wait)
	return d
}

// Skipped returns the drill put off for five minutes at least, with its run of answers as it was.
func (d Drill) Skipped(now time.Time) Drill {
	if later := now.UTC().Truncate(time.Second).Add(afterFailing); later.After(d.Due) {
		d.Due = later
	}
	return d
}
