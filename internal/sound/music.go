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
	rng       game.Rand
	pace      int
	wait      int // samples until the next step
	step      int
	root      degree
	motif     [stepsABar]degree
	hasMelody bool // the phrase has a melody
}

// stepTime is half a beat, from 66 to 118 beats a minute.
func (c *composer) stepTime() time.Duration {
	return time.Minute / time.Duration(2*(66+52*c.pace/FullPace))
}

func (c *composer) newPhrase() {
	c.hasMelody = c.rng.Below(4) > 0
	pitch := degree(2 + c.rng.Below(5))
	for i := range c.motif {
		pitch = min(max(pitch+degree(c.rng.Below(5)-2), 0), 9)
		// Beats are likelier than the steps between them, until the pace picks up.
		c.motif[i] = rest
		if c.rng.Below(100) < 55-35*(i%2)+c.pace/5 {
			c.motif[i] = pitch
		}
	}
}

// pick returns one of the pitches at random.
func (c *composer) pick(pitches ...degree) degree { return pitches[c.rng.Below(len(pitches))] }

// next gives play the notes of one step.
func (c *composer) next(play func(note)) {
	inBar := c.step % stepsABar
	bar := c.step / stepsABar % barsAPhrase
	barTime := stepsABar * c.stepTime()
	c.step++
	if inBar == 0 {
		c.root = c.pick(-1, -2, 1, -1, 2)
		if bar == 0 {
			c.newPhrase()
			c.root = c.pick(0, 0, -1)
		}
		play(note{timbre: pad, pitch: c.root - stepsAnOctave, length: barTime * 3 / 2, gain: 0.1})
		play(note{timbre: pad, pitch: c.root + 3 - stepsAnOctave, length: barTime * 3 / 2, gain: 0.06})
		play(note{timbre: pad, pitch: c.root + 2, after: c.stepTime(), length: barTime, gain: 0.04})
	}
	if inBar%4 == 0 || inBar%2 == 0 && c.pace > FullPace/2 {
		play(note{timbre: pluck, pitch: c.root - stepsAnOctave, length: 2 * c.stepTime(), gain: 0.06})
	}
	pitch := c.motif[inBar]
	if !c.hasMelody || pitch == rest || bar == barsAPhrase-1 && inBar > 2 {
		return
	}
	if bar > 0 && c.rng.Below(3) == 0 {
		pitch += degree(2*c.rng.Below(2) - 1)
	}
	gain := 0.05 + float32(c.rng.Below(25))/1000
	play(note{timbre: bell, pitch: pitch, length: 900 * ms, gain: gain})
	play(note{timbre: bell, pitch: pitch, after: 3 * c.stepTime(), length: 700 * ms, gain: gain / 4})
}
