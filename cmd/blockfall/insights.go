package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/insight"
	"blockfall/internal/ui/words"
)

type insightsCommand struct {
	Paths  []string `arg:"" name:"path" help:"Replays, and folders of them."`
	Player flagText `required:"" help:"Whose games to take, by their name in the files." placeholder:"NAME"`
	JSON   bool     `help:"Print one JSON object." name:"json" xor:"form"`
	CSV    bool     `help:"Print a row for each round." name:"csv" xor:"form"`
}

// insightsJSON is the output of insights --json. Scripts rely on its form.
type insightsJSON struct {
	Rounds int         `json:"rounds"`
	Won    int         `json:"won"`
	Pieces int         `json:"pieces"`
	PPS    float64     `json:"pps"`
	APM    float64     `json:"apm"`
	VS     float64     `json:"vs"`
	Rank   string      `json:"rank"`
	Habits []habitJSON `json:"habits"`
}

type habitJSON struct {
	Reason   coach.Habit `json:"reason"`
	Count    int         `json:"count"`
	Expected float64     `json:"expected"`
}

func (c *insightsCommand) Run(out io.Writer) error {
	found := gamesOf(string(c.Player), terminal{out: os.Stderr})
	for _, path := range c.Paths {
		if err := found.addPath(path); err != nil {
			return err
		}
	}
	games, err := found.reviewed()
	if err != nil {
		return err
	}
	if c.CSV {
		return insight.WriteCSV(out, games)
	}
	s := insight.Of(games)
	result := insightsJSON{Rounds: s.Rounds, Won: s.Won, Pieces: s.Pieces, PPS: s.PPS(), APM: s.APM(), VS: s.VS(), Habits: []habitJSON{}}
	if s.InMatches {
		result.Rank = s.Place().Rank()
	}
	for _, h := range s.Habits {
		result.Habits = append(result.Habits, habitJSON{Reason: h.Habit, Count: len(h.Moments), Expected: h.Expected})
	}
	return report(out, c.JSON, result, insightsText(s))
}

func insightsText(s *insight.Summary) string {
	w := words.English.Words()
	var b strings.Builder
	fmt.Fprintf(&b, "%s, %s pieces\n", w.Tally(s), words.Number(s.Pieces))
	fmt.Fprintf(&b, "%.2f pieces a second, %.1f attack a minute, VS score %.1f\n", s.PPS(), s.APM(), s.VS())
	if s.InMatches {
		fmt.Fprintf(&b, "%s. %s.\n", fmt.Sprintf(w.Insights.LikeRank, s.Place().Rank()), w.HeldBack(s.Totals))
	}
	for _, h := range s.Habits {
		player, peers := w.HowOften(s, h)
		fmt.Fprintf(&b, "%s: %s\n", w.HabitTitle(h.Habit), strings.TrimSpace(player+" "+peers))
	}
	if len(s.Habits) == 0 {
		fmt.Fprintln(&b, w.NoHabit(s))
	}
	return b.String()
}
