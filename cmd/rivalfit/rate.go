package main

import (
	"fmt"
	"io"
	"math"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
)

type rateCommand struct {
	castFile
	Rounds int `default:"40" help:"For each pair."`
}

// meeting is the rounds that two rivals won of each other. They are named by their places on the ladder.
type meeting struct {
	lower, higher int
	wins          [versus.Sides]int // the lower one's first
}

const (
	// neighbours is how many rivals above them each one meets.
	neighbours = 3
	// The rank whose rating is fixed, and that rating.
	anchorRank, anchorRating = "A", 1500
)

func (c *rateCommand) Run(out io.Writer) error {
	return c.change(func(cast *rival.Cast) {
		var meetings []meeting
		for i := range cast.Rivals {
			r := &cast.Rivals[i]
			r.Figures = c.figuresOf(r)
			for j := i + 1; j < min(i+1+neighbours, len(cast.Rivals)); j++ {
				both := arena.Series(r.Player, cast.Rivals[j].Player, ratingSeeds+uint64(1000*j), c.roundsFor(&cast.Rivals[j]))
				meetings = append(meetings, meeting{i, j, [...]int{both[versus.First].Wins, both[versus.Second].Wins}})
				_, _ = fmt.Fprintf(out, "%2d v %2d: %2d to %2d   ", r.Number, cast.Rivals[j].Number, both[versus.First].Wins, both[versus.Second].Wins)
			}
			_, _ = fmt.Fprintln(out)
		}
		ratings, anchor := fitRatings(meetings, len(cast.Rivals)), 0.0
		for i, r := range cast.Rivals {
			if r.Rank == anchorRank {
				anchor = ratings[i]
			}
		}
		for i := range cast.Rivals {
			cast.Rivals[i].Rating = anchorRating + round(ratings[i]-anchor)
		}
	})
}

// roundsFor gives the machine fewer, since it thinks a hundred times as long.
func (c *rateCommand) roundsFor(r *rival.Rival) int {
	if r.Number == rival.Machine {
		return max(c.Rounds/5, 1)
	}
	return c.Rounds
}

// figuresOf measures a rival against an equal. The machine's rounds are cut short, since it hardly loses.
func (c *rateCommand) figuresOf(r *rival.Rival) rival.Figures {
	if r.Number != rival.Machine {
		return againstEqual(r.Player, ratingSeeds, c.Rounds).Figures()
	}
	both := arena.SeriesUpTo(30*game.Second, r.Player, r.Player, ratingSeeds, max(c.Rounds/12, 1))
	return both[versus.First].Plus(both[versus.Second]).Figures()
}

// fitRatings returns the likeliest ratings that rise along the ladder, from 0, by gradient ascent on the logarithm
// of each step. The steps are taken to be log-normal round a usual one, which keeps a clean sweep's finite.
func fitRatings(meetings []meeting, count int) []float64 {
	const (
		usualStep, spread = 90, 0.8
		perPoint          = math.Ln10 / 400 // Glicko's scale
		climbs, rate      = 20_000, 0.002
	)
	logSteps, ratings := make([]float64, count), make([]float64, count)
	for range climbs {
		for i := 1; i < count; i++ {
			ratings[i] = ratings[i-1] + usualStep*math.Exp(logSteps[i])
		}
		for _, m := range meetings {
			chance := 1 / (1 + math.Exp(-perPoint*(ratings[m.higher]-ratings[m.lower])))
			surprise := float64(m.wins[versus.Second]) - chance*float64(m.wins[versus.First]+m.wins[versus.Second])
			for i := m.lower + 1; i <= m.higher; i++ {
				logSteps[i] += rate * surprise * perPoint * (ratings[i] - ratings[i-1])
			}
		}
		for i := range logSteps {
			logSteps[i] -= rate * logSteps[i] / (spread * spread)
		}
	}
	return ratings
}
