// Package league is what the players of each TETR.IO league rank average.
package league

import (
	"cmp"
	_ "embed" // for the published figures
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"blockfall/game"
)

//go:embed ranks.tsv
var ranksFile string

// SprintLines is the length of the race that ranks are timed over.
const SprintLines = 40

// Rank is the averages of a rank's players. X+ has only a time.
type Rank struct {
	Name         string
	PPS, APM, VS float64 // pieces a second, attack a minute and VS score
	Sprint       game.Millis
}

var table = sync.OnceValue(func() (ranks []Rank) {
	for line := range strings.Lines(ranksFile) {
		var r Rank
		var seconds float64
		// The comments and the heading do not scan.
		if _, err := fmt.Sscan(line, &r.Name, &r.PPS, &r.APM, &r.VS, &seconds); err == nil {
			r.Sprint = game.Millis(math.Round(seconds * float64(game.Second)))
			ranks = append(ranks, r)
		}
	}
	return ranks
})

// Ranks returns every rank, from D up.
func Ranks() []Rank { return slices.Clone(table()) }

// Named returns the rank of that name, if there is one.
func Named(name string) (Rank, bool) {
	i := slices.IndexFunc(table(), func(r Rank) bool { return r.Name == name })
	if i < 0 {
		return Rank{}, false
	}
	return table()[i], true
}

// LikeSprint returns the rank whose time for 40 lines is nearest to t.
func LikeSprint(t game.Millis) Rank {
	distance := func(r Rank) game.Millis { return max(r.Sprint-t, t-r.Sprint) }
	return slices.MinFunc(table(), func(a, b Rank) int { return cmp.Compare(distance(a), distance(b)) })
}
