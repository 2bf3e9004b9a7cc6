package moves_test

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// playedBoards returns the boards of a hasty bot that is sent four rows for every eight pieces.
// They are too many for a processor to learn their branches.
func playedBoards(rules fall.Rules) (boards []moves.Board) {
	const wanted = 3000
	rules.Gravity = fall.NoGravity
	skill := bot.Skill{Effort: bot.Effort{Nodes: 1000, Depth: 3}, Pace: 333}
	for seed := uint64(1); len(boards) < wanted; seed++ {
		g := fall.New(fall.Setup{Rules: rules, Handling: bot.Handling(), Seed: seed})
		pilot := bot.NewPilot(bot.NewMind(skill, fall.ForAttack), skill.Pace)
		for g.Phase() == game.Playing && len(boards) < wanted {
			boards = append(boards, moves.BoardOf(new(g.Board())))
			pilot.Place(&g, &g, nil)
			if g.Stats().Pieces%8 == 0 {
				g.Apply(fall.Receive(4), nil)
			}
		}
	}
	return boards
}

// BenchmarkListing lists each piece's placements with their spins, as the bot does.
func BenchmarkListing(b *testing.B) {
	for _, c := range []struct {
		name    string
		rules   fall.Rules
		instant bool
	}{{"Guideline", fall.Modern(), false}, {"League", fall.League(), false}, {"Instant", fall.Modern(), true}} {
		b.Run(c.name, func(b *testing.B) {
			boards, g := playedBoards(c.rules), moves.NewGenerator(c.rules)
			g.Instant = c.instant
			var list []moves.Placement
			listed := 0
			for b.Loop() {
				for i := range boards {
					for kind := game.I; kind <= game.L; kind++ {
						list = g.Append(list[:0], &boards[i], g.Spawn(kind))
						listed += len(list)
					}
				}
			}
			b.ReportMetric(float64(listed)/b.Elapsed().Seconds()/1e6, "million/s")
		})
	}
}
