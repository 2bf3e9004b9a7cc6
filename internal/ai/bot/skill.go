package bot

import "blockfall/game"

// Skill is how hard the bot searches, and how quickly it plays.
type Skill struct {
	Effort
	Pace game.Millis // for one piece
	// NetNodes takes the place of Nodes where a network can judge. At 0, it uses none.
	NetNodes int
}

// FullSkill returns that of the bot at full strength. Weaker play is the rivals'.
func FullSkill() Skill {
	return Skill{Effort: Effort{Nodes: 250_000, Depth: 7}, Pace: 333, NetNodes: 25_000}
}
