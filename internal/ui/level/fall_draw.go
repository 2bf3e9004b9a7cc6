package level

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/sound"
	"blockfall/render"
)

// A gem takes gemFlight to reach the counter, and leaves gemGap after the one before.
const (
	gemFlight game.Millis = 650
	gemGap    game.Millis = 70
)

// risingGem is a gem on its way from a cell.
type risingGem struct {
	from game.Point
	left game.Millis
}

// liftGems sends up the gems that a lock on a board has collected.
func (a *fallAttempt) liftGems(on *game.Grid, lock fall.Event) {
	had := len(a.gems)
	for i := range game.Width * on.Top() {
		if at := (game.Point{X: i % game.Width, Y: i / game.Width}); lock.Clear.Rows.Has(at.Y) && on.IsGem(at) {
			a.gems = append(a.gems, risingGem{at, lock.Time + gemGap*game.Millis(len(a.gems)-had)})
		}
	}
	if len(a.gems) > had {
		a.env.Cues.Play(sound.Star)
	}
}

func (a *fallAttempt) Draw(c *render.Canvas, area render.Rect) {
	bench := a.bench
	bench.Hue = cmp.Or(a.env.Hue, bench.Hue)
	field := bench.Field(area)
	if a.hasRival() {
		left := layout.In(field.Left, layout.Tight)
		a.drawRival(c, &left)
		field.Left = left.Rect
	}
	bench.Draw(c, field)
	board.DrawWaiting(c, bench.Game.Incoming(), field.Well)
	cells := board.CellsOf(c, field.Well)
	if a.try.Level.Waves.Water {
		a.drawWater(c, cells)
	}
	board.DrawHeightLine(c, cells, a.lineHeight())
	if a.isTeaching() {
		a.drawLesson(c, field)
	}
}

// lineHeight returns the height that the stack has to come down to or, for a star, to stay under. It is 0 if there is none.
func (a *fallAttempt) lineHeight() int {
	feats := &a.try.Level.Feats
	return cmp.Or(a.try.Goal.Height, feats[1].Below, feats[0].Below)
}

// drawWater floods the rows that have risen, and creeps up towards the next.
func (a *fallAttempt) drawWater(c *render.Canvas, cells render.Lattice) {
	grid, depth := a.loop.Game().Board(), 0
	for depth < fall.VisibleRows && isRisen(&grid, depth) {
		depth++
	}
	blue, surface := c.Theme.Blocks[game.J], float64(depth)+0.3
	cells.Patch(render.Rect{W: game.Width, H: surface}, render.Fade(blue, 0.38))
	cells.Patch(render.Rect{Y: surface, W: game.Width, H: 0.1}, render.Fade(c.Theme.Blocks[game.I], 0.8))
}

// isRisen reports whether a row is as a wave brings it: grey, but for one cell.
func isRisen(grid *game.Grid, y int) bool {
	grey := 0
	for x := range game.Width {
		if at := (game.Point{X: x, Y: y}); grid.At(at) == game.Garbage && !grid.IsGem(at) {
			grey++
		}
	}
	return grey == game.Width-1
}

// DrawHeld draws the gems that fly up to their counter, over the well.
func (a *fallAttempt) DrawHeld(c *render.Canvas, area render.Rect) {
	if c.Still || len(a.gems) == 0 {
		return
	}
	field := a.bench.Field(area)
	well, cell := field.Well, field.Cell()
	for _, gem := range a.gems {
		done := max(float64(a.now()-gem.left), 0) / float64(gemFlight)
		x, y := well.X+cell*(float64(gem.from.X)+0.5), well.Bottom()-cell*(float64(gem.from.Y)+0.5)
		swell := 1 + 3*done*(1-done)
		c.Gem(x+(well.MidX()-x)*done, y+(area.Y-cell-y)*done*done, cell/8*swell)
	}
}

func drawFallPicture(c *render.Canvas, level *challenge.Challenge, area render.Rect) {
	if rivals := level.Level.Rivals[:level.Goal.Rivals]; len(rivals) > 0 {
		side := min(area.W/float64(len(rivals)), area.H)
		places := layout.Row(layout.Around(area, side*float64(len(rivals)), side), 0, len(rivals))
		for _, who := range rivals {
			new(emblem.FaceOfRival(who.Number)).DrawPortrait(c, places.Next(), emblem.Smiling)
		}
		return
	}
	const fewestRows = 8
	grid := level.Start.Board
	if level.Goal.Picture {
		grid.MarkPicture()
	}
	cells := board.DrawPicture(c, &grid, max(grid.Top()+1, fewestRows), area)
	board.DrawHeightLine(c, cells, level.Goal.Height)
}
