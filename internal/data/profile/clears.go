package profile

import "blockfall/internal/learn/clearrun"

// ClearRuns is how runs of perfect clears have gone, and how the player likes to play them.
type ClearRuns struct {
	Best        int  `json:"best,omitempty"`         // clears in one run
	BestUnaided int  `json:"best_unaided,omitempty"` // with no set-up shown
	HideSetUps  bool `json:"hide_set_ups,omitempty"`
}

// RunKey returns the key of one clear of a run or, for 0, of whole runs.
func RunKey(number int) TrainerKey { return TrainerKey(clearrun.Key(number)) }

// ClearRuns returns the longest runs.
func (p *Profile) ClearRuns() ClearRuns { return p.clearRuns.Get() }

// NoteClearRun keeps how far a run has got, if none got further.
func (p *Profile) NoteClearRun(length int, aided bool) {
	p.clearRuns.Change(func(r ClearRuns) ClearRuns {
		r.Best = max(r.Best, length)
		if !aided {
			r.BestUnaided = max(r.BestUnaided, length)
		}
		return r
	})
}

// HideSetUps chooses whether a run outlines the best set-up.
func (p *Profile) HideSetUps(hide bool) {
	p.clearRuns.Change(func(r ClearRuns) ClearRuns {
		r.HideSetUps = hide
		return r
	})
}
