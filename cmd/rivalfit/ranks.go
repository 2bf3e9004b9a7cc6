package main

import (
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/league"
)

// figures are those that ranks are published with: pieces a second, attack a minute and VS score.
type figures struct{ pps, apm, vs float64 }

// published returns a rank's figures, if it has any.
func published(rank string) (f figures, known bool) {
	r, _ := league.Named(rank)
	return figures{r.PPS, r.APM, r.VS}, r.PPS > 0
}

func figuresOf(t arena.Tally) figures {
	seconds := float64(t.Time) / 1000
	return figures{float64(t.Pieces) / seconds, 60 * float64(t.Attack) / seconds, 100 * float64(t.Attack+t.Dug) / seconds}
}

// againstEqual returns both sides' totals over some rounds.
func againstEqual(p rival.Player, seed uint64, rounds int) arena.Tally {
	both := arena.Series(p, p, seed, rounds)
	return both[versus.First].Plus(both[versus.Second])
}

// beforeGravity is againstEqual for a round's first two minutes, after which gravity hurries slow players.
func beforeGravity(p rival.Player, seed uint64, rounds int) arena.Tally {
	both := arena.SeriesUpTo(arena.LeagueRound().Rules.SpeedUpAfter, p, p, seed, rounds)
	return both[versus.First].Plus(both[versus.Second])
}

// The seeds of each job are apart, and those of tests and checks are below them all.
const (
	calibrationSeeds = 1_000_000
	ratingSeeds      = 2_000_000
)
