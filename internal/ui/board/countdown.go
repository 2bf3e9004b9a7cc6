package board

import (
	"strconv"

	"blockfall/game"
	"blockfall/render"
)

// Countdown is the 3, 2, 1 before play against the clock.
type Countdown struct{ Left, Beat game.Millis }

// NewCountdown returns one with three beats to go.
func NewCountdown(beat game.Millis) Countdown { return Countdown{Left: 3 * beat, Beat: beat} }

// Running reports whether any time is left.
func (n Countdown) Running() bool { return n.Left > 0 }

// BeatsLeft returns the number that it shows.
func (n Countdown) BeatsLeft() int { return int((n.Left-1)/n.Beat) + 1 }

// UntilBeat returns the time until the number changes.
func (n Countdown) UntilBeat() game.Millis { return (n.Left-1)%n.Beat + 1 }

// Draw draws the number over a well.
func (n Countdown) Draw(c *render.Canvas, well render.Rect) {
	c.Text(strconv.Itoa(n.BeatsLeft()), well.MidX(), well.Y+well.H/4,
		render.Style{Size: well.W / 2.4, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre})
}
