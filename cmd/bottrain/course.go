package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/base/task"
)

const (
	keptSamples = 2_000_000
	// topOut is the worth of a lost game.
	topOut = -4000
	// largestMiss bounds what one sample can do to the network.
	largestMiss = 4000
	// usualMemory is about how many pieces the usual reward is the mean of.
	usualMemory = 5000
	// timesLearnt is how often a sample is learnt from, on average.
	timesLearnt = 10
)

// course is the samples so far, and a learner who studies them.
type course struct {
	Learner *learner
	rng     *rand.Rand
	haste   float32 // the share of a worth that is lost for each piece that it waits
	Rounds  int
	Samples []sample
	// Usual is what a piece brings under each pressure. It is taken off every reward, so that a usual state is worth about nothing.
	Usual   [value.Pressures]float32
	Luck    luck
	tallies [value.Pressures]tally
	thought thought
}

// tally is the totals of a round's samples.
type tally struct {
	turns, pieces, reward, lost, top int
	squares                          float64 // of the misses, before any learning
}

func newCourse(l *learner, rng *rand.Rand) *course {
	return &course{Learner: l, rng: rng, haste: float32(bot.Table(bot.NetworkTable).Haste) / 1000}
}

// take has some players share so many turns, all at once, and keeps what they found.
func (c *course) take(players []*player, turns int) {
	found := task.Each(len(players), func(i int) (samples []sample) {
		for range turns / len(players) {
			samples = append(samples, players[i].turn())
		}
		return samples
	})
	for _, p := range players {
		p.teach(&c.Learner.Hunches)
	}
	c.keep(slices.Concat(found...))
}

// keep adds samples, all of one pressure, and forgets the oldest.
func (c *course) keep(samples []sample) {
	c.Samples = append(c.Samples, samples...)
	c.Samples = c.Samples[max(len(c.Samples)-keptSamples, 0):]
	t := tally{turns: len(samples)}
	for _, s := range samples {
		t.pieces += int(s.Pieces)
		t.top += s.From.Board.Top()
		worth := c.worthOf(&s)
		if s.To.Lost {
			t.lost++
		} else {
			t.reward += int(s.To.Reward)
		}
		c.Learner.think(&c.thought, &s.From, s.Prospect.Cut(s.Seen))
		t.squares += float64((worth - c.thought.worth) * (worth - c.thought.worth))
	}
	c.tallies[samples[0].Prospect.Pressure] = t
}

// worthOf returns what a sample says of its state. The end of its line is judged afresh: the search chose
// that end partly for the network's errors at the time, and the network has learnt since.
func (c *course) worthOf(s *sample) float32 {
	if s.To.Lost {
		return topOut
	}
	c.Learner.think(&c.thought, &s.To.State, s.To.Prospect)
	pieces := float32(s.Pieces)
	return max(float32(s.To.Reward)-c.Usual[s.Prospect.Pressure]*pieces+(1-c.haste*pieces)*c.thought.worth, topOut)
}

// study learns from the samples, for as long as so many new ones deserve. Early rounds play badly, so it takes the later half.
func (c *course) study(fresh int) {
	recent := c.Samples[max(len(c.Samples)/2-fresh, 0):]
	if len(c.Samples) == keptSamples {
		recent = c.Samples
	}
	// Under fire, luck decides far more of a worth.
	trust := [...]float32{value.Calm: 1, value.Trickle: 1, value.Fire: 0.5}
	for range timesLearnt * fresh {
		s := &recent[c.rng.IntN(len(recent))]
		worth := c.worthOf(s)
		c.Usual[s.Prospect.Pressure] += worth / usualMemory
		state, prospect := s.From, s.Prospect.Cut(s.Seen)
		if c.rng.IntN(2) == 0 {
			state = s.Revealed
		}
		if c.rng.IntN(5) < 2 {
			prospect = s.Prospect.Cut(max(s.Seen, uint8(1+c.rng.IntN(value.Sight))))
		}
		if c.rng.IntN(2) == 0 {
			state, prospect = state.Mirrored(), prospect.Mirrored()
		}
		c.Learner.think(&c.thought, &state, prospect)
		miss := min(max(worth-c.thought.worth, -largestMiss), largestMiss)
		miss = c.Luck.without(s, miss)
		c.Learner.correct(&c.thought, trust[prospect.Pressure]*miss)
	}
}

func (c *course) String() string {
	var parts []string
	for pressure, name := range [value.Pressures]string{"alone", "trickle", "fire"} {
		t := c.tallies[pressure]
		turns := float64(t.turns)
		parts = append(parts, fmt.Sprintf("%s %.3f a piece, %.1f high, %.1f%% lost, misses by %.0f",
			name, float64(t.reward)/100/float64(t.pieces), float64(t.top)/turns, 100*float64(t.lost)/turns, math.Sqrt(t.squares/turns)))
	}
	return strings.Join(parts, "; ")
}
