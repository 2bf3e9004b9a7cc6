package coach

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/stacker"
)

// freshSeed is past the seeds that the grades were set on, and below those of tuning.
const freshSeed = 7001

// player places one piece.
type player func(*replay.Recorder)

func botAt(strength rival.Number, id mode.ID, seed uint64) player {
	pilot := rival.Of(strength).Player.Pilot(id.Default().Aim, seed)
	return func(r *replay.Recorder) { pilot.Place(r.Game(), r, nil) }
}

func tapping(plan func(fall.Game) []fall.Button) player {
	return func(r *replay.Recorder) {
		r.Advance(310, nil)
		for _, b := range plan(*r.Game()) {
			r.Apply(fall.Press(b), nil)
			r.Apply(fall.Release(b), nil)
		}
	}
}

func onlyDrop(fall.Game) []fall.Button { return []fall.Button{fall.HardDrop} }

func played(tb testing.TB, id mode.ID, seed uint64, pieces int, p player) *replay.Timeline {
	tb.Helper()
	r := replay.Record(id.Default().Setup(seed, bot.Handling(), fall.SRS))
	for r.Game().Phase() == game.Playing && r.Game().Stats().Pieces < pieces {
		p(r)
	}
	t, err := r.Replay(replay.Label{Spec: id.Default()}).Open()
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

func reviewed(tb testing.TB, t *replay.Timeline) *Review {
	tb.Helper()
	r, err := Of(context.Background(), t, runtime.NumCPU(), new(atomic.Int64))
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// share counts how often something holds.
type share struct{ yes, all int }

func (s *share) add(holds bool) {
	s.all++
	if holds {
		s.yes++
	}
}

func (s share) report(b *testing.B, unit string) {
	b.Helper()
	b.ReportMetric(100*float64(s.yes)/float64(s.all), "%"+unit)
	b.ReportMetric(float64(s.all), "cases")
}

func eachMode(b *testing.B, run func(*testing.B, mode.ID)) {
	b.Helper()
	for _, id := range []mode.ID{mode.Sprint, mode.Ultra, mode.Zen, mode.Dig, mode.Classic} {
		b.Run(id.Name(), func(b *testing.B) {
			for b.Loop() {
				run(b, id)
			}
		})
	}
}

// burying picks any drop that covers a cell, where the bot's own move covered none.
func burying(m *Move, dice *game.Rand) (moves.Placement, bool) {
	covers := func(p moves.Placement) bool {
		after, _ := m.After(p)
		return after.Board.AllHoles() > m.Board.AllHoles()
	}
	all := slices.DeleteFunc(new(bot.Searcher).Placements(&m.Position), func(p moves.Placement) bool { return !covers(p) })
	if len(all) == 0 || covers(m.Played) {
		return moves.Placement{}, false
	}
	return all[dice.Below(len(all))], true
}

// BenchmarkStrongGames grades the strongest bot's moves, and buried holes in their place.
func BenchmarkStrongGames(b *testing.B) {
	eachMode(b, func(b *testing.B, id mode.ID) {
		b.Helper()
		var own, buried share
		var judge Judge
		accuracy, dice := 0, game.NewRand(freshSeed, 0)
		const games = 3
		for seed := range uint64(games) {
			r := reviewed(b, played(b, id, freshSeed+seed, 100, botAt(rival.Machine, id, seed)))
			accuracy += r.Accuracy()
			for i := range r.Moves {
				own.add(r.Moves[i].Grade >= Mistake)
				if p, ok := burying(&r.Moves[i], &dice); ok {
					buried.add(judge.Grade(&r.Moves[i].Scene, p).Grade >= Mistake)
				}
			}
		}
		own.report(b, "own-mistakes")
		buried.report(b, "buried-caught")
		b.ReportMetric(float64(accuracy)/games, "accuracy")
	})
}

func BenchmarkAccuracyByStrength(b *testing.B) {
	eachMode(b, func(b *testing.B, id mode.ID) {
		b.Helper()
		const games = 3
		for strength := rival.Number(0); strength < rival.Machine; strength += 2 {
			sum, name := 0, fmt.Sprint("at-", strength)
			for seed := range uint64(games) {
				p := tapping(onlyDrop)
				if strength > 0 {
					p = botAt(strength, id, seed)
				} else {
					name = "only-dropping"
				}
				sum += reviewed(b, played(b, id, freshSeed+seed, 100, p)).Accuracy()
			}
			b.ReportMetric(float64(sum)/games, name)
		}
	})
}

// BenchmarkAPlainStacker reviews Sprints by a player that shares nothing with the bot.
func BenchmarkAPlainStacker(b *testing.B) {
	const games = 10
	for b.Loop() {
		var blunders share
		for seed := range uint64(games) {
			for _, m := range reviewed(b, played(b, mode.Sprint, freshSeed+seed, 200, tapping(stacker.Plan))).Moves {
				blunders.add(m.Grade == Blunder)
			}
		}
		blunders.report(b, "blunders")
		b.ReportMetric(b.Elapsed().Seconds()/games, "s/review")
	}
}

// playOut has Dellacherie's stacker go on for ten pieces from a placement, with the
// pieces that were in view and then sixteen random futures. It returns the sum of
// the stack's height and its holes, piece by piece, so less is better.
func playOut(m *Move, p moves.Placement) (cost int) {
	const futures, pieces, toppedOut = 16, 10, 60
	s := m.after(p)
	for future := range uint64(futures) {
		setup := fall.Setup{Rules: s.Rules, Handling: bot.Handling(), Seed: future, Board: s.Grid}
		// The stacker does not hold, so it gets the held piece first, and both get the same pieces.
		copy(setup.Queue[:], slices.DeleteFunc(append([]game.Kind{s.Held}, s.Queue...), func(k game.Kind) bool { return k == game.Empty }))
		g := fall.New(setup)
		for range pieces {
			stacker.Tap(&g, nil, stacker.Plan(g)...)
			g.Advance(s.Rules.ClearDelay, nil)
			grid := g.Board()
			board := moves.BoardOf(&grid)
			cost += board.Top() + board.AllHoles()
			if g.ToppedOut() {
				cost += toppedOut
			}
		}
	}
	return cost
}

// BenchmarkPlayOuts takes the blunders of weak games, and plays on from both placements.
func BenchmarkPlayOuts(b *testing.B) {
	eachMode(b, func(b *testing.B, id mode.ID) {
		b.Helper()
		var better share
		for seed := range uint64(24) {
			for _, m := range reviewed(b, played(b, id, freshSeed+seed, 80, botAt(1, id, seed))).Moves {
				if m.Grade == Blunder {
					better.add(playOut(&m, m.Better) < playOut(&m, m.Played))
				}
			}
		}
		better.report(b, "better")
	})
}
