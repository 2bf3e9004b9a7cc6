package screen

import (
	"blockfall/game"
	"blockfall/render"
)

const celebrationTime game.Millis = 1100

// drawCelebration lets small cells rise and shrink over an area, for a new record.
func drawCelebration(c *render.Canvas, area render.Rect, age game.Millis) {
	const cells = 28
	dice := game.NewRand(0, 0)
	for i := 0; i < cells && !c.Still; i++ {
		x, start, rise, kind := float64(dice.Below(100))/100, game.Millis(dice.Below(400)), 0.5+float64(dice.Below(50))/100, dice.Piece()
		if done := float64(age-start) / float64(celebrationTime-400); done > 0 && done < 1 {
			size := 12 * (1 - done)
			c.Fill(render.Rect{X: area.X + area.W*x, Y: area.Bottom() - area.H*rise*done*(2-done), W: size, H: size}, c.Theme.Blocks[kind])
		}
	}
}
