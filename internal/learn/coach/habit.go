package coach

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"blockfall/game"
)

// Habit is something to work on: a kind of slip, or a way of losing time in a race.
type Habit string

// The habits that are no kind of slip.
const (
	ExtraKeys  Habit = "extra_keys"
	Hesitation Habit = "hesitation"
	Misdrops   Habit = "misdrops"
)

const (
	// pieceTimeWeight ranks lost time among slips: the time of one usual piece weighs as much as an inaccuracy.
	pieceTimeWeight = 100
	// tooHighToLearn is the height from which a slip makes a poor example.
	tooHighToLearn = 12
)

// Cost is what a habit cost in one game, or in several.
type Cost struct {
	Count  int         `json:"count"`
	Weight int         `json:"weight"`           // the sum of the losses, or what the time weighs
	Time   game.Millis `json:"time_ms,omitzero"` // for a habit that loses time
	// Piece is the number of the game's clearest example, and Clarity ranks that among other games'.
	Piece   int `json:"piece"`
	Clarity int `json:"clarity"`
}

// Costs is what each habit cost.
type Costs map[Habit]Cost

// Add adds a cost to a habit's, and keeps the clearer example.
func (all Costs) Add(h Habit, c Cost) {
	sum := all[h]
	if sum.Count == 0 || c.Clarity > sum.Clarity {
		sum.Piece, sum.Clarity = c.Piece, c.Clarity
	}
	sum.Count += c.Count
	sum.Weight += c.Weight
	sum.Time += c.Time
	all[h] = sum
}

// Ranked returns the habits, costliest first.
func (all Costs) Ranked() []Habit {
	return slices.SortedFunc(maps.Keys(all), func(a, b Habit) int {
		return cmp.Or(cmp.Compare(all[b].Weight, all[a].Weight), cmp.Compare(a, b))
	})
}

// LosesTime tells the habits that cost seconds from the kinds of slip.
func (h Habit) LosesTime() bool { return h == ExtraKeys || h == Hesitation }

// IsKnown reports whether this version has the habit. A file may hold a later one's.
func (h Habit) IsKnown() bool {
	return h.LosesTime() || h == Misdrops || slices.Contains(Slips(), Slip(h))
}

// Habit returns that of a slip. A misdrop has another cure than a decision that does the same harm.
func (v *Verdict) Habit() Habit {
	if v.Misdrop {
		return Misdrops
	}
	return Habit(v.Reason.Slip)
}

// Costs returns what each habit cost in the game.
func (r *Report) Costs() Costs {
	all := Costs{}
	for habit, cost := range r.EachCost() {
		all.Add(habit, cost)
	}
	return all
}

// EachCost yields what each piece cost, by habit, in the order of play.
func (r *Report) EachCost() iter.Seq2[Habit, Cost] {
	return func(yield func(Habit, Cost) bool) {
		for i := range r.Moves {
			m, p := &r.Moves[i], &r.Timing.Pieces[i]
			// A top-out is where other slips lead, and no habit.
			isHabit := m.Grade.IsSlip() && m.Reason.Slip != NoReason && m.Reason.Slip != TopsOut
			if isHabit && !yield(m.Habit(), slipCost(m)) {
				return
			}
			if r.IsRace() && p.Fault && !yield(ExtraKeys, r.timeCost(m, p.FaultTime)) {
				return
			}
			if r.IsRace() && p.PauseTime > 0 && !yield(Hesitation, r.timeCost(m, p.PauseTime)) {
				return
			}
		}
	}
}

func slipCost(m *Move) Cost {
	c := Cost{Count: 1, Weight: m.Loss, Piece: m.Number, Clarity: m.Loss}
	if m.Board.Top() >= tooHighToLearn {
		c.Clarity /= 10
	}
	return c
}

func (r *Report) timeCost(m *Move, lost game.Millis) Cost {
	weight := int(pieceTimeWeight * lost / max(r.Timing.Usual, 1))
	return Cost{Count: 1, Weight: weight, Time: lost, Piece: m.Number, Clarity: int(lost)}
}

// SlipCounts returns how often each kind of slip came up.
func (r *Review) SlipCounts() map[Slip]int {
	counts := map[Slip]int{}
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Grade.IsSlip() {
			counts[m.Reason.Slip]++
		}
	}
	return counts
}
