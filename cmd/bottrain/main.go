// Command bottrain teaches one of the bot's networks by seeded self-play, and writes it to a file after each round.
//
//	go run ./cmd/bottrain -rules guideline -out internal/ai/bot/nets/guideline.net
//
// In a round, the bot plays with the network as it stands. Each position then gets the worth that the search
// and the rest of the game gave it, and the network is moved towards the latest of those.
package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"sync"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
)

const (
	piecesInGame  = 250
	piecesInRound = 10_000
	keptSamples   = 500_000
	// timesLearnt is how often a sample is learnt from, on average.
	timesLearnt = 8
)

type run struct {
	rules                  fall.Rules
	out                    string
	seed                   uint64
	rounds, nodes, workers int
	alone                  int
}

func main() {
	var r run
	name := flag.String("rules", "guideline", "guideline or league")
	flag.StringVar(&r.out, "out", "trained.net", "the file to write")
	flag.Uint64Var(&r.seed, "seed", 1, "of the games")
	flag.IntVar(&r.rounds, "rounds", 100, "how many, of 10,000 pieces each")
	flag.IntVar(&r.nodes, "nodes", 3000, "the bot's budget for a piece")
	flag.IntVar(&r.workers, "workers", 2, "games at once; the result does not depend on it")
	flag.IntVar(&r.alone, "alone", 50, "the percentage of games that have no opponent")
	flag.Parse()
	rules, known := map[string]fall.Rules{"guideline": fall.Modern(), "league": fall.League()}[*name]
	if !known {
		log.Fatalf("there are no rules %q", *name)
	}
	r.rules = rules
	if err := r.train(); err != nil {
		log.Fatal(err)
	}
}

func (r *run) train() error {
	rng := rand.New(rand.NewPCG(r.seed, 0))
	l := newLearner(rng)
	var samples []sample
	for round := range r.rounds {
		fresh := r.playRound(l.file().Net(), round)
		samples = append(samples, fresh...)
		samples = samples[max(len(samples)-keptSamples, 0):]
		// Early rounds play badly, so only the later half of what there is gets used.
		recent := samples[max(len(samples)-(round/2+1)*len(fresh), 0):]
		for range timesLearnt * len(fresh) {
			s := recent[rng.IntN(len(recent))]
			if rng.IntN(2) == 0 {
				s.state = s.state.Mirrored()
			}
			l.learn(&s, strideIn(round, r.rounds))
		}
		if err := write(r.out, l.file()); err != nil {
			return err
		}
	}
	return nil
}

func write(path string, f *value.File) error {
	data, err := binary.Append(nil, binary.LittleEndian, f)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// playRound plays a round's games, prints how they went, and returns their samples.
func (r *run) playRound(net *value.Net, round int) (samples []sample) {
	var games [][]*player
	for pieces := 0; pieces < piecesInRound; pieces += piecesInGame * len(games[len(games)-1]) {
		games = append(games, r.seat(net, rand.New(rand.NewPCG(r.seed, uint64(round+1)<<16|uint64(len(games))))))
	}
	var workers sync.WaitGroup
	for first := range r.workers {
		workers.Go(func() {
			for i := first; i < len(games); i += r.workers {
				play(games[i])
			}
		})
	}
	workers.Wait()

	var alone, duels tally
	for _, players := range games {
		for _, p := range players {
			samples = append(samples, p.samples...)
			if len(players) == 1 {
				alone.add(p.tally)
			} else {
				duels.add(p.tally)
			}
		}
	}
	log.Printf("round %d: alone %v; in duels %v", round+1, alone, duels)
	return samples
}

// seat returns the one or two players of a game.
func (r *run) seat(net *value.Net, rng *rand.Rand) []*player {
	players := make([]*player, 2)
	if rng.IntN(100) < r.alone {
		players = players[:1]
	}
	for i := range players {
		players[i] = &player{effort: bot.Effort{Nodes: r.nodes, Depth: 6}, rng: rng}
		players[i].searcher.UseNet(net, &r.rules)
		players[i].searcher.KeepsLines = true
		players[i].restart(r.rules)
	}
	return players
}

// play has the players place a piece each in turn, for a game's length. One who loses begins again.
func play(players []*player) {
	for i := range piecesInGame * len(players) {
		p, rival := players[i%len(players)], players[(i+1)%len(players)]
		if rival != p {
			p.game.Face(rival.game)
		}
		sent := p.place()
		if rival != p {
			rival.game.Receive(sent)
		}
	}
	for _, p := range players {
		p.restart(p.game.Rules)
	}
}

// tally is the totals of some games.
type tally struct{ pieces, attack, lost int }

func (t *tally) add(other tally) {
	t.pieces += other.pieces
	t.attack += other.attack
	t.lost += other.lost
}

func (t tally) String() string {
	return fmt.Sprintf("%d pieces, %.3f attack a piece, %d lost", t.pieces, float64(t.attack)/float64(max(t.pieces, 1)), t.lost)
}
