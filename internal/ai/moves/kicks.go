package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Kicks gives the offsets that a turn tries, in order, from (0, 0).
type Kicks interface {
	Tests(kind game.Kind, from, to fall.Rotation) []game.Point
}

// JstrisKicks is SRS, with one kick for a half turn. Published set-ups count on it.
type JstrisKicks struct{}

// Tests implements Kicks.
func (JstrisKicks) Tests(kind game.Kind, from, to fall.Rotation) []game.Point {
	if to != from^2 {
		return fall.SRS.Tests(kind, from, to)
	}
	kickFrom := [rotations]game.Point{{Y: 1}, {X: 1}, {Y: -1}, {X: -1}}
	return []game.Point{{}, kickFrom[from]}
}
