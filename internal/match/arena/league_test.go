package arena

import (
	"context"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/record/replay"
)

// leagueMatch is one round on Versus's terms, under League.
func leagueMatch(seed uint64, seats Seats) *Arena {
	rules := fall.League()
	rules.GrowAfter = 3 * game.Minute
	rules.LevelAfter = 2 * game.Minute
	rules.LevelEvery = 20 * game.Second
	setup := versus.Setup{Rules: rules, Handling: [...]fall.Handling{bot.Handling(), bot.Handling()}, Seed: seed, Wins: 1}
	return New(replay.RecordMatch(setup), seats)
}

// tally is one bot's totals over some games.
type tally struct{ wins, pieces, attack, allSpins int }

// add counts a side's events. An all-spin is a clear by a spin of any piece but T.
func (t *tally) add(events fall.Events) {
	for _, e := range events {
		if e.Kind != fall.Locked {
			continue
		}
		t.pieces++
		t.attack += e.Clear.Attack
		if e.Piece.Kind != game.T && e.Clear.Spin != fall.NoSpin && e.Clear.Rows != 0 {
			t.allSpins++
		}
	}
}

// againstGuidelineWeights plays our bot against the same search with Guideline's weights. They swap sides for each game.
func againstGuidelineWeights(skill bot.Skill, firstSeed uint64, games int) (ours, theirs tally) {
	for i := range uint64(games) {
		seed := firstSeed + 2*i
		side := versus.Side(i % 2)
		var seats Seats
		seats[side] = Bot{Pilot: bot.NewPilot(bot.NewMind(skill, fall.ForAttack), skill.Pace)}
		mind := bot.NewMindWith(skill, bot.Table(string(fall.ForAttack)))
		seats[side.Other()] = Bot{Pilot: bot.NewPilot(mind, skill.Pace)}
		a := leagueMatch(seed, seats)
		var events versus.Events
		a.Run(context.Background(), longestRound, &events)
		ours.add(events[side])
		theirs.add(events[side.Other()])
		ours.wins += a.Match().Wins()[side]
		theirs.wins += a.Match().Wins()[side.Other()]
	}
	return ours, theirs
}

func TestUnderLeagueOurSeatSpinsEveryPiece(t *testing.T) {
	ours, theirs := againstGuidelineWeights(bot.Skill{Effort: bot.Effort{Nodes: 3500, Depth: 4}, Pace: 590}, 1, 2)
	if ours.allSpins*100 < 4*ours.pieces || ours.allSpins <= theirs.allSpins || ours.wins+theirs.wins != 2 {
		t.Errorf("got %+v against %+v", ours, theirs)
	}
}

// BenchmarkLeague reports how our bot fares under League in 40 games against the same search with Guideline's weights.
func BenchmarkLeague(b *testing.B) {
	const games = 40
	for b.Loop() {
		ours, theirs := againstGuidelineWeights(bot.FullSkill(), 5001, games)
		b.ReportMetric(float64(ours.wins), "won")
		b.ReportMetric(float64(theirs.wins), "lost")
		b.ReportMetric(float64(ours.pieces)/games, "pieces/game")
		for name, t := range map[string]tally{"ours": ours, "theirs": theirs} {
			b.ReportMetric(100*float64(t.allSpins)/float64(t.pieces), name+"-all-spins/100")
			b.ReportMetric(float64(t.attack)/float64(t.pieces), name+"-attack/piece")
		}
	}
}
