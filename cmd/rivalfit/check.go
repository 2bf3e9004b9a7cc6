package main

import (
	"fmt"
	"io"
	"math"
	"strings"

	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
)

type checkCommand struct {
	Rounds int    `default:"40"`
	Seed   uint64 `default:"1"`
}

// How far a rival may be from its rank, and the least share of rounds that it must win against the one three below.
const (
	paceTolerance, attackTolerance = 0.10, 0.15
	ranksBelow, leastWins          = 3, 0.70
)

func (f figures) near(want figures) bool {
	within := func(got, want, tolerance float64) bool { return math.Abs(got/want-1) <= tolerance }
	return within(f.pps, want.pps, paceTolerance) && within(f.apm, want.apm, attackTolerance) && within(f.vs, want.vs, attackTolerance)
}

func (c *checkCommand) Run(out io.Writer) error {
	var text strings.Builder
	var misses []string
	text.WriteString("| Rank | Style | Rating | Pieces a second | Attack a minute | VS score | Wins against three below |\n")
	text.WriteString("| --- | --- | --- | --- | --- | --- | --- |\n")
	ranked := rival.Ranked()
	for i, r := range ranked {
		want, _ := published(r.Rank)
		got, wins := figuresOf(againstEqual(r.Player, c.Seed, c.Rounds)), ""
		met := got.near(want)
		if i >= ranksBelow {
			share := float64(arena.Series(r.Player, ranked[i-ranksBelow].Player, c.Seed, c.Rounds)[versus.First].Wins) / float64(c.Rounds)
			wins, met = fmt.Sprintf("%.0f %%", 100*share), met && share >= leastWins
		}
		if !met {
			misses = append(misses, r.Rank)
		}
		fmt.Fprintf(&text, "| %s | %s | %d | %.2f (%.2f) | %.1f (%.1f) | %.1f (%.1f) | %s |\n",
			r.Rank, r.Player.Style, r.Rating, got.pps, want.pps, got.apm, want.apm, got.vs, want.vs, wins)
	}
	if _, err := io.WriteString(out, text.String()); err != nil || misses == nil {
		return err
	}
	return fmt.Errorf("these ranks miss a figure: %s", strings.Join(misses, ", "))
}

type sparringCommand struct {
	Rounds int `default:"10"`
}

func (c *sparringCommand) Run(out io.Writer) error {
	var text strings.Builder
	text.WriteString("| Asked for | Got |\n| --- | --- |\n")
	for _, asked := range []figures{
		{pps: 0.3, apm: 0}, {pps: 0.3, apm: 5}, {pps: 0.6, apm: 20}, {pps: 1, apm: 0}, {pps: 1, apm: 10}, {pps: 1, apm: 30}, {pps: 1, apm: 100},
		{pps: 2, apm: 20}, {pps: 2, apm: 60}, {pps: 2, apm: 100}, {pps: 4, apm: 60}, {pps: 4, apm: 200}, {pps: 6, apm: 100}, {pps: 6, apm: 200},
	} {
		partner := rival.Sparring(rival.Figures{Pace: round(100 * asked.pps), Attack: round(10 * asked.apm)})
		got := figuresOf(beforeGravity(partner, 1, c.Rounds))
		fmt.Fprintf(&text, "| %g, %g | %.2f, %.1f |\n", asked.pps, asked.apm, got.pps, got.apm)
	}
	_, err := io.WriteString(out, text.String())
	return err
}
