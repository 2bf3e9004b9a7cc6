package sound

import (
	"time"

	"blockfall/game"
)

// FullPace is the Pace at which the music is quickest.
const FullPace = 100

const (
	stepsABar   = 8
	barsAPhrase = 4
	rest        = degree(-100)
)

// composer makes the music up as it goes, so that it never loops. Each phrase has a
// motif, which its bars repeat over a wandering bass, vary, or leave out.
type composer struct {
	dice  game.Rand
	pace  int
	wait  int // samples until the next step
	step  int
	root  degree
	motif [stepsABar]degree
	sings bool // the phrase has a melody
}

// stepTime is half a beat, from 66 to 118 beats a minute.
func (c *composer) stepTime() time.Duration {
	return time.Minute / time.Duration(2*(66+52*c.pace/FullPace))
}

func (c *composer) newPhrase() {
	c.sings = c.dice.Below(4) > 0
	pitch := degree(2 + c.dice.Below(5))
	for i := range c.motif {
		pitch = min(max(pitch+degree(c.dice.Below(5)-2), 0), 9)
		// Beats are likelier than the steps between them, until the pace picks up.
		if c.motif[i] = rest; c.dice.Below(100) < 55-35*(i%2)+c.pace/5 {
			c.motif[i] = pitch
		}
	}
}

// next gives play the notes of one step.
func (c *composer) next(play func(note)) {
	inBar, bar, long := c.step%stepsABar, c.step/stepsABar%barsAPhrase, stepsABar*c.stepTime()
	c.step++
	if inBar == 0 {
		if c.root = []degree{-1, -2, 1, -1, 2}[c.dice.Below(5)]; bar == 0 {
			c.newPhrase()
			c.root = []degree{0, 0, -1}[c.dice.Below(3)]
		}
		play(note{pad, c.root - stepsAnOctave, 0, long * 3 / 2, 0.1})
		play(note{pad, c.root + 3 - stepsAnOctave, 0, long * 3 / 2, 0.06})
		play(note{pad, c.root + 2, c.stepTime(), long, 0.04})
	}
	if inBar%4 == 0 || inBar%2 == 0 && c.pace > FullPace/2 {
		play(note{pluck, c.root - stepsAnOctave, 0, 2 * c.stepTime(), 0.06})
	}
	pitch := c.motif[inBar]
	if !c.sings || pitch == rest || bar == barsAPhrase-1 && inBar > 2 {
		return
	}
	if bar > 0 && c.dice.Below(3) == 0 {
		pitch += degree(2*c.dice.Below(2) - 1)
	}
	gain := 0.05 + float32(c.dice.Below(25))/1000
	play(note{bell, pitch, 0, 900 * ms, gain})
	play(note{bell, pitch, 3 * c.stepTime(), 700 * ms, gain / 4})
}
