package fall

import "blockfall/game"

// Kicks names the places that a turn tries when the piece does not fit.
type Kicks uint8

// The kick tables.
const (
	NoKicks Kicks = iota
	SRS
	SRSPlus // SRS with quarter turns of I that are the same on both sides
)

// kickTable lists, by old and new rotation, the offsets tried after (0, 0).
type kickTable [rotations][rotations][][2]int

var commonKicks = kickTable{
	0: {
		1: {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		2: {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
		3: {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
	},
	1: {
		0: {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
		2: {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
		3: {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
	},
	2: {
		0: {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
		1: {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		3: {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
	},
	3: {
		0: {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		1: {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},
		2: {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	},
}

var iKicks = kickTable{
	0: {1: {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, 2: {{0, 1}}, 3: {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
	1: {0: {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, 3: {{1, 0}}, 2: {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
	2: {1: {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, 0: {{0, -1}}, 3: {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
	3: {2: {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, 1: {{-1, 0}}, 0: {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}

var iQuarterKicksPlus = kickTable{
	0: {1: {{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}, 3: {{-1, 0}, {2, 0}, {2, -1}, {-1, 2}}},
	1: {0: {{-1, 0}, {2, 0}, {-1, -2}, {2, 1}}, 2: {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
	2: {1: {{-2, 0}, {1, 0}, {-2, 1}, {1, -2}}, 3: {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
	3: {0: {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, 2: {{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
}

func (k Kicks) offsets(kind game.Kind, from, to Rotation) [][2]int {
	switch {
	case k == NoKicks:
		return nil
	case kind != game.I:
		return commonKicks[from][to]
	case k == SRSPlus && from.Plus(HalfTurn) != to:
		return iQuarterKicksPlus[from][to]
	default:
		return iKicks[from][to]
	}
}

// Tests returns the offsets that a turn tries, in order, from (0, 0).
func (k Kicks) Tests(kind game.Kind, from, to Rotation) []game.Point {
	tests := []game.Point{{}}
	for _, offset := range k.offsets(kind, from, to) {
		tests = append(tests, game.Point{X: offset[0], Y: offset[1]})
	}
	return tests
}

// turned returns the piece after a turn, and the number of the test that let
// it fit, counting from 1. Test 0 means that it cannot turn.
func (p Piece) turned(board *game.Grid, by Rotation, kicks Kicks) (turned Piece, test int) {
	turned = p
	turned.Rotation = p.Rotation.Plus(by)
	if turned.Fits(board) {
		return turned, 1
	}
	for i, offset := range kicks.offsets(p.Kind, p.Rotation, turned.Rotation) {
		if kicked := turned.Moved(offset[0], offset[1]); kicked.Fits(board) {
			return kicked, i + 2
		}
	}
	return p, 0
}
