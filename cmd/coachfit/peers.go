package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"blockfall/internal/ai/rival"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/league"
)

type peersCommand struct {
	Pieces int `default:"1200" help:"For each rank."`
}

const peersHeading = "# How often the rival of each rank shows each habit against its equal. `coachfit peers` writes this file.\n"

func (c *peersCommand) Run(out io.Writer) error {
	ranks := league.Ranks()
	failures := make([]error, len(ranks))
	lines := task.Each(len(ranks), func(i int) (text string) {
		if r, exists := rival.OfRank(ranks[i].Name); exists {
			text, failures[i] = c.count(ranks[i].Name, r.Player)
		}
		return text
	})
	if err := errors.Join(failures...); err != nil {
		return err
	}
	_, err := io.WriteString(out, peersHeading+strings.Join(lines, ""))
	return err
}

// count returns a rank's lines: its pieces, and then its slips of each habit.
func (c *peersCommand) count(rank string, p rival.Player) (string, error) {
	costs, pieces := coach.Costs{}, 0
	for seed := uint64(1); pieces < c.Pieces; seed++ {
		t, err := roundOf(p, seed).Open()
		if err != nil {
			return "", err
		}
		report, err := coach.Of(context.Background(), t, 1)
		if err != nil {
			return "", err
		}
		pieces += len(report.Moves)
		for habit, cost := range report.Costs() {
			costs.Add(habit, cost)
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\tpieces\t%d\n", rank, pieces)
	for _, habit := range slices.Sorted(maps.Keys(costs)) {
		fmt.Fprintf(&text, "%s\t%s\t%d\n", rank, habit, costs[habit].Count)
	}
	return text.String(), nil
}
