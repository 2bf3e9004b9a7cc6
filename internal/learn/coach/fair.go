package coach

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

const (
	// inSight is how many pieces of a line a person can be asked to foresee.
	inSight = 4
	// skimmedWithin is how many pieces take the cover off a hole that was covered on purpose.
	skimmedWithin = 2
	// mendedWithin is how many pieces mend a hole that did little harm.
	mendedWithin = 4
)

// fairGrade returns the worst grade that a placement can fairly get for a reason. The search finds
// lines that no person would, and cannot know how the game went on, so both count for the player.
func (c *comparison) fairGrade(r Reason, obvious bool, next *sequel) Grade {
	worst := r.Slip.worstGrade(obvious || next.bearsOut(r))
	switch {
	case c.better.ends(c.better.Incoming):
		return Good
	case !c.chainsPay() || r.Slip == TopsOut:
		return worst
	case c.givesUpChain():
		return Good
	case r.Slip == CoversHole || r.Slip == BlocksWell:
		return min(worst, c.gradeOfCover(r.Column, next))
	case c.digs() || !c.isPlain(r) || c.burnsI(r):
		return Good
	}
	switch r.Slip {
	case PilesOnHole:
		if next.opensWithin(r.Column, mendedWithin) || c.adviceCovers(r.Column) {
			return Good
		}
	case MissesSetup, MissesAttack, BreaksChain, WastesT, MissesClear:
		if c.earnedAsMuch(next) {
			return Good
		}
	default:
	}
	return worst
}

// burnsI reports advice that soon spends an I on a small clear, though the stack is low and that is not its point.
func (c *comparison) burnsI(r Reason) bool {
	burns := func(o outcome) bool {
		return o.Kind == game.I && o.Rows != 0 && o.Rows.Count() < 4 && o.Dug == 0 && !o.spinsToClear()
	}
	return r.Slip != DropsCombo && !c.inDanger() && slices.ContainsFunc(c.betterLine.inSight(), burns)
}

// digs reports a clear that takes out garbage or opens a hole, which is a purpose of its own.
func (c *comparison) digs() bool {
	return c.played.Dug > c.better.Dug || c.played.Rows != 0 && c.played.Board.AllHoles() < min(c.scene.Board.AllHoles(), c.better.Board.AllHoles())
}

// adviceCovers reports that the better line's next pieces put as much on a column's holes as the player did.
func (c *comparison) adviceCovers(column int) bool {
	const following = 2
	coverOf := func(b *moves.Board) int {
		return bits.OnesCount32(b[column]>>bits.Len32(b.Holes(column))) * min(moves.HolesIn(b, column), 1)
	}
	covers := func(o outcome) bool {
		return moves.HolesIn(&o.Board, column) >= moves.HolesIn(&c.played.Board, column) && coverOf(&o.Board) >= coverOf(&c.played.Board)
	}
	next := c.betterLine[1:min(len(c.betterLine), 1+following)]
	return !c.betterLine.hasPlainSpin() && slices.ContainsFunc(next, covers)
}

// givesUpChain reports advice that ends a back-to-back which the player kept, with no danger to excuse that.
func (c *comparison) givesUpChain() bool {
	kept := c.played.Chains.HardClears > 0 && c.better.Chains.HardClears == 0
	return kept && !c.inDanger()
}

// gradeOfCover returns the worst grade for covering a column, given how soon the player had it open again.
func (c *comparison) gradeOfCover(column int, next *sequel) Grade {
	switch {
	case next.opensWithin(column, skimmedWithin), next.placedT && c.beginsSlot(), next.goesOn && c.adviceCovers(column):
		return Good
	case next.opensWithin(column, mendedWithin) && (c.played.Rows != 0 || c.inDanger()):
		return Good
	case next.opensWithin(column, mendedWithin):
		return Inaccuracy
	default:
		return Blunder
	}
}

// beginsSlot reports an overhang that has the shape of a T-spin's, or that the best line after it spins under.
func (c *comparison) beginsSlot() bool {
	before, _ := bot.Slot(&c.scene.Board)
	after, _ := bot.Slot(&c.played.Board)
	return after != before && touches(new(c.played.Footprint()), after) || c.playedLine.roofsSpin()
}

// isPlain reports advice that a person can follow: its only overhang is that of a T-spin that comes soon.
func (c *comparison) isPlain(r Reason) bool {
	if c.better.addsHoles {
		return c.betterLine.buildsPlainSpin()
	}
	return c.betterLine.hasPlainSpin() || r.Slip != MissesSetup && r.Slip != WastesT
}

// earnedAsMuch reports that the player's next pieces made a spin or a four, or half of the better line's
// attack, so they had a plan of their own. That does not excuse a T that was put beside its slot.
func (c *comparison) earnedAsMuch(next *sequel) bool {
	spinWasReady := c.better.spinsToClear() && c.better.Kind == game.T && c.played.Kind == game.T
	return !spinWasReady && (next.hardClear || 2*next.attack >= max(c.betterLine.attack(), 1))
}
