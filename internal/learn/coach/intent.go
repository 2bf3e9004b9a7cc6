package coach

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// hasPurpose reports whether a placement is part of a plan that the search does not value, or cannot see to its end.
func (c *comparison) hasPurpose(next *sequel) bool {
	if c.scene.aim() == fall.ForCombo {
		// The search would end a combo early for a better start to the next, which nobody need do.
		return c.played.Rows != 0 && c.better.Rows == 0
	}
	planned := next.spun || next.combo >= longCombo && c.chainsPay()
	return planned || c.buildsWideWell() || c.swapsOrder(next) || c.paysSoon(next) || c.endsAsWell(next)
}

// playersLine returns the placement and those that the player really made after it.
func (c *comparison) playersLine(next *sequel) outcomes {
	return outcomesOf(c.scene, append([]moves.Placement{c.played.Placement}, next.line...))
}

// paysSoon reports a placement that the player's next pieces made good: they cleared its
// cover away at once, or it made no hole and a four followed.
func (c *comparison) paysSoon(next *sequel) bool {
	const fourWithin = 3
	theirs := c.playersLine(next)
	if c.played.addsHoles {
		return len(theirs) > 1 && theirs[1].Rows != 0 && !theirs[1].addsHoles
	}
	return slices.ContainsFunc(theirs[1:min(len(theirs), 1+fourWithin)], func(o outcome) bool { return o.Rows.Count() == 4 })
}

// swapsOrder reports a placement that the better line makes next, or a harmless one after which the player made the better one.
func (c *comparison) swapsOrder(next *sequel) bool {
	if len(c.betterLine) > 1 && c.betterLine[1].Placement == c.played.Placement {
		return true
	}
	if len(next.line) == 0 || c.played.addsHoles {
		return false
	}
	return next.line[0] == c.better.Placement
}

// endsAsWell reports whether what the player did with the pieces in view comes to as much as the better line.
func (c *comparison) endsAsWell(next *sequel) bool {
	// With fewer pieces to go by, a line has not shown where it leads.
	const fewestToTell = 4
	theirs := c.playersLine(next)
	length := min(len(theirs), len(c.betterLine))
	theirs, ours := theirs[:length], c.betterLine[:length]
	for i := range theirs {
		if theirs[i].Board == ours[i].Board && theirs[:i+1].attack() >= ours[:i+1].attack() && i > 0 {
			return true
		}
	}
	if length < fewestToTell {
		return false
	}
	their, our := theirs.end(), ours.end()
	earnsAsMuch := theirs.attack() >= ours.attack() || !c.chainsPay()
	if c.scene.aim() == fall.ForClassic {
		earnsAsMuch = theirs.points() >= ours.points()
	}
	asClean := their.Board.AllHoles() <= our.Board.AllHoles() && their.Board.Top() <= our.Board.Top()+1
	return earnsAsMuch && asClean && their.DigRows <= our.DigRows
}

// buildsWideWell reports a clean placement beside a well of three or four columns that is kept open for a combo.
func (c *comparison) buildsWideWell() bool {
	isBeside := func(width int) bool {
		left, wide := moves.WideWell(&c.scene.Board, width)
		return wide && (int(c.played.X)+c.played.Width() <= left || int(c.played.X) >= left+width)
	}
	beside := isBeside(wellWidth) || isBeside(wellWidth-1)
	safe := c.played.Board.Top()+c.scene.Incoming <= fall.VisibleRows
	return c.chainsPay() && beside && !c.played.addsHoles && safe
}

// wellWidth is that of a four-wide.
const wellWidth = 4
