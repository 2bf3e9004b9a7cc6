package place

import (
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
)

func TestTheHintIsLegalKeepsAllThreePlaceableAndNeverPeeks(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		lost := playAtRandom(Rules{}, seed, 500, func(g Game, _ Move) {
			m, ok := g.Hint()
			if !ok || !slices.Contains(movesOf(&g), m) {
				t.Fatalf("seed %d: the hint %+v is no move", seed, m)
			}
			h := handOf(g.tray)
			if plainCanPlaceAll(g.board, h) && !plainCanPlaceAll(plainPlay(g.board, h[m.Slot], m.At), h.without(m.Slot)) {
				t.Fatalf("seed %d: %+v strands a piece on\n%s", seed, m, &g.board)
			}
			g.rand = game.NewRand(seed+1000, 0)
			if other, _ := g.Hint(); other != m {
				t.Fatalf("seed %d: the hint depends on the pieces to come", seed)
			}
		})
		if _, ok := lost.now.Hint(); ok {
			t.Error("a lost game has a hint")
		}
	}
}

func TestTheHintLooksAheadToAClear(t *testing.T) {
	t.Parallel()
	// Only the three bars together clear the three rows.
	g := gameOn(grid(t, strings.Repeat("XXXXXXX... ", 3)), hand{bar, bar, bar})
	if m, _ := g.Hint(); m.At.X != 7 || m.At.Y > 2 {
		t.Errorf("got %+v", m)
	}
}

const longestGame = 1000

func median(values []int) float64 {
	slices.Sort(values)
	return float64(values[len(values)/2])
}

// BenchmarkFollowingTheHint reports the median length of games that always
// follow the hint and of random ones, and how long a hint takes.
func BenchmarkFollowingTheHint(b *testing.B) {
	var hinted, random []int
	var slowest, total time.Duration
	hints := 0
	for b.Loop() {
		for seed := range uint64(21) {
			g := New(Rules{}, seed)
			for g.phase != game.Over && g.stats.Moves < longestGame {
				began := time.Now()
				m, _ := g.Hint()
				took := time.Since(began)
				slowest = max(slowest, took)
				total += took
				hints++
				g.Play(m)
			}
			hinted = append(hinted, g.stats.Moves)
			random = append(random, len(playAtRandom(Rules{}, seed, longestGame, nil).moves))
		}
	}
	b.ReportMetric(median(hinted), "hinted-moves")
	b.ReportMetric(median(random), "random-moves")
	b.ReportMetric(total.Seconds()*1000/float64(hints), "mean-ms/hint")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms/hint")
}

// BenchmarkRescue reports the slowest search after 1,000 lost games.
func BenchmarkRescue(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for seed := range uint64(1000) {
			h := playAtRandom(Rules{Fair: seed%2 == 0}, seed, longestGame, nil)
			began := time.Now()
			h.Rescue()
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms/rescue")
}
