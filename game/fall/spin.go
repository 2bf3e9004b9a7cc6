package fall

import "blockfall/game"

// Spins says which spins count.
type Spins uint8

// The choices.
const (
	UsualSpins Spins = iota // TSpins under modern scoring, and otherwise NoSpins
	NoSpins
	TSpins
	AllSpins // also, as a mini, any piece that cannot move after its turn
)

// CountedSpins returns which spins count. It is never UsualSpins.
func (r *Rules) CountedSpins() Spins {
	switch {
	case r.Spins != UsualSpins:
		return r.Spins
	case r.Scoring == ModernScoring:
		return TSpins
	default:
		return NoSpins
	}
}

// Spin is how a piece was turned into its place.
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

// spin returns the spin that the falling piece would lock with.
func (g *Game) spin() Spin {
	f := &g.falling
	counted := g.rules.CountedSpins()
	if counted == NoSpins || f.lastTurn == noTurn {
		return NoSpin
	}
	spin := NoSpin
	if f.Kind == game.T {
		spin = g.tSpin()
	}
	if spin == NoSpin && counted == AllSpins && f.isStuck(&g.board) {
		return MiniSpin
	}
	return spin
}

func (p Piece) isStuck(board *game.Grid) bool {
	return !p.moved(-1, 0).fits(board) && !p.moved(1, 0).fits(board) && !p.moved(0, 1).fits(board) && !p.moved(0, -1).fits(board)
}

// tSpin applies the three-corner rule to a falling T that has just turned.
func (g *Game) tSpin() Spin {
	f := &g.falling
	// Where all spins count, the last kick makes a spin full only if it stands the T upright.
	kickedFull := f.lastTurn == fifthKick && (g.rules.Spins != AllSpins || f.Rotation%halfTurn != 0)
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
	case besideNub == 2 || kickedFull:
		return FullSpin
	default:
		return MiniSpin
	}
}
