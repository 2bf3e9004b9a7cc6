// Command bottune improves the bot's weights for one aim by seeded self-play, and
// prints them as a table for weights.toml.
//
//	go run ./cmd/bottune -aim attack -seed 1 -generations 40
//
// It is an evolution strategy: each generation plays variations of the weights on
// the same games, and moves to the mean of the better ones. A weight of zero is
// a feature that the aim does not use, and stays zero.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/sync/errgroup"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
)

const (
	population = 32
	parents    = population / 3
	// firstSeed leaves the seeds below it to tests and benchmarks.
	firstSeed = 1_000_000
)

type run struct {
	table                       string
	seed                        uint64
	generations, nodes, workers int
	games                       int
	spread, rate                float64
}

func main() {
	var r run
	flag.StringVar(&r.table, "aim", string(fall.ForAttack), "attack, league, duel, score, lines, dig or classic")
	flag.Uint64Var(&r.seed, "seed", 1, "of the variations and the games")
	flag.IntVar(&r.generations, "generations", 40, "how many")
	flag.IntVar(&r.nodes, "nodes", 8000, "the bot's budget for a piece")
	flag.IntVar(&r.games, "games", 2, "for each variation in a generation")
	flag.IntVar(&r.workers, "workers", 2, "games at once; the result does not depend on it")
	flag.Float64Var(&r.spread, "spread", 0.3, "of a variation, as a share of each weight")
	flag.Float64Var(&r.rate, "rate", 1, "the share of the way to the better variations that a generation goes")
	flag.Parse()
	if bot.Table(r.table) == (bot.Weights{}) {
		log.Fatalf("there is no aim %q", r.table)
	}
	if err := toml.NewEncoder(os.Stdout).Encode(map[string]bot.Weights{r.table: r.tune()}); err != nil {
		log.Fatal(err)
	}
}

// numbersOf returns each weight that is in use. The worth of a row of attack or
// of a point sets the scale, so it is left out. So is what a surge is worth, which only an opponent shows.
func numbersOf(w *bot.Weights) []*int32 {
	fixed := []*int32{&w.Attack, &w.Points, &w.Spike, &w.Lethal, &w.LongChain}
	return slices.DeleteFunc(w.Numbers(), func(n *int32) bool { return *n == 0 || slices.Contains(fixed, n) })
}

func withValues(w bot.Weights, values []float64) bot.Weights {
	for i, n := range numbersOf(&w) {
		*n = cmp.Or(int32(math.Round(values[i])), int32(math.Copysign(1, values[i])))
	}
	return w
}

type variation struct {
	values  []float64
	fitness float64
}

func (r run) tune() bot.Weights {
	start := bot.Table(r.table)
	rng := rand.New(rand.NewPCG(r.seed, 0))
	var mean, scale []float64
	for _, n := range numbersOf(&start) {
		mean = append(mean, float64(*n))
		scale = append(scale, math.Abs(float64(*n))+4)
	}
	for generation := range r.generations {
		spread := r.spread * (1 - 0.6*float64(generation)/float64(r.generations))
		all := make([]variation, population)
		// Mirrored pairs cancel much of the noise.
		for i := 0; i < population; i += 2 {
			for j := range mean {
				step := rng.NormFloat64() * spread * (scale[j] + math.Abs(mean[j])) / 2
				all[i].values = append(all[i].values, mean[j]+step)
				all[i+1].values = append(all[i+1].values, mean[j]-step)
			}
		}
		seed := firstSeed + rng.Uint64N(1<<40)
		r.play(start, all, seed)
		slices.SortStableFunc(all, func(a, b variation) int { return cmp.Compare(b.fitness, a.fitness) })
		for j, better := range blend(all[:parents]) {
			mean[j] = (1-r.rate)*mean[j] + r.rate*better
		}
		fmt.Fprintf(os.Stderr, "generation %d: median %.4f, best %.4f\n", generation+1, all[population/2].fitness, all[0].fitness)
		fmt.Fprintf(os.Stderr, "%+v\n", withValues(start, mean))
	}
	return withValues(start, mean)
}

func (r run) play(start bot.Weights, all []variation, seed uint64) {
	var group errgroup.Group
	group.SetLimit(r.workers)
	for i := range all {
		group.Go(func() error {
			for game := range uint64(r.games) {
				all[i].fitness += r.fitness(withValues(start, all[i].values), seed+game) / float64(r.games)
			}
			return nil
		})
	}
	// No game returns an error.
	_ = group.Wait()
}

// blend returns a mean in which the better variations count for more.
func blend(best []variation) []float64 {
	mean := make([]float64, len(best[0].values))
	total := 0.0
	for rank, v := range best {
		share := math.Log(float64(len(best))+0.5) - math.Log(float64(rank+1))
		for j, value := range v.values {
			mean[j] += share * value
		}
		total += share
	}
	for j := range mean {
		mean[j] /= total
	}
	return mean
}
