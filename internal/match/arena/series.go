package arena

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/task"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Record starts the recording of a match in which both sides have the bot's handling.
func Record(spec mode.Spec, seed uint64) *replay.MatchRecorder {
	return replay.RecordMatch(spec.MatchSetup(seed, [...]fall.Handling{bot.Handling(), bot.Handling()}, fall.SRS))
}

// Between seats two of our own players in a new match.
func Between(spec mode.Spec, seed uint64, first, second rival.Player) *Arena {
	return New(Record(spec, seed), Seats{Ours(first, seed, versus.First), Ours(second, seed, versus.Second)})
}

// Opponent returns who plays the second side of a match against a rival or a sparring partner.
func Opponent(spec mode.Spec) rival.Player {
	if spec.Opponent == mode.Sparring {
		return rival.Sparring(rival.Figures{Pace: spec.Sparring.Pace, Attack: spec.Sparring.Attack})
	}
	return Paced(rival.Of(rival.Number(spec.Strength)).Player, spec)
}

// Paced returns a player at the pace that a match asks for, if it asks for one.
func Paced(p rival.Player, spec mode.Spec) rival.Player {
	if spec.Pace == 0 {
		return p
	}
	// The option counts half pieces a second.
	return p.AtPace(50 * spec.Pace)
}

// LeagueRound returns the match by which rivals are measured: one round under League.
func LeagueRound() mode.Spec {
	return mode.Versus.Default().Under(mode.League()).With(mode.WinsOption, 1)
}

// Tally is what one side did over some rounds.
type Tally struct {
	Wins, Pieces, Attack, Dug int
	Time                      game.Millis
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(o Tally) Tally {
	return Tally{t.Wins + o.Wins, t.Pieces + o.Pieces, t.Attack + o.Attack, t.Dug + o.Dug, t.Time + o.Time}
}

// Figures returns the totals over the total time.
func (t Tally) Figures() rival.Figures {
	return rival.FiguresOf(fall.Stats{Time: t.Time, Pieces: t.Pieces, Attack: t.Attack, Dug: t.Dug})
}

// Series plays so many rounds under League, with the seeds from one on, and returns each side's tally.
func Series(first, second rival.Player, seed uint64, rounds int) [versus.Sides]Tally {
	return SeriesUpTo(longestRound, first, second, seed, rounds)
}

// SeriesUpTo is Series with rounds that are given up after some time.
func SeriesUpTo(longest game.Millis, first, second rival.Player, seed uint64, rounds int) (tallies [versus.Sides]Tally) {
	matches := task.Each(rounds, func(i int) *versus.Match {
		a := Between(LeagueRound(), seed+uint64(i), first, second)
		a.Finish(context.Background(), func() bool { return a.Match().Now() < longest })
		return a.Match()
	})
	for _, m := range matches {
		for s := range versus.Sides {
			totals := m.Totals(s)
			tallies[s] = tallies[s].Plus(Tally{m.Wins()[s], totals.Pieces, totals.Attack, totals.Dug, totals.Time})
		}
	}
	return tallies
}
