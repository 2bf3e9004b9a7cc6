package fall

import "blockfall/game"

// Spin is how a T was turned into its place.
type Spin uint8

// The spins.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// lastTurn says whether a piece's last movement was a turn, and of what sort.
type lastTurn uint8

const (
	noTurn lastTurn = iota
	plainTurn
	fifthKick
)

// tCorners go clockwise round a T's square, so that corners r and r+1 are
// beside the nub in rotation r.
var tCorners = [rotations]game.Point{{X: 0, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 0}, {X: 0, Y: 0}}

// spin applies the three-corner rule to the falling piece.
func (g *Game) spin() Spin {
	f := &g.falling
	if g.rules.Scoring != ModernScoring || f.Kind != game.T || f.lastTurn == noTurn {
		return NoSpin
	}
	const oneCell game.Shape = 1
	solid, besideNub := 0, 0
	for i := range Rotation(rotations) {
		if !g.board.Fits(oneCell, f.At.Add(tCorners[(f.Rotation+i)%rotations])) {
			solid++
			if i < 2 {
				besideNub++
			}
		}
	}
	switch {
	case solid < 3:
		return NoSpin
	case besideNub == 2 || f.lastTurn == fifthKick:
		return FullSpin
	default:
		return MiniSpin
	}
}
