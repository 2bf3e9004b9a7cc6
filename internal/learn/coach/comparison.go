package coach

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// comparison is two placements in one scene, each with the best line that was found after it.
type comparison struct {
	scene                  *Scene
	played, better         outcome
	playedLine, betterLine outcomes
}

func compare(s *Scene, played, better []moves.Placement) comparison {
	c := comparison{scene: s, playedLine: outcomesOf(s, played), betterLine: outcomesOf(s, better)}
	c.played, c.better = c.playedLine[0], c.betterLine[0]
	return c
}

// highStack is the height, with the garbage that waits, from which a player is in danger.
const highStack = 14

// attackMissed returns how many more rows the better line attacks with.
func (c *comparison) attackMissed() int { return c.betterLine.attack() - c.playedLine.attack() }

func (c *comparison) chainsPay() bool { return c.scene.chainsPay() }

func (c *comparison) spinsPay() bool {
	return c.chainsPay() && c.scene.Rules.CountedSpins() != fall.NoSpins
}

// covered returns a column in which a placement left more holes than there were.
// The roof of a T-spin that would clear lines does not count.
func (c *comparison) covered(o *outcome) (column int, covers bool) {
	before, after := c.scene.Board, o.Board
	if slot, lines := bot.Slot(&after); lines > 0 && c.scene.Rules.CountedSpins() != fall.NoSpins {
		after.Lock(slot)
		if earlier, lines := bot.Slot(&before); lines > 0 {
			before.Lock(earlier)
		}
	}
	for x := int(o.X); x < int(o.X)+o.Width(); x++ {
		if moves.HolesIn(&after, x) > moves.HolesIn(&before, x) && moves.HolesIn(&o.Board, x) > moves.HolesIn(&c.scene.Board, x) {
			return x, true
		}
	}
	return 0, false
}

func (c *comparison) inDanger() bool { return c.scene.Board.Top()+c.scene.Incoming >= highStack }

// buriesForGood reports a needless hole, unless the search hardly minds it and the
// very next piece mends it. Overhangs are part of a combo, and of a spin that comes soon.
func (c *comparison) buriesForGood(loss int) bool {
	if _, covers := c.covered(&c.played); !covers || !c.played.addsHoles {
		return false
	}
	if c.scene.aim() == fall.ForCombo || c.isSpunUnder() {
		return false
	}
	if loss >= grading[Inaccuracy].loss/2 {
		return true
	}
	return c.playedLine[min(1, len(c.playedLine)-1)].addsHoles
}

// soon is how many pieces of the bot's line a set-up may take to pay off.
const soon = 5

// isSpunUnder reports whether a piece soon spins to a clear and mends the holes that the
// played placement makes, under rules in which all spins count.
func (c *comparison) isSpunUnder() bool {
	if !c.spinsPay() || c.scene.Rules.CountedSpins() != fall.AllSpins {
		return false
	}
	mends := func(o outcome) bool { return o.spinsToClear() && !o.addsHoles }
	return slices.ContainsFunc(c.playedLine[1:min(len(c.playedLine), soon)], mends)
}

func slotLines(b *moves.Board) int {
	_, lines := bot.Slot(b)
	return lines
}
