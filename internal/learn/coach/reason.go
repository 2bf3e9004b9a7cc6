package coach

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/ai/worth"
)

// Reason is something that is true of a placement, and not of the better one.
type Reason struct {
	Slip    Slip
	Column  int       // from 0, where the slip names one
	Lines   int       // that the better placement clears
	Piece   game.Kind // that has no place
	Count   int       `json:",omitzero"` // the pieces to a perfect clear, the clears in a combo, or the rows that were missed or that wait
	Pieces  int       `json:",omitzero"` // that the missed attack takes
	Cancels int       `json:",omitzero"` // the rows that the better placement takes off an attack
	SetsUp  bool      // the better placement builds towards a T-spin, which may look like a hole
}

// reason returns the first finder's reason that holds. Those on the shape of the
// stack are in reason_stack.go, and those on clears and attack in reason_clears.go.
func (c *comparison) reason() Reason {
	if c.scene.aim() == fall.ForCombo {
		return firstOf(c.topsOut, c.dropsCombo, c.missesComboStart, c.coversHole, c.forcesHole, c.stacksHigh, c.leavesRough)
	}
	r := firstOf(
		c.topsOut, c.takesAttack, c.missesPerfectClear, c.dropsCombo, c.wastesT, c.blocksWell, c.spoilsSlot, c.coversHole, c.missesDig, c.missesClear,
		c.breaksChain, c.pilesOnHole, c.leavesNoPlace, c.digsPit, c.leavesSpike, c.missesSetup, c.missesAttack,
		c.stacksHigh, c.forcesHole, c.burnsRows, c.wastesI, c.leavesRough, c.attacksLess, c.endsWithNoSlot, c.endsHigher,
	)
	r.SetsUp = c.better.addsHoles && c.spinsPay() && c.betterLine.roofsSpin()
	return r
}

func firstOf(finders ...func() (Reason, bool)) Reason {
	for _, find := range finders {
		if r, found := find(); found {
			return r
		}
	}
	return Reason{Slip: NoReason}
}

// isMisdrop reports a placement that leaves a gap under itself, and is a key too many or too few from a sound one among some lines.
func (c *comparison) isMisdrop(lines []worth.Line) bool {
	played := c.played.Placement
	return c.scene.Board.Roofs(played) && slices.ContainsFunc(lines, func(l worth.Line) bool {
		return c.scene.loss(lines[0].Worth, l.Worth) < Inaccuracy.from() && slices.ContainsFunc(human.Misdrops(), func(kind human.Misdrop) bool {
			return kind.Outcomes(&c.scene.Position, l.Moves[0], []moves.Placement{played}) != nil
		})
	})
}
