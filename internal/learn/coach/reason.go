package coach

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Reason is something that is true of a placement, and not of the better one.
type Reason struct {
	Slip   Slip
	Column int       // from 0, where the slip names one
	Lines  int       // that the better placement clears
	Piece  game.Kind // that has no place
	Count  int       `json:",omitzero"` // the pieces to a perfect clear, the clears in a combo, or the rows of attack that were missed
	Pieces int       `json:",omitzero"` // that the missed attack takes
	SetsUp bool      // the better placement builds towards a T-spin, which may look like a hole
}

// reason returns the first finder's reason that holds. Those on the shape of the
// stack are in reason_stack.go, and those on clears and attack in reason_clears.go.
func (c *comparison) reason() Reason {
	if c.scene.aim() == fall.ForCombo {
		return firstOf(c.topsOut, c.dropsCombo, c.missesComboStart)
	}
	r := firstOf(
		c.topsOut, c.dropsCombo, c.wastesT, c.blocksWell, c.spoilsSlot, c.coversHole, c.missesDig, c.missesClear,
		c.breaksChain, c.pilesOnHole, c.leavesNoPlace, c.digsPit, c.leavesSpike, c.missesSetup, c.missesAttack,
	)
	r.SetsUp = c.better.addsHoles && c.spinsPay() && c.betterLine.roofsSpin()
	// Advice that makes a hole for no gain that can be named would convince nobody.
	if c.better.addsHoles && !r.SetsUp && r.Slip != TopsOut && c.better.Board.AllHoles() >= c.played.Board.AllHoles() {
		return Reason{Slip: NoReason}
	}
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
