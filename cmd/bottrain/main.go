// Command bottrain teaches one of the bot's networks by seeded play, and writes it to a file.
//
//	go run ./cmd/bottrain -rules guideline -out internal/ai/bot/nets/guideline.net
//
// In a round, the bot searches with the network as it stands. The network then learns that a state is
// worth the rewards of the best line from it, and whatever the end of that line is worth.
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
)

const (
	primedPieces = 50_000
	turnsInRound = 10_000
	// playersAtOnce is fixed, so that the number of cores does not change a network.
	playersAtOnce = 4
	// roundsInSave is how often the network and a checkpoint are written.
	roundsInSave = 30
)

type run struct {
	rules                               fall.Rules
	from, keep, out                     string
	seed                                uint64
	size, rounds, firstNodes, lastNodes int
	firstRate, lastRate                 float64
	shares                              [value.Pressures]int // of the turns, in percent
}

func main() {
	var r run
	name := flag.String("rules", "guideline", "guideline or league")
	flag.StringVar(&r.from, "from", "", "a checkpoint to go on from")
	flag.StringVar(&r.keep, "keep", "", "a file for checkpoints")
	flag.StringVar(&r.out, "out", "trained.net", "the file to write")
	flag.IntVar(&r.size, "size", 590_000, "the most bytes that it may take")
	flag.Uint64Var(&r.seed, "seed", 1, "of the games")
	flag.IntVar(&r.rounds, "rounds", 100, "how many, of 10,000 searches each")
	flag.IntVar(&r.firstNodes, "first-nodes", 100, "a search's budget in the first round")
	flag.IntVar(&r.lastNodes, "nodes", 300, "and in the last")
	flag.Float64Var(&r.firstRate, "first-rate", 1, "the size of a step of learning in the first round")
	flag.Float64Var(&r.lastRate, "rate", 0.2, "and in the last")
	flag.IntVar(&r.shares[value.Calm], "alone", 50, "the percentage of searches with no garbage to come")
	flag.IntVar(&r.shares[value.Trickle], "trickle", 10, "and with a little; the rest are under fire")
	flag.Parse()
	rules, known := map[string]fall.Rules{"guideline": fall.Modern(), "league": fall.League()}[*name]
	if !known {
		log.Fatalf("there are no rules %q", *name)
	}
	r.rules = rules
	r.shares[value.Fire] = 100 - r.shares[value.Calm] - r.shares[value.Trickle]
	if min(r.shares[value.Calm], r.shares[value.Trickle], r.shares[value.Fire]) < 1 {
		log.Fatal("-alone and -trickle must be at least 1, and leave at least 1 for fire")
	}
	if r.rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	if err := r.train(); err != nil {
		log.Fatal(err)
	}
}

func (r *run) train() error {
	rng := rand.New(rand.NewPCG(r.seed, 0))
	l := newLearner(rng)
	c := newCourse(l, rng)
	if r.from == "" {
		prime(l, r.player(l.file(0).Net(), value.Trickle, rng.Uint64()), primedPieces)
		l.blend(1)
	} else if err := c.load(r.from); err != nil {
		return err
	}
	for round := range r.rounds {
		progress := float64(round) / float64(r.rounds)
		net := l.file(0).Net()
		for pressure := range value.Pressure(value.Pressures) {
			players := make([]*player, playersAtOnce)
			for i := range players {
				players[i] = r.player(net, pressure, rng.Uint64())
				players[i].nodes = r.firstNodes + int(progress*float64(r.lastNodes-r.firstNodes))
			}
			c.take(players, turnsInRound*r.shares[pressure]/100)
		}
		l.pace(float32(r.firstRate + progress*(r.lastRate-r.firstRate)))
		c.study(turnsInRound)
		l.blend(max(1/(1+float32(c.Rounds)/10), 0.25))
		c.Rounds++
		log.Printf("round %d: %v", c.Rounds, c)
		if c.Rounds%roundsInSave == 0 || round == r.rounds-1 {
			if err := errors.Join(c.save(r.keep), r.write(l)); err != nil {
				return err
			}
		}
	}
	return nil
}

// write stores the network as it stands.
func (r *run) write(l *learner) error {
	data, err := l.pack(r.size)
	if err != nil {
		return err
	}
	return os.WriteFile(r.out, data, 0o644)
}

func (r *run) player(net *value.Net, pressure value.Pressure, seed uint64) *player {
	p := &player{searcher: bot.Searcher{KeepsLines: true}, rules: r.rules, pressure: pressure, rng: rand.New(rand.NewPCG(seed, 0))}
	p.searcher.UseNet(net, pressure)
	p.searcher.Grace = r.rules.Garbage.Wait() > bot.FullSkill().Pace
	return p
}
