package bot

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Strength is how well the bot plays, from 1 to Strongest.
type Strength int

// Strongest is the bot at full strength.
const Strongest Strength = 10

// Skill is what a strength stands for.
type Skill struct {
	Effort
	Pace  game.Millis // for one piece
	Slips int         // in a thousand pieces, at level 1
	Style fall.Aim    // a plainer one that it plays to where a mode wants T-spins
	// NetNodes takes the place of Nodes where a network can judge. At 0, it uses none.
	NetNodes int
}

var skills = [Strongest]Skill{
	{Effort{60, 1}, 2500, 220, fall.ForLines, 0},
	{Effort{60, 1}, 1800, 90, fall.ForLines, 0},
	{Effort{150, 2}, 1400, 50, fall.ForClassic, 0},
	{Effort{400, 2}, 1100, 44, "", 0},
	{Effort{800, 3}, 880, 36, "", 0},
	{Effort{1500, 3}, 720, 28, "", 0},
	{Effort{3500, 4}, 590, 20, "", 0},
	{Effort{8000, 4}, 480, 12, "", 0},
	{Effort{40_000, 6}, 400, 4, "", 10_000},
	{Effort{250_000, 7}, 333, 0, "", 60_000},
}

// Skill returns the strength's budget and pace.
func (s Strength) Skill() Skill { return skills[s-1] }
