package coach

import (
	"blockfall/game/fall"
	"blockfall/internal/ai/worth"
)

const (
	// drillsPerGame is the most drills that a game gives. It keeps one bad game from filling the deck.
	drillsPerGame = 8
	// tooHighToDrill leaves out the last pieces of a game that was lost already.
	tooHighToDrill = 15
	// mostHolesToDrill leaves out a stack that one good move cannot mend. The holes of garbage do not count.
	mostHolesToDrill = 6
	// leastChanceToDrill leaves out a round that even the best move would hardly save.
	leastChanceToDrill = worth.Certain / 5
)

// Drillable returns the game's worst decisions that have a clear reason, and that a better move mends.
// A misdrop is left out, since the player knew where the piece should go.
func (r *Review) Drillable() []*Move {
	var all []*Move
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Grade >= Mistake && m.Reason.Slip != NoReason && !m.Misdrop && m.canBeHelped() {
			all = append(all, m)
		}
	}
	return worstOf(all, drillsPerGame)
}

// IsLowEnoughToDrill reports whether the stack leaves room to choose a move.
func (s *Scene) IsLowEnoughToDrill() bool { return s.height() < tooHighToDrill }

// canBeHelped reports whether the better placement makes a real difference: the game is not lost either way,
// and it does not share the fault.
func (m *Move) canBeHelped() bool {
	better, played := m.after(m.Better), m.after(m.Played)
	lost := !m.IsLowEnoughToDrill() || better.height()+better.Incoming >= fall.VisibleRows
	hopeless := m.Scale().Figure() == worth.Chance && m.AtBest < leastChanceToDrill
	wrecked := m.Board.AllHoles()-m.DigRows > mostHolesToDrill
	sameFault := m.Reason.Slip == CoversHole && better.Board.AllHoles() >= played.Board.AllHoles()
	return !lost && !hopeless && !wrecked && !sameFault
}
