package bot_test

import (
	"math"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/base/must"
	"blockfall/internal/record/mode"
)

// solo plays up to so many pieces, and calls each after every one. Its seeds are
// far below those that the weights are tuned on.
func solo(spec mode.Spec, skill bot.Skill, seed uint64, pieces int, each func(*fall.Game)) fall.Game {
	setup := spec.Setup(seed, bot.Handling(), spec.Rules.Kicks)
	if spec.Rules.Forgiving {
		setup.Rules.Forgiving = false
	}
	g := fall.New(setup)
	pilot := bot.NewPilot(bot.NewMind(skill, spec.Aim), skill.Pace)
	for g.Phase() == game.Playing && g.Stats().Pieces < pieces {
		pilot.Place(&g, &g, nil)
		if each != nil {
			each(&g)
		}
	}
	return g
}

// report plays games at full strength, and reports the mean of a figure, with its standard error.
func report(b *testing.B, spec mode.Spec, games, pieces int, each func(*fall.Game), unit string, figure func(fall.Stats) float64) {
	b.Helper()
	for b.Loop() {
		sum, squares := 0.0, 0.0
		placed := 0
		lost := 0.0
		began := must.Get(processorTime())
		for seed := range uint64(games) {
			g := solo(spec, bot.FullSkill(), 101+seed, pieces, each)
			got := figure(g.Stats())
			sum += got
			squares += got * got
			placed += g.Stats().Pieces
			if g.ToppedOut() {
				lost++
			}
		}
		count := float64(games)
		b.ReportMetric(sum/count, unit)
		b.ReportMetric(math.Sqrt(max(squares-sum*sum/count, 0)/(count-1)/count), "error")
		b.ReportMetric(lost, "top-outs")
		b.ReportMetric((must.Get(processorTime())-began).Seconds()*1000/float64(placed), "cpu-ms/piece")
	}
}

func attackAPiece(s fall.Stats) float64 { return float64(s.Attack) / float64(s.Pieces) }

func piecesUsed(s fall.Stats) float64 { return float64(s.Pieces) }

func score(s fall.Stats) float64 { return float64(s.Score) }

func BenchmarkAlone(b *testing.B) {
	report(b, mode.Zen.Default(), 5, 1000, nil, "attack/piece", attackAPiece)
}

// BenchmarkAloneUnderLeague has no attack that grows with the clock. A surge counts only once it is fired.
func BenchmarkAloneUnderLeague(b *testing.B) {
	spec := mode.Spec{Rules: fall.League(), Aim: fall.ForAttack}
	spec.Rules.GrowAfter = 0
	report(b, spec, 5, 1000, nil, "attack/piece", attackAPiece)
}

func BenchmarkUnderGarbage(b *testing.B) {
	report(b, mode.Zen.Default(), 5, 1000, func(g *fall.Game) {
		if g.Stats().Pieces%3 == 0 {
			g.Apply(fall.Receive(1), nil)
		}
	}, "attack/piece", attackAPiece)
}

func BenchmarkSprint(b *testing.B) {
	report(b, mode.Sprint.Default(), 10, 1000, nil, "pieces", piecesUsed)
}

func BenchmarkDig(b *testing.B) { report(b, mode.Dig.Default(), 10, 1000, nil, "pieces", piecesUsed) }

func BenchmarkUltra(b *testing.B) { report(b, mode.Ultra.Default(), 3, 1000, nil, "points", score) }

func BenchmarkMarathon(b *testing.B) {
	report(b, mode.Marathon.Default(), 3, 1000, nil, "points", score)
}

func BenchmarkClassic(b *testing.B) { report(b, mode.Classic.Default(), 5, 1000, nil, "points", score) }

func BenchmarkFourWide(b *testing.B) {
	spec := mode.Spec{Rules: fall.League(), Aim: fall.ForCombo}
	spec.Rules.Garbage.FourWide = true
	report(b, spec, 5, 500, nil, "longest-combo", func(s fall.Stats) float64 { return float64(s.LongestCombo) })
}
