package coach

import (
	"context"

	"blockfall/game/fall"
	"blockfall/internal/record/replay"
)

const (
	// drillsPerGame is the most drills that a game gives. It keeps one bad game from filling the deck.
	drillsPerGame = 8
	// tooHighToDrill leaves out the last pieces of a game that was lost already.
	tooHighToDrill = 15
	// mostHolesToDrill leaves out a stack that one good move cannot mend. The holes of garbage do not count.
	mostHolesToDrill = 6
)

// Drillable returns the game's worst mistakes and blunders that have a clear reason, and that a better move mends.
func (r *Review) Drillable() (all []*Move) {
	for _, m := range r.Worst(len(r.Moves)) {
		explained := m.Reason.Slip != NoReason && m.Reason.Slip != ShouldHold
		if m.Grade >= Mistake && explained && m.canBeHelped() && len(all) < drillsPerGame {
			all = append(all, m)
		}
	}
	return all
}

// IsLowEnoughToDrill reports whether the stack leaves room to choose a move.
func (s *Scene) IsLowEnoughToDrill() bool { return s.height() < tooHighToDrill }

// canBeHelped reports whether the better placement makes a real difference: the game is not lost either way,
// and it does not share the fault.
func (m *Move) canBeHelped() bool {
	better, played := m.after(m.Better), m.after(m.Played)
	lost := !m.IsLowEnoughToDrill() || better.height()+better.Incoming >= fall.VisibleRows
	wrecked := m.Board.AllHoles()-m.DigRows > mostHolesToDrill
	sameFault := m.Reason.Slip == CoversHole && better.Board.AllHoles() >= played.Board.AllHoles()
	return !lost && !wrecked && !sameFault
}

// MovesOf returns a game's moves, with no grades.
func MovesOf(t *replay.Timeline) []Move {
	if t.IsPuzzle() {
		return nil
	}
	return historyOf(context.Background(), t)
}
