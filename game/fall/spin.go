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
	// Where all spins count, the last kick makes a spin full only if it stands the T upright.
	kickedFull := f.lastTurn == fifthKick && (g.rules.Spins != AllSpins || f.Rotation%HalfTurn != 0)
	spin := f.CornerSpin(&g.board, kickedFull)
	if spin == NoSpin && counted == AllSpins && f.IsStuck(&g.board) {
		return MiniSpin
	}
	return spin
}

// IsStuck reports whether the piece cannot move in any direction.
func (p Piece) IsStuck(board *game.Grid) bool {
	return !p.Moved(-1, 0).Fits(board) && !p.Moved(1, 0).Fits(board) && !p.Moved(0, 1).Fits(board) && !p.Moved(0, -1).Fits(board)
}

// CornerSpin applies the three-corner rule to a piece that has just turned. Only a T can spin by it.
func (p Piece) CornerSpin(board *game.Grid, kickedFull bool) Spin {
	if p.Kind != game.T {
		return NoSpin
	}
	const oneCell game.Shape = 1
	solid, besideNub := 0, 0
	for i := range Rotation(rotations) {
		if !board.Fits(oneCell, p.At.Add(tCorners[p.Rotation.Plus(i)])) {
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
