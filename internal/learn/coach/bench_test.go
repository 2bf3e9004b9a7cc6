package coach

import (
	"context"
	"runtime"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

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

func played(tb testing.TB, id mode.ID, pieces int, p player) *replay.Timeline {
	tb.Helper()
	r := replay.Record(id.Default().Setup(1, bot.Handling(), fall.SRS))
	for r.Game().Phase() == game.Playing && r.Game().Stats().Pieces < pieces {
		p(r)
	}
	t, err := r.Replay(replay.Label{Spec: id.Default()}).Open()
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

func reviewed(tb testing.TB, t *replay.Timeline) *Report {
	tb.Helper()
	r, err := Of(context.Background(), t, runtime.NumCPU())
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// rivalsRound returns a round between two of a rank, in which the first player places at least so many pieces.
func rivalsRound(tb testing.TB, rank string, seed uint64, pieces int) *replay.Timeline {
	tb.Helper()
	r, _ := rival.OfRank(rank)
	for ; ; seed++ {
		a := arena.Between(arena.LeagueRound(), seed, r.Player, r.Player)
		a.Finish(context.Background(), func() bool { return a.Match().Totals(versus.First).Pieces < pieces })
		t, err := a.Replay(replay.Label{Spec: arena.LeagueRound().Against(mode.Bot, 1)}).Open()
		if err != nil {
			tb.Fatal(err)
		}
		if t.Pieces >= pieces {
			return t
		}
	}
}

// BenchmarkReview is the time for a whole review on one core, which is what the game gives it of two.
func BenchmarkReview(b *testing.B) {
	for name, t := range map[string]*replay.Timeline{"sprint": played(b, mode.Sprint, 200, botAt(15, mode.Sprint, 1)), "round": rivalsRound(b, "A", 1, 100)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Of(context.Background(), t, 1); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(t.Pieces), "pieces")
		})
	}
}

// BenchmarkOpening is the time until the boards and the timeline of a long match can be shown, from its stored replay.
func BenchmarkOpening(b *testing.B) {
	spec := mode.Versus.Default().Under(mode.League()).With(mode.WinsOption, 7).Against(mode.Bot, 7)
	a := arena.Between(spec, 1, rival.Of(7).Player, rival.Of(7).Player)
	a.Finish(context.Background(), func() bool { return true })
	stored := a.Replay(replay.Label{Spec: spec})
	for b.Loop() {
		t, err := stored.Open()
		if err != nil {
			b.Fatal(err)
		}
		g, _ := Begin(context.Background(), t, nil)
		b.ReportMetric(float64(len(g.Report().Moves)), "pieces")
	}
}
