package rank

import (
	"slices"

	"blockfall/game"
)

const (
	paceParts     = 30
	fewestForPace = 10
)

// PaceOf returns the pieces a minute over equal parts of a game. Each piece is
// spread over the time that it took, and each part takes in its neighbours, or
// a short game would be all spikes.
func PaceOf(locks []game.Millis, length game.Millis) []int {
	if len(locks) < fewestForPace || length == 0 {
		return nil
	}
	placedBy := func(t game.Millis) float64 {
		n, _ := slices.BinarySearch(locks, t+1)
		if n == len(locks) {
			return float64(n)
		}
		from := game.Millis(0)
		if n > 0 {
			from = locks[n-1]
		}
		return float64(n) + float64(t-from)/float64(locks[n]-from)
	}
	pace := make([]int, paceParts)
	for i := range game.Millis(paceParts) {
		from, to := length*max(i-1, 0)/paceParts, length*min(i+2, paceParts)/paceParts
		pace[i] = int((placedBy(to)-placedBy(from))*float64(game.Minute)/float64(max(to-from, 1)) + 0.5)
	}
	return pace
}
