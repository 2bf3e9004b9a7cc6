package bot

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mode"
)

// Strength is how well the bot plays, from 1 to Strongest.
type Strength int

// Strongest is the bot at full strength.
const Strongest Strength = 10

// Skill is what a strength stands for.
type Skill struct {
	Effort
	Pace  game.Millis // for one piece
	Slips int         // in a thousand pieces
	Plain bool        // it stacks for fours, and builds no T-spins
}

var skills = [Strongest]Skill{
	{Effort{60, 1}, 2500, 150, true},
	{Effort{60, 1}, 1800, 70, true},
	{Effort{150, 2}, 1400, 50, true},
	{Effort{400, 2}, 1100, 35, false},
	{Effort{1000, 3}, 880, 24, false},
	{Effort{2500, 3}, 720, 15, false},
	{Effort{6000, 4}, 590, 9, false},
	{Effort{15_000, 5}, 480, 4, false},
	{Effort{60_000, 6}, 400, 1, false},
	{Effort{250_000, 7}, 333, 0, false},
}

// Skill returns the strength's budget and pace.
func (s Strength) Skill() Skill { return skills[s-1] }

// Mind is the bot as a Brain.
type Mind struct {
	Searcher
	skill Skill
	seed  uint64
}

// NewMind returns a mind that plays to an aim. The seed decides when it slips.
func NewMind(skill Skill, aim mode.Aim, seed uint64) *Mind {
	if skill.Plain && (aim == mode.ForAttack || aim == mode.ForScore) {
		aim = mode.ForClassic
	}
	return &Mind{Searcher{Weights: WeightsFor(aim)}, skill, seed}
}

// slipStreams keeps slips apart from the streams of pieces and garbage.
const slipStreams = 1 << 32

// Suggest returns every placement, in the order in which it would try them.
func (m *Mind) Suggest(_ context.Context, t *Turn) ([]moves.Placement, error) {
	options := m.Rank(&t.Position, m.skill.Effort)
	list := make([]moves.Placement, len(options))
	for i, o := range options {
		list[i] = o.Placement
	}
	// Each piece has its own stream, so a game that is resumed slips in the same places.
	dice := game.NewRand(m.seed, slipStreams+uint64(t.Game.Stats().Pieces))
	if len(list) > 1 && dice.Below(1000) < m.skill.Slips && t.Position.Board.Top() < slipsBelow {
		i := slip(list, &dice)
		list[0], list[i] = list[i], list[0]
	}
	return list, nil
}

// slipsBelow is the height from which the bot takes care, as a person would.
const slipsBelow = 13

// slip picks a drop that is one column off, or else the second best.
func slip(list []moves.Placement, dice *game.Rand) int {
	best, by := list[0], int8(2*dice.Below(2)-1)
	return max(slices.IndexFunc(list, func(p moves.Placement) bool {
		return p.Kind == best.Kind && p.Rotation == best.Rotation && p.X == best.X+by && p.Spin == 0
	}), 1)
}
