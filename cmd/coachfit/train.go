package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
	"blockfall/internal/base/task"
)

type trainCommand struct {
	Scales []worth.Scale `arg:"" optional:"" help:"Only these."`
	Out    string        `default:"internal/ai/worth/tables" type:"existingdir"`
}

// trainingSeeds is above those of tests and checks.
const trainingSeeds = 3_000_000

func (c *trainCommand) Run(out io.Writer) error {
	if c.Scales == nil {
		c.Scales = worth.Scales()
	}
	for _, scale := range c.Scales {
		games := gamesOf(scale, piecesFor(scale))
		learnt := learn(scale, games)
		data, err := binary.Append(nil, binary.LittleEndian, learnt)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(c.Out, string(scale)), data, 0o600); err != nil {
			return err
		}
		_, _ = fmt.Fprintf(out, "%s: %d games; usual %d, drift %d, slopes %d\n", scale, len(games), learnt.Usual, learnt.Drift, learnt.Slopes)
	}
	return nil
}

// piecesFor returns how many a scale is learnt from. A round's result says less than a game's rewards do.
func piecesFor(scale worth.Scale) int {
	switch scale {
	case worth.LeagueMatch:
		return 1_500_000
	case worth.Match:
		return 800_000
	case worth.Attack:
		return 400_000
	default:
		return 200_000
	}
}

// gamesOf plays games until they have so many pieces.
func gamesOf(scale worth.Scale, pieces int) (games []record) {
	const batch = 50
	for pieces > 0 {
		for _, r := range task.Each(batch, func(i int) record { return play(scale, trainingSeeds+uint64(len(games)+i)) }) {
			games, pieces = append(games, r), pieces-len(r.steps)
		}
	}
	return games
}

// learner is a table in floats, in which 1 is a worth.Whole.
type learner struct {
	inMatch  bool
	features [value.FeatureCount]float64
	uses     [value.FeatureCount]float64
	slopes   [value.AmountCount]float64
	rate     float64
	usual    []float64 // what a piece earns, by teacher
}

const (
	// hindsight is the share of a position's worth that comes from how the game went on, and not from the table's word on the next.
	hindsight = 0.85
	// kept is the share of a reward that counts for each piece that it is off.
	kept = 0.96
	// doubt is how many times a feature must come up, for half of what it seems to be worth to count.
	doubt = 600
)

// learn moves a table towards what followed each position, several times over (TD-lambda).
func learn(scale worth.Scale, games []record) *worth.Learnt {
	const passes, slowing = 9, 0.65
	l, order := &learner{inMatch: scale.Figure() == worth.Chance, usual: usualRewards(games)}, rand.New(rand.NewPCG(1, 1))
	l.count(games)
	for pass := range passes {
		l.rate = math.Pow(slowing, float64(pass))
		for _, i := range order.Perm(len(games)) {
			l.learnGame(&games[i], order.IntN(2) == 0)
		}
	}
	learnt := new(worth.Learnt)
	for i, w := range l.slopes {
		learnt.Slopes[i] = int16(math.Round(w * float64(worth.Whole)))
	}
	for i, w := range &l.features {
		learnt.Features[i] = int16(math.Round(w * float64(worth.Whole)))
	}
	for _, usual := range l.usual {
		learnt.Usual += int32(usual * float64(worth.Whole) / float64(len(l.usual)))
	}
	learnt.Drift = driftOf(learnt, games)
	return learnt
}

// usualRewards is by teacher, so that a tidy board is not taken for a sign of a strong player.
func usualRewards(games []record) []float64 {
	sums, counts := make([]float64, len(teachers())), make([]float64, len(teachers()))
	for _, g := range games {
		for i := range g.steps {
			sums[g.teacher] += float64(g.steps[i].reward) / float64(worth.Whole)
			counts[g.teacher]++
		}
	}
	for i := range sums {
		sums[i] /= max(counts[i], 1)
	}
	return sums
}

// view is a state as the table reads it.
type view struct {
	room     [value.MostFeatures]value.Feature
	features []value.Feature
	amounts  [value.AmountCount]float64
}

func (v *view) take(s value.State, mirrored bool) {
	if mirrored {
		s = s.Mirrored()
	}
	v.features = s.AppendFeatures(v.room[:0])
	for i, amount := range s.Amounts() {
		v.amounts[i] = float64(amount) / value.AmountScale
	}
}

func (l *learner) worth(v *view) (sum float64) {
	for i, amount := range v.amounts {
		sum += l.slopes[i] * amount
	}
	for _, f := range v.features {
		sum += l.features[f]
	}
	return sum
}

// move changes the worth of a state. Each feature is pulled towards nothing, and a rare one the more, as in ridge regression.
func (l *learner) move(v *view, miss float64) {
	const slopeRate = 0.0005
	for i, amount := range v.amounts {
		l.slopes[i] += l.rate * slopeRate * miss * amount
	}
	for _, f := range v.features {
		step := l.rate * min(0.1/math.Sqrt(l.uses[f]), 0.002)
		l.features[f] = (l.features[f] + step*miss) / (1 + step*doubt/l.uses[f])
	}
}

// count notes how often each feature comes up in a pass.
func (l *learner) count(games []record) {
	var v view
	for i := range games {
		for _, s := range games[i].steps {
			for _, mirrored := range [...]bool{false, true} {
				v.take(s.mover, mirrored)
				for _, f := range v.features {
					l.uses[f] += 0.5
				}
			}
		}
	}
	for f := range l.uses {
		l.uses[f]++
	}
}

// learnGame goes from the last step to the first.
func (l *learner) learnGame(g *record, mirrored bool) {
	target, known := l.ending(g)
	var mover, other view
	for i := len(g.steps) - 1; i >= 0; i-- {
		s := &g.steps[i]
		mover.take(s.mover, mirrored)
		guess, sign := l.worth(&mover), 1.0
		if l.inMatch {
			other.take(s.other, mirrored)
			if s.second {
				sign = -1
			}
			// This is the first player's chance.
			guess = 1 / (1 + math.Exp(-sign*(guess-l.worth(&other))))
		}
		if !known {
			target = guess
		}
		if miss := target - guess; l.inMatch {
			// A chance moves by at most a quarter of its odds' logarithm.
			l.move(&mover, 3*sign*miss)
			l.move(&other, -3*sign*miss)
		} else {
			l.move(&mover, miss)
		}
		target, known = hindsight*target+(1-hindsight)*guess, !s.stray
		if !l.inMatch {
			target = float64(s.reward)/float64(worth.Whole) - l.usual[g.teacher] + kept*target
		}
	}
}

// ending returns what a game's last position led to, if it was not simply cut short.
func (l *learner) ending(g *record) (target float64, known bool) {
	switch {
	case g.lost && !l.inMatch:
		return float64(worth.ToppedOut) / float64(worth.Whole), true
	case g.secondLost:
		return 1, true
	default:
		return 0, g.lost || g.finished
	}
}

// driftOf returns how much each piece of a search adds to the score of a rival's placement, at the median.
func driftOf(learnt *worth.Learnt, games []record) int32 {
	const most, depth = 1500, 4
	var samples []sample
	for i := 0; i < len(games) && len(samples) < most; i++ {
		samples = append(samples, games[i].samples...)
	}
	drifts := task.Each(len(samples), func(i int) int {
		p := &samples[i].View
		s := (&worth.Appraiser{Learnt: learnt}).Searcher(p)
		o := s.RankAmong(&p.Position, []moves.Placement{samples[i].move}, bot.Effort{Nodes: int(worth.Usual), Depth: min(depth, s.Depth(&p.Position))})[0]
		return (o.ScoreAt(o.Depth) - o.ScoreAt(1)) / max(o.Depth-1, 1)
	})
	slices.Sort(drifts)
	return int32(drifts[len(drifts)/2])
}
