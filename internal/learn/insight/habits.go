package insight

import (
	"cmp"
	_ "embed" // for the rivals' habits
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"blockfall/internal/learn/coach"
)

const (
	// EnoughPieces is how many must be reviewed before any habit is named.
	EnoughPieces = 150
	// fewestSlips is how often something must happen to be a habit.
	fewestSlips = 3
	// peerRanks is how many ranks each way count as a player's peers. One rival alone has its own style.
	peerRanks = 2
)

// Habit is a kind of slip over many games.
type Habit struct {
	coach.Habit
	Moments []Moment // newest game first
	Example Moment   // the clearest
	// Expected is how often peers would do it in as many pieces. Lone games have no peers.
	Expected float64

	weight, clarity int
}

// excess is what the habit costs beyond what it costs peers. One standard error comes off the count first, so chance alone seldom ranks.
func (h *Habit) excess() float64 {
	count := float64(len(h.Moments))
	return (count - math.Sqrt(count) - h.Expected) * float64(h.weight) / count
}

func (g *Game) addHabitsTo(all map[coach.Habit]*Habit) {
	for name, slips := range g.Findings.Habits {
		if !name.IsKnown() {
			continue
		}
		h := cmp.Or(all[name], &Habit{Habit: name, clarity: math.MinInt})
		all[name] = h
		h.weight += slips.Weight
		for _, piece := range slips.Pieces {
			h.Moments = append(h.Moments, g.moment(piece))
		}
		if slips.Clarity > h.clarity {
			h.Example, h.clarity = g.moment(slips.Example), slips.Clarity
		}
	}
}

// rankHabits keeps the habits that exceed the peers', costliest first.
func (s *Summary) rankHabits(all map[coach.Habit]*Habit) {
	if !s.HasEnough() {
		return
	}
	for _, h := range all {
		if s.InMatches {
			h.Expected = peerRate(s.Place(), h.Habit) * float64(s.ReviewedPieces)
		}
		if len(h.Moments) >= fewestSlips && h.excess() > 0 {
			s.Habits = append(s.Habits, h)
		}
	}
	slices.SortFunc(s.Habits, func(a, b *Habit) int {
		return cmp.Or(cmp.Compare(b.excess(), a.excess()), cmp.Compare(a.Habit, b.Habit))
	})
}

//go:embed peers.tsv
var peersFile string

type peerKey struct{ rank, counted string }

// peerCounts has each rank's count of "pieces", and of each habit.
var peerCounts = sync.OnceValue(func() map[peerKey]int {
	counts := map[peerKey]int{}
	for line := range strings.Lines(peersFile) {
		var key peerKey
		var count int
		// The comment does not scan.
		if _, err := fmt.Sscan(line, &key.rank, &key.counted, &count); err == nil {
			counts[key] = count
		}
	}
	return counts
})

// peerRate returns the share of their pieces in which the rivals near a place show a habit.
func peerRate(at Place, h coach.Habit) float64 {
	var slips, pieces int
	for i, r := range Scale() {
		if math.Abs(float64(i)-math.Round(float64(at))) <= peerRanks {
			slips += peerCounts()[peerKey{r.Name, string(h)}]
			pieces += peerCounts()[peerKey{r.Name, "pieces"}]
		}
	}
	return float64(slips) / float64(max(pieces, 1))
}
