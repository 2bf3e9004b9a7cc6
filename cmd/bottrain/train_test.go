package main

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/base/must"
)

// played returns a course with a few samples under fire, from a network that is barely primed.
func played() *course {
	rng := rand.New(rand.NewPCG(1, 0))
	c := newCourse(newLearner(rng), rng)
	r := run{rules: fall.League()}
	prime(c.Learner, r.player(c.Learner.file(0).Net(), value.Trickle, 1), 500)
	c.Learner.blend(1)
	p := r.player(c.Learner.file(0).Net(), value.Fire, 2)
	p.nodes = 50
	c.take([]*player{p}, 100)
	return c
}

// missOf returns the root of the mean square by which a stored network misses some worth of each sample.
func missOf(f *value.File, samples []sample, worth func(*sample) float32) float64 {
	net := f.Net()
	var j value.Judge
	sum := 0.0
	for _, s := range samples {
		j.Expect(net, s.Prospect.Cut(s.Seen))
		miss := float64(worth(&s)) - float64(j.Worth(&s.From))
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}

func TestStudyBringsTheStoredNetworkCloserToItsSamples(t *testing.T) {
	c := played()
	before := missOf(c.Learner.file(0), c.Samples, c.worthOf)
	c.Learner.pace(1)
	c.study(10 * len(c.Samples))
	c.Learner.blend(1)
	if after := missOf(c.Learner.file(0), c.Samples, c.worthOf); after > before/2 {
		t.Errorf("it missed by %.0f, and now by %.0f", before, after)
	}
}

func TestAPackedNetworkFitsItsSizeAndJudgesAsTheLearnerDoes(t *testing.T) {
	const size = 100_000
	c := played()
	packed := must.Get(c.Learner.pack(size))
	miss := missOf(must.Get(value.Read(packed)), c.Samples, func(s *sample) float32 {
		c.Learner.think(&c.thought, &s.From, s.Prospect.Cut(s.Seen))
		return c.thought.worth
	})
	if len(packed) > size || miss > 25 {
		t.Errorf("it takes %d bytes, and is off by %.0f", len(packed), miss)
	}
	if _, err := c.Learner.pack(100); err == nil {
		t.Error("it fits in 100 bytes")
	}
}

func TestACheckpointKeepsTheNetworkAndTheSamples(t *testing.T) {
	c := played()
	path := filepath.Join(t.TempDir(), "checkpoint")
	if err := c.save(path); err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(2, 0))
	again := newCourse(newLearner(rng), rng)
	if err := again.load(path); err != nil {
		t.Fatal(err)
	}
	if *again.Learner.file(0) != *c.Learner.file(0) || !slices.Equal(again.Samples, c.Samples) {
		t.Error("it reads differently")
	}
}

func TestLuckTakesOutWhatGarbageExplainsAndKeepsTheMean(t *testing.T) {
	var l luck
	for i := range 100 * luckMemory {
		rows := i % 2 * 10
		left := l.without(&sample{Arrived: uint8(rows)}, float32(-100*rows))
		if i > 90*luckMemory && (left < -510 || left > -490) {
			t.Fatalf("with %d rows, %.0f is left", rows, left)
		}
	}
}

func TestRowsAreSummedAndMovedAlikeWithAndWithoutVectors(t *testing.T) {
	quick := newLearner(rand.New(rand.NewPCG(3, 0))).Features.Rows[:4]
	plain := slices.Clone(quick)
	which, steps, slope := []uint16{3, 1, 3}, []float32{0.1, 0.2, 0.3, 0.4}, quick[0]
	var got, want row
	scatter(&slope, quick, which, steps, 0.5)
	gather(&got, quick, which)
	scatterPlainly(&slope, plain, which, steps, 0.5)
	gatherPlainly(&want, plain, which)
	for unit := range got {
		if math.Abs(float64(got[unit]-want[unit])) > 1e-6 {
			t.Errorf("unit %d: got %g, want %g", unit, got[unit], want[unit])
		}
	}
}
