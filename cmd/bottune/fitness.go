package main

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/record/mode"
)

// fitness plays one game, and returns a figure that is higher for better play.
// Each divides by the pieces that were planned, so a top-out forfeits the rest.
func (r run) fitness(w bot.Weights, seed uint64) float64 {
	switch fall.Aim(r.table) {
	case fall.ForAttack:
		// Every other game is under fire, or it would never learn to dig.
		const pieces = 300
		return float64(r.game(w, mode.Ultra.Default(), seed, pieces, seed%2 == 0).Attack) / pieces
	case bot.LeagueTable, bot.DuelTable:
		return r.underLeagueFire(w, seed)
	case fall.ForScore:
		const pieces = 300
		return float64(r.game(w, mode.Ultra.Default(), seed, pieces, false).Score) / pieces
	case fall.ForClassic:
		const pieces = 600
		level := 15
		if seed%2 == 1 {
			level = 29
		}
		return float64(r.game(w, mode.Classic.Default().With(mode.LevelOption, level), seed, pieces, false).Score) / pieces / float64(level+1)
	case fall.ForDig:
		s := r.game(w, mode.Dig.Default(), seed, 200, false)
		return -float64(s.Pieces + 20*(mode.Dig.Default().Goal.Dig-s.Dug))
	default:
		s := r.game(w, mode.Sprint.Default(), seed, 200, false)
		return -float64(s.Pieces + 5*max(mode.Sprint.Default().Goal.Lines-s.Lines, 0))
	}
}

func (r run) game(w bot.Weights, spec mode.Spec, seed uint64, pieces int, underFire bool) fall.Stats {
	setup := spec.Setup(seed, bot.Handling(), fall.SRS)
	setup.Goal.Time = 0
	setup.Rules.LinesPerLevel = 0
	g := fall.New(setup)
	pilot := r.pilot(w)
	rng := game.NewRand(seed, 9)
	for g.Phase() == game.Playing && g.Stats().Pieces < pieces {
		pilot.Place(&g, &g, nil)
		if underFire && rng.Below(6) == 0 {
			g.Apply(fall.Receive(1+rng.Below(5)), nil)
		}
	}
	return g.Stats()
}

func (r run) pilot(w bot.Weights) *bot.Pilot {
	skill := bot.FullSkill()
	skill.Nodes = r.nodes
	return bot.NewPilot(bot.NewMindWith(skill, w), skill.Pace)
}
