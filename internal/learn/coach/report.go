package coach

import (
	"cmp"
	"slices"

	"blockfall/internal/record/mode"
)

// mostFaultStops keeps a game's slips from being lost among its faults.
const mostFaultStops = 10

// Report is a review, with all that follows from its grades and its replay.
type Report struct {
	*Review
	Timing Timing
	Bouts  []Bout // in a match
}

// Report reads the replay again for a finished review. It is too slow for a frame.
func (r *Review) Report() *Report {
	return &Report{Review: r, Timing: r.timing(), Bouts: r.bouts()}
}

// IsRace reports whether time is the game's result.
func (r *Report) IsRace() bool { return r.Spec.Ranking == mode.ByTime }

// BoutOf returns the index of the round that a move is in, or -1 outside a match.
func (r *Report) BoutOf(move int) int {
	return slices.IndexFunc(r.Bouts, func(b Bout) bool { return move < b.First+len(b.Moves) })
}

// CostliestFaults returns the indexes of up to so many pieces that took extra keys, costliest first.
func (r *Report) CostliestFaults(most int) (faults []int) {
	pieces := r.Timing.Pieces
	for i := range pieces {
		if pieces[i].Fault {
			faults = append(faults, i)
		}
	}
	slices.SortStableFunc(faults, func(a, b int) int { return cmp.Compare(pieces[b].FaultTime, pieces[a].FaultTime) })
	return faults[:min(len(faults), most)]
}

// Stops returns the indexes of the moves that are worth another look, in order: slips, the turns
// of lost rounds and, in a race, hesitations and the costliest faults.
func (r *Report) Stops() (stops []int) {
	for i := range r.Moves {
		if r.Moves[i].Grade.IsSlip() || r.IsRace() && r.Timing.Pieces[i].PauseTime > 0 {
			stops = append(stops, i)
		}
	}
	for _, b := range r.Bouts {
		if b.Turn != nil {
			stops = append(stops, b.Turn.Move.Number-1)
		}
	}
	if r.IsRace() {
		stops = append(stops, r.CostliestFaults(mostFaultStops)...)
	}
	slices.Sort(stops)
	return slices.Compact(stops)
}
