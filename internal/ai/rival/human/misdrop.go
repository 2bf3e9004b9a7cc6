package human

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// Misdrop is a way in which the fingers miss.
type Misdrop string

// The misdrops.
const (
	ColumnOff  Misdrop = "column_off"
	TurnShort  Misdrop = "turn_short"  // or a turn too many
	MissedHold Misdrop = "missed_hold" // hold comes too late, so the falling piece gets the other's keys
)

// Misdrops returns every kind.
func Misdrops() []Misdrop { return []Misdrop{ColumnOff, TurnShort, MissedHold} }

// Outcomes returns those of some placements that a misdrop can make of the one that was meant.
func (m Misdrop) Outcomes(p *bot.Position, meant moves.Placement, among []moves.Placement) (outcomes []moves.Placement) {
	piece := meant.Piece()
	var missed []fall.Piece
	switch {
	case m == ColumnOff:
		missed = []fall.Piece{piece.Moved(-1, 0), piece.Moved(1, 0)}
	case m == TurnShort:
		missed = []fall.Piece{piece, piece}
		missed[0].Rotation, missed[1].Rotation = piece.Rotation.Plus(fall.Clockwise), piece.Rotation.Plus(fall.Anticlockwise)
	case p.Holds(meant):
		piece.Kind = p.Queue[0]
		missed = []fall.Piece{piece}
	}
	for _, wrong := range missed {
		at := moves.Of(wrong).Cells()
		at.X = min(max(at.X, 0), int8(game.Width-at.Width()))
		i := slices.IndexFunc(among, func(other moves.Placement) bool {
			return other.Kind == at.Kind && other.Rotation == at.Rotation && other.X == at.X && !p.Board.IsOver(other)
		})
		if i >= 0 && among[i] != meant {
			outcomes = append(outcomes, among[i])
		}
	}
	return outcomes
}
