package bot

import (
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// terms is what a search works out from the rules, once.
type terms struct {
	rules     fall.Rules
	generator *moves.Generator
	spawnRow  int32
	locksOut  bool // a piece that locks above the well tops out
	// longestChain is the length from which one back-to-back is as good as another.
	longestChain int
	walls        moves.Board // of a four-wide
}

func termsOf(rules fall.Rules) terms {
	t := terms{rules: rules, generator: moves.NewGenerator(rules), longestChain: 1, walls: Walls(rules)}
	t.spawnRow = int32(t.generator.Spawn(game.T).Y)
	t.locksOut = rules.LocksOut()
	if rules.Attack == fall.LeagueAttack {
		t.longestChain = math.MaxUint8
	}
	return t
}

// incomingAfter returns the rows that wait once an attack has cancelled some, and any backfire has come.
func incomingAfter(r *fall.Rules, incoming, attack int) int {
	if !r.Attacks() {
		return incoming
	}
	sent := max(attack-incoming, 0)
	return max(incoming-attack, 0) + sent*r.Garbage.Backfire/100
}

// Walls returns the cells that are filled again after every clear: none, except in a four-wide.
func Walls(rules fall.Rules) (walls moves.Board) {
	const wall = 1<<fall.VisibleRows - 1
	for x := 0; rules.Garbage.FourWide && x < fall.WallWidth; x++ {
		walls[x], walls[game.Width-1-x] = wall, wall
	}
	return walls
}
