package level

import (
	"blockfall/game"
	"blockfall/internal/ui/placing"
	"blockfall/render"
)

// In a guided level a pointer takes the next piece to its place, again and again, until the player does.
const (
	guideWait  game.Millis = 2500 // after a move, so that someone who has understood is left alone
	guideGrasp game.Millis = 450
	guideDrag  game.Millis = 1000
	guideRound game.Millis = 2200
)

// pointerRows is a hand that points up, with # for its edge.
var pointerRows = [...]string{
	"...##.......",
	"..#oo#......",
	"..#oo#......",
	"..#oo###....",
	"..#oo#oo###.",
	"###oo#oo#oo#",
	"#o#oooooooo#",
	"#oooooooooo#",
	".#ooooooooo#",
	"..#ooooooo#.",
	"...#oooooo#.",
	"...########.",
}

func (a *dragAttempt) guides() bool {
	return a.level.Guided && !a.standing.Over && len(a.desk.Advice) > 0 && !a.desk.Holding() && !a.desk.NamesKeys()
}

func (a *dragAttempt) drawGuide(c *render.Canvas, at *placing.Places) {
	g, m, age := a.game(), a.desk.Advice[0], a.idle
	if g.Stats().Moves > 0 {
		age -= guideWait
	}
	if age < 0 {
		return
	}
	done := min(max(float64(age%guideRound-guideGrasp)/float64(guideDrag), 0), 1)
	if c.Still {
		done = 0.5
	}
	x, y := at.Spot(g, m)
	x, y = placing.DrawLifted(c, at, g, m.Slot, x, y, done*done*(3-2*done))
	const dot = 5
	for row, marks := range pointerRows {
		for column, mark := range marks {
			r := render.Rect{X: x + dot*float64(column-4), Y: y + dot*float64(row), W: dot, H: dot}
			if mark == '#' {
				c.Fill(r, render.Hex(0x10131f))
			} else if mark != '.' {
				c.Fill(r, render.Hex(0xffffff))
			}
		}
	}
}
