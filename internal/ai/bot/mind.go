package bot

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

const (
	// futureShare is the percentage of a network's nodes that go to pieces past the previews.
	futureShare = 50
	// blindCaution multiplies the price of height under fire from an unseen opponent.
	blindCaution = 4
)

// Mind is the bot as a Brain.
type Mind struct {
	Searcher
	skill Skill
	aim   fall.Aim // empty if the weights are fixed
	gauge gauge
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
			return m.bestByNet(*p, net)
		}
	}
	m.net = nil
	m.Weights = WeightsFor(m.aim, &p.Rules)
	if p.RivalLoad > 0 {
		m.Weights = weightsWith(DuelTable, m.aim, &p.Rules)
	}
	return m.Choose(p, m.aim, m.skill.Effort)
}

// bestByNet is Best where a network judges. Garbage that has only just come may be too fresh to rise after this piece.
func (m *Mind) bestByNet(p Position, net *value.Net) []moves.Placement {
	m.UseNet(net, m.gauge.read(&p))
	if m.pressure == value.Fire && p.RivalLoad == 0 {
		// An opponent who is out of sight, as over the protocol, attacks with no warning.
		p.RivalLoad = 1
		m.Weights.Exposed *= blindCaution
	}
	fresh := min(m.gauge.came, p.Incoming, game.Height)
	p.Incoming -= fresh
	m.Arrivals[0], m.Grace = uint8(fresh), p.Rules.Garbage.Wait() > m.skill.Pace
	futures := m.skill.NetNodes * futureShare / 100
	return m.Choose(&p, m.aim, Effort{Nodes: m.skill.NetNodes - futures, Depth: m.skill.Depth, Futures: futures})
}
