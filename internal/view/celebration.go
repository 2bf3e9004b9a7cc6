package view

import (
	"blockfall/game"
	"blockfall/render"
)

// CelebrationTime is how long a celebration lasts.
const CelebrationTime game.Millis = 1100

// DrawCelebration lets small cells rise and shrink over an area, for a new record.
func DrawCelebration(c *render.Canvas, area render.Rect, age game.Millis) {
	const cells = 28
	dice := game.NewRand(0, 0)
	for i := 0; i < cells && !c.Still; i++ {
		x := float64(dice.Below(100)) / 100
		start := game.Millis(dice.Below(400))
		rise := 0.5 + float64(dice.Below(50))/100
		kind := dice.Piece()
		if done := float64(age-start) / float64(CelebrationTime-400); done > 0 && done < 1 {
			size := 12 * (1 - done)
			c.Fill(render.Rect{X: area.X + area.W*x, Y: area.Bottom() - area.H*rise*done*(2-done), W: size, H: size}, c.Theme.Blocks[kind])
		}
	}
}
