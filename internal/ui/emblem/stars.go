package emblem

import (
	"slices"

	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// starRows is a star, lit from the upper left.
var starRows = [...]string{
	".....+.....", "....++o....", "....++o....", "+++++ooooo-", ".+++ooooo-.", "..+ooooo-..", "..+ooooo-..", "..ooooooo..", ".ooo-.ooo-.", ".oo-...oo-.",
}

// DrawStar draws a star in the middle of an area, in gold if it is earned.
func DrawStar(c *render.Canvas, area render.Rect, earned bool) {
	const finest = 18
	color := render.Mix(c.Theme.Line, c.Theme.Quiet, 0.15)
	if earned {
		color = render.Hex(0xffc928)
	}
	side := min(area.W, area.H)
	if side < finest {
		drawSprite(c, []string{"...o...", "..ooo..", "ooooooo", ".ooooo.", "..ooo..", ".oo.oo.", ".o...o."}, area.MidX(), area.MidY(), side/7, func(rune) render.Color { return color })
		return
	}
	drawSprite(c, starRows[:], area.MidX(), area.MidY(), side/11, func(mark rune) render.Color {
		if !earned {
			return color
		}
		return shaded(color, mark)
	})
}

// DrawStars draws so many stars in a row, of which the first are earned.
func DrawStars(c *render.Canvas, area render.Rect, earned, all int) {
	row := layout.Row(area, 0, all)
	for i := range all {
		DrawStar(c, layout.Grown(row.Next(), -1), i < earned)
	}
}

// DrawDay draws a day of a calendar: its name, over a row of pips for the stars of each of its games.
func DrawDay(c *render.Canvas, r render.Rect, name string, played bool, stars [journey.RoadCount]int) {
	const pips = 4
	room := layout.In(r, 2)
	for _, earned := range slices.Backward(stars[:]) {
		widget.Pips(c, room.CutBottom(pips), earned, challenge.MostStars, c.Theme.Lit)
	}
	widget.DrawButton(c, room.Rect, name, played)
}
