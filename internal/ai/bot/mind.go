package bot

import (
	"context"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// Mind is the bot as a Brain.
type Mind struct {
	Searcher
	skill Skill
	aim   fall.Aim // empty if the weights are fixed
}

// NewMind returns a mind that plays to an aim, under whichever rules it meets.
func NewMind(skill Skill, aim fall.Aim) *Mind { return &Mind{skill: skill, aim: aim} }

// NewMindWith returns a mind that keeps the given weights under any rules, and takes perfect clears as for attack.
func NewMindWith(skill Skill, w Weights) *Mind {
	return &Mind{Searcher: Searcher{Weights: w}, skill: skill}
}

// Suggest returns Best for a turn.
func (m *Mind) Suggest(_ context.Context, t *Turn) ([]moves.Placement, error) {
	return m.Best(&t.Position), nil
}

// Best returns every placement, in the order in which it would try them.
func (m *Mind) Best(p *Position) []moves.Placement {
	if m.aim == "" {
		return m.Choose(p, fall.ForAttack, m.skill.Effort)
	}
	if m.aim == fall.ForAttack && m.skill.NetNodes > 0 {
		if net := netFor(p); net != nil {
			m.UseNet(net, &p.Rules)
			return m.Choose(p, m.aim, Effort{Nodes: m.skill.NetNodes, Depth: m.skill.Depth})
		}
	}
	m.net = nil
	m.Weights = WeightsFor(m.aim, &p.Rules)
	if p.RivalLoad > 0 {
		m.Weights = weightsWith(DuelTable, m.aim, &p.Rules)
	}
	return m.Choose(p, m.aim, m.skill.Effort)
}
