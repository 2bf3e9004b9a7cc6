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

// Stops returns the indexes of the moves that are worth another look, in order: slips, what
// decided each lost round and, in a race, hesitations and the costliest faults.
func (r *Report) Stops() (stops []int) {
	for _, m := range r.Shown() {
		stops = append(stops, m.Number-1)
	}
	for i := range r.Moves {
		if r.IsRace() && r.Timing.Pieces[i].PauseTime > 0 {
			stops = append(stops, i)
		}
	}
	for _, b := range r.Bouts {
		if why := b.Why(); why.Move != nil {
			stops = append(stops, why.Move.Number-1)
		}
	}
	if r.IsRace() {
		stops = append(stops, r.CostliestFaults(mostFaultStops)...)
	}
	slices.Sort(stops)
	return slices.Compact(stops)
}

const (
	// A game is weak if this percent of its moves, and more than a few, are mistakes or blunders.
	weakShare = 15
	// mostExamples is how many slips of a weak game are shown.
	mostExamples = 3
)

// Focus returns the one habit to show of a weak game, in place of all its slips. It reports false for any other game.
func (r *Report) Focus() (habit Habit, isWeak bool) {
	counts := r.Counts()
	bad, graded := counts[Mistake]+counts[Blunder], 0
	for _, count := range counts {
		graded += count
	}
	if bad <= mostExamples || 100*bad < weakShare*graded {
		return "", false
	}
	habits := slices.DeleteFunc(r.Costs().Ranked(), Habit.LosesTime)
	if len(habits) == 0 {
		return "", false
	}
	return habits[0], true
}

// Shown returns the slips to point out, in order: all of them, or the clearest examples of a weak game's Focus.
func (r *Report) Shown() (slips []*Move) {
	focus, isWeak := r.Focus()
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Grade.IsSlip() && (!isWeak || m.Habit() == focus) {
			slips = append(slips, m)
		}
	}
	if isWeak {
		slips = firstApart(slips, mostExamples, func(m *Move) int { return slipCost(m).Clarity })
		slices.SortFunc(slips, func(a, b *Move) int { return a.Number - b.Number })
	}
	return slips
}

// Worst returns up to so many of the slips that are shown, worst first. One that closely follows a worse
// one is usually part of the same trouble, and is left out.
func (r *Report) Worst(most int) []*Move { return worstOf(r.Shown(), most) }

func worstOf(slips []*Move, most int) []*Move {
	return firstApart(slips, most, func(m *Move) int { return m.Loss })
}

// firstApart returns up to so many slips by some measure, the greatest first, of which no two are neighbours.
func firstApart(slips []*Move, most int, measure func(*Move) int) (worst []*Move) {
	slices.SortStableFunc(slips, func(a, b *Move) int { return cmp.Compare(measure(b), measure(a)) })
	for _, m := range slips {
		adjacent := func(w *Move) bool { return max(m.Number-w.Number, w.Number-m.Number) == 1 }
		if len(worst) < most && !slices.ContainsFunc(worst, adjacent) {
			worst = append(worst, m)
		}
	}
	return worst
}
