package shell

import (
	"math"

	"blockfall/game"
	"blockfall/internal/ui/board"
	"blockfall/render"
)

// skyTurnTime is how long the sky takes to turn to a new level's hue.
const skyTurnTime game.Millis = 600

// sky is the backdrop of every screen. It turns slowly from level to level, and at once from screen to screen.
type sky struct {
	from, to board.Sky
	age      game.Millis
}

func (s *sky) turnTo(next board.Sky) {
	switch {
	case next.Hue != s.to.Hue:
		s.age = skyTurnTime
	case next.Level != s.to.Level:
		s.from, s.age = s.to, 0
	}
	s.to = next
}

func (s *sky) turning(look render.Look) bool {
	return s.age < skyTurnTime && !look.Still && look.Theme.Sky > 0
}

func (s *sky) draw(c *render.Canvas) {
	hue, glow := s.to.Color(&c.Theme), s.to.Glow
	if s.turning(c.Look) {
		// Each step repaints the whole window, so there are few of them.
		const steps = 6
		hue = render.Mix(s.from.Color(&c.Theme), hue, float64(s.age*steps/skyTurnTime)/steps)
	}
	if c.Still {
		glow = 0
	}
	board.DrawSky(c, hue, math.Ceil(glow*6)/6)
}
