package screen

import (
	"strconv"

	"blockfall/game"
	"blockfall/render"
)

const (
	countdownBeat game.Millis = 500
	// quickBeat follows a restart, which takes under a second.
	quickBeat game.Millis = 300
)

// countdown is the 3, 2, 1 before play against the clock.
type countdown struct{ left, beat game.Millis }

func newCountdown(beat game.Millis) countdown { return countdown{left: 3 * beat, beat: beat} }

func (n countdown) running() bool { return n.left > 0 }

func (n countdown) beatsLeft() int { return int((n.left-1)/n.beat) + 1 }

func (n countdown) untilBeat() game.Millis { return (n.left-1)%n.beat + 1 }

func (n countdown) draw(c *render.Canvas, well render.Rect) {
	c.Text(strconv.Itoa(n.beatsLeft()), well.MidX(), well.Y+well.H/4,
		render.Style{Size: 96, Color: c.Theme.Text, Bold: true, Align: render.Centre})
}
