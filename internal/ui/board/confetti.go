package board

import (
	"math"

	"blockfall/game"
	"blockfall/render"
)

// CelebrationTime is how long confetti falls.
const CelebrationTime game.Millis = 2000

// DrawConfetti lets squares of the pieces' colours flutter down over an area.
func DrawConfetti(c *render.Canvas, area render.Rect, age game.Millis) {
	DrawConfettiRound(c, area, render.Rect{}, age)
}

// DrawConfettiRound is DrawConfetti that keeps some words clear. A square shrinks away as it nears them.
func DrawConfettiRound(c *render.Canvas, area, words render.Rect, age game.Millis) {
	const margin = 20
	if c.Still || age >= CelebrationTime {
		return
	}
	dice := game.NewRand(0, 0)
	for range min(int(area.W/3), 260) {
		x, from, sway := share(&dice), 0.6*share(&dice), share(&dice)
		start := game.Millis(dice.Below(600))
		size, kind := 5+6*share(&dice), dice.Piece()
		done := float64(age-start) / float64(CelebrationTime-600)
		if done <= 0 || done >= 1 {
			continue
		}
		size *= min(8*done, 4*(1-done), 1)
		x = area.X + area.W*x + 16*math.Sin(7*done+6*sway)
		y := area.Y + area.H*(from+0.4*done)
		if words.W > 0 {
			distance := max(words.X-x-size, x-words.Right(), words.Y-y-size, y-words.Bottom(), 0)
			size *= min(distance/margin, 1)
		}
		c.Fill(render.Rect{X: x, Y: y, W: size, H: size}, c.Theme.Blocks[kind])
	}
}

// share returns a random number from 0 to 1.
func share(dice *game.Rand) float64 { return float64(dice.Below(1000)) / 1000 }

// DrawBurst throws a few squares of a colour out of a cell. It measures in the lattice's cells, and done runs from 0 to 1.
func DrawBurst(l render.Lattice, at game.Point, color render.Color, count int, done float64) {
	dice := game.NewRand(uint64(at.X+game.Width*at.Y), 1)
	for range count {
		across, up := 4*share(&dice)-2, 1+5*share(&dice)
		size := (0.2 + 0.3*share(&dice)) * min(2.2*(1-done), 1)
		x := float64(at.X) + 0.5 + across*done*(2-done)/1.5
		y := float64(at.Y) + 0.5 + up*done - 4.5*done*done
		l.Patch(render.Rect{X: x - size/2, Y: y - size/2, W: size, H: size}, color)
	}
}
