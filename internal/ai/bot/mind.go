package bot

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// Mind is the bot as a Brain.
type Mind struct {
	Searcher
	skill Skill
	aim   fall.Aim // empty if the weights are fixed
	seed  uint64
}

// NewMind returns a mind that plays to an aim, under whichever rules it meets. The seed decides when it slips.
func NewMind(skill Skill, aim fall.Aim, seed uint64) *Mind {
	if skill.Style != "" && (aim == fall.ForAttack || aim == fall.ForScore) {
		aim = skill.Style
	}
	return &Mind{skill: skill, aim: aim, seed: seed}
}

// NewMindWith returns a mind that keeps the given weights under any rules, and takes perfect clears as for attack.
func NewMindWith(skill Skill, w Weights, seed uint64) *Mind {
	return &Mind{Searcher: Searcher{Weights: w}, skill: skill, seed: seed}
}

// slipStreams keeps slips apart from the streams of pieces and garbage.
const slipStreams = 1 << 32

// Suggest returns every placement, in the order in which it would try them.
func (m *Mind) Suggest(_ context.Context, t *Turn) ([]moves.Placement, error) {
	// A player who looks at no preview has no use for hold either.
	seen := t.Position
	seen.HoldSpent = seen.HoldSpent || m.skill.Depth == 1
	list := m.Best(&seen)
	// Each piece has its own stream, so a game that is resumed slips in the same places.
	rng := game.NewRand(m.seed, slipStreams+uint64(t.Game.Stats().Pieces))
	if len(list) > 1 && rng.Below(1000) < m.slipChance(t) {
		i := pickSlip(list, &rng)
		list[0], list[i] = list[i], list[0]
	}
	return list, nil
}

// Best is Suggest with no slips.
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

// slipChance returns the chance of a slip, in thousandths. Like a person, the bot slips
// less on a high stack and, in a match, more as the clock raises the level.
func (m *Mind) slipChance(t *Turn) int {
	top := t.Position.Board.Top()
	slips := m.skill.Slips
	if t.Position.Rules.LevelEvery == 0 {
		const careFrom = 9
		return slips * max(careFrom-top, 0) / careFrom
	}
	const careFrom = 13
	slips = slips * (2 + min(t.Game.Level(), 10)) / 3
	if top >= careFrom {
		return slips / 2
	}
	return slips
}

// pickSlip picks a drop that is one column off, or else the second best.
func pickSlip(list []moves.Placement, rng *game.Rand) int {
	best := list[0]
	by := int8(2*rng.Below(2) - 1)
	return max(slices.IndexFunc(list, func(p moves.Placement) bool {
		return p.Kind == best.Kind && p.Rotation == best.Rotation && p.X == best.X+by && p.Spin == 0
	}), 1)
}
