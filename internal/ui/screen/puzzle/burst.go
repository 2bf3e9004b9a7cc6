package puzzle

import (
	"math"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/board"
	"blockfall/render"
)

const (
	rippleStep game.Millis = 14 // for each cell of distance from the drop
	shrinkTime game.Millis = 360
	burstTime              = place.Size*rippleStep + shrinkTime
	// burstSpacing keeps bursts to three a second.
	burstSpacing game.Millis = 350
)

// burst shows the lines that a move cleared, rippling out from the drop. The
// game has already moved on, so it holds nothing up.
type burst struct {
	board   game.Grid // with the piece on it, before the clear
	outcome place.Outcome
	from    game.Point
	age     game.Millis
	nextAt  game.Millis // the age from which another may be shown
	tooSoon bool        // only its points are shown
}

func newBurst(before *place.Game, m place.Move, outcome place.Outcome) burst {
	return burst{board: before.BoardWith(m), outcome: outcome, from: m.At}
}

// after returns the burst as it takes the place of an earlier one.
func (b burst) after(earlier burst) burst {
	b.nextAt = max(earlier.nextAt-earlier.age, 0)
	b.tooSoon = b.nextAt > 0
	if !b.tooSoon && b.outcome.Lines() > 0 {
		b.nextAt = burstSpacing
	}
	return b
}

func (b *burst) running() bool { return b.outcome.Lines() > 0 && b.age < burstTime }

// uncounted returns the points that the score has yet to count up through.
func (b *burst) uncounted(c *render.Canvas) int {
	if !b.running() || c.Still {
		return 0
	}
	return b.outcome.Points * int(burstTime-b.age) / int(burstTime)
}

func (b *burst) draw(c *render.Canvas, l render.Lattice) {
	for i := 0; b.running() && !b.tooSoon && !c.Still && i < place.Size*place.Size; i++ {
		p := game.Point{X: i % place.Size, Y: i / place.Size}
		delay := math.Hypot(float64(p.X-b.from.X), float64(p.Y-b.from.Y)) * float64(rippleStep)
		if done := max(float64(b.age)-delay, 0) / float64(shrinkTime); b.outcome.Clears(p) && done < 1 {
			color := c.Theme.Blocks[b.board.At(p)]
			l.Shrunk(p, max(1-2.5*done, 0), render.Mix(color, render.Hex(0xffffff), min(0.4+2*done, 1)))
			if done > 0 {
				board.DrawBurst(l, p, color, 2, done)
			}
		}
	}
}
