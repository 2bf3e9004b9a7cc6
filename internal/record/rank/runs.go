package rank

import (
	"slices"

	"blockfall/game"
)

// How many runs the two averages are taken over.
const (
	ShortAverage = 5
	LongAverage  = 12
)

// Runs is how a player's races of one kind have gone. It is never changed in place.
type Runs struct {
	Begun    int           `json:"begun"`
	Finished int           `json:"finished"`
	Latest   []game.Millis `json:"latest_ms,omitempty"` // the times of those finished, oldest first
}

// WithFinish returns the runs with one more finished. It counts as begun too if it began before runs were counted.
func (r Runs) WithFinish(t game.Millis) Runs {
	r.Finished++
	r.Begun = max(r.Begun, r.Finished)
	r.Latest = append(slices.Clone(r.last(LongAverage-1)), t)
	return r
}

func (r Runs) last(count int) []game.Millis { return r.Latest[max(len(r.Latest)-count, 0):] }

// Average returns the mean of the last finished runs without their best and their worst, if there are so many.
func (r Runs) Average(count int) (mean game.Millis, known bool) {
	times := r.last(count)
	if len(times) < count {
		return 0, false
	}
	sum := -slices.Min(times) - slices.Max(times)
	for _, t := range times {
		sum += t
	}
	kept := game.Millis(count - 2)
	return (sum + kept/2) / kept, true
}
