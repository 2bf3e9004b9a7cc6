package coach

import (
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

func (c *comparison) inDanger() bool { return c.scene.load() >= highStack }

func slotLines(b *moves.Board) int {
	_, lines := bot.Slot(b)
	return lines
}
