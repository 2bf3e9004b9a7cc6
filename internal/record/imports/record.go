package imports

import (
	"cmp"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

func scripted(rules fall.Rules) fall.Rules {
	rules.Scripted = true
	return rules
}

func recordSolo(label replay.Label, g *script.Game) (*replay.Replay, error) {
	r := replay.Record(fall.Setup{Rules: scripted(label.Spec.Rules), Goal: label.Spec.Goal, Handling: fall.DefaultHandling()})
	for _, c := range commandsOf(g, versus.First, g.Time, g.Lost) {
		r.Advance(c.at-r.Game().Stats().Time, nil)
		r.Apply(c.command, nil)
	}
	return r.Replay(label), checkEnding(r.Game(), g)
}

// recordMatch tells the rounds one after another, with our own wait between them.
func recordMatch(label replay.Label, rounds [][versus.Sides]*script.Game) (*replay.Replay, error) {
	label.Spec.Wins, label.Spec.Pace = winsToReach(rounds), rivalPace(rounds)
	handling := [...]fall.Handling{fall.DefaultHandling(), fall.DefaultHandling()}
	r := replay.RecordMatch(versus.Setup{Rules: scripted(label.Spec.Rules), Handling: handling, Wins: label.Spec.Wins})
	var (
		numbers []int
		times   []replay.RoundTimes
	)
	for _, both := range rounds {
		r.Advance(r.Match().Wait(), nil)
		if err := recordRound(r, both); err != nil {
			return nil, err
		}
		numbers = append(numbers, both[versus.First].Round)
		times = append(times, replay.RoundTimes{both[versus.First].Time, both[versus.Second].Time})
	}
	return r.Replay(label).WithRoundNumbers(numbers).WithRoundTimes(times), nil
}

// recordRound ends both games together, since the winner may place a piece after the loser has topped out.
func recordRound(r *replay.MatchRecorder, both [versus.Sides]*script.Game) error {
	began, end := r.Match().Now(), max(both[versus.First].Time, both[versus.Second].Time)
	var commands []timedCommand
	for s := range versus.Sides {
		commands = append(commands, commandsOf(both[s], s, end, winnerOf(both) != s)...)
	}
	slices.SortStableFunc(commands, func(a, b timedCommand) int { return cmp.Compare(a.at, b.at) })
	for _, c := range commands {
		r.Advance(began+c.at-r.Match().Now(), nil)
		r.Seat(c.side).Apply(c.command, nil)
	}
	for s := range versus.Sides {
		if err := checkEnding(r.Match().Game(s), both[s]); err != nil {
			return err
		}
	}
	// The match sees the top-out in its next millisecond.
	r.Advance(1, nil)
	return nil
}

func winnerOf(both [versus.Sides]*script.Game) versus.Side {
	for s := range versus.Sides {
		if !both[s].Lost && both[s.Other()].Lost {
			return s
		}
	}
	return versus.Nobody
}

// winsToReach returns a goal that ends the match with its last round. If that round did not
// decide it, as when some are left out, the goal is one that nobody reaches.
func winsToReach(rounds [][versus.Sides]*script.Game) int {
	var wins [versus.Sides + 1]int
	for _, both := range rounds[:len(rounds)-1] {
		wins[winnerOf(both)]++
	}
	return slices.Max(wins[:versus.Sides]) + 1
}

// rivalPace returns the second player's pace, for the bot that stands in after a take-over.
func rivalPace(rounds [][versus.Sides]*script.Game) int {
	pieces, played := 0, game.Millis(1)
	for _, both := range rounds {
		pieces += both[versus.Second].Totals.Pieces
		played += both[versus.Second].Time
	}
	halves := (2*pieces*int(game.Second) + int(played)/2) / int(played)
	return min(max(halves, 1), mode.FastestPace)
}

// checkEnding makes sure that our retelling ends as the game did, so that none is ever shown wrong.
func checkEnding(told *fall.Game, g *script.Game) error {
	s := told.Stats()
	totals := script.Totals{Pieces: s.Pieces, Lines: s.Lines, Score: s.Score, Attack: s.Attack}
	if totals != g.Totals || told.Board() != g.Board {
		return fmt.Errorf("%w: round %d does not fit on our board", script.ErrUnsupported, g.Round)
	}
	return nil
}
