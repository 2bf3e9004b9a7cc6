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

// manner is what a mood changes.
type manner struct {
	slowest, fastest int // beats a minute
	melody           timbre
	ring             time.Duration // of a note of the melody
	busy             int           // percent that a step is likelier to have a note
	bassEvery        int           // steps
	home             degree        // what a phrase starts on: 0 sounds major, and -1 minor
}

var manners = [4]manner{
	0: {slowest: 66, fastest: 118, melody: bell, ring: 900 * ms, bassEvery: 4},
	1: {slowest: 52, fastest: 72, melody: bell, ring: 1400 * ms, busy: -15, bassEvery: 8},
	2: {slowest: 104, fastest: 144, melody: pluck, ring: 420 * ms, busy: 10, bassEvery: 1, home: -1},
	3: {slowest: 84, fastest: 108, melody: pluck, ring: 260 * ms, busy: 15, bassEvery: 3},
}

// composer makes the music up as it goes, so that it never loops. Each phrase has a
// motif, which its bars repeat over a wandering bass, vary, or leave out.
type composer struct {
	rng       game.Rand
	pace      int
	mood      int
	wait      int // samples until the next step
	step      int
	root      degree
	motif     [stepsABar]degree
	hasMelody bool // the phrase has a melody
}

// stepTime is half a beat.
func (c *composer) stepTime() time.Duration {
	m := manners[c.mood]
	return time.Minute / time.Duration(2*(m.slowest+(m.fastest-m.slowest)*c.pace/FullPace))
}

func (c *composer) newPhrase() {
	c.hasMelody = c.rng.Below(4) > 0
	pitch := degree(2 + c.rng.Below(5))
	for i := range c.motif {
		pitch = min(max(pitch+degree(c.rng.Below(5)-2), 0), 9)
		// Beats are likelier than the steps between them, until the pace picks up.
		c.motif[i] = rest
		if c.rng.Below(100) < 55-35*(i%2)+c.pace/5+manners[c.mood].busy {
			c.motif[i] = pitch
		}
	}
}

// pick returns one of the pitches at random.
func (c *composer) pick(pitches ...degree) degree { return pitches[c.rng.Below(len(pitches))] }

// next gives play the notes of one step.
func (c *composer) next(play func(note)) {
	m := manners[c.mood]
	inBar := c.step % stepsABar
	bar := c.step / stepsABar % barsAPhrase
	barTime := stepsABar * c.stepTime()
	c.step++
	if inBar == 0 {
		c.root = c.pick(-1, -2, 1, -1, 2)
		if bar == 0 {
			c.newPhrase()
			c.root = c.pick(m.home, m.home, -1)
		}
		play(note{timbre: pad, pitch: c.root - stepsAnOctave, length: barTime * 3 / 2, gain: 0.1})
		play(note{timbre: pad, pitch: c.root + 3 - stepsAnOctave, length: barTime * 3 / 2, gain: 0.06})
		play(note{timbre: pad, pitch: c.root + 2, after: c.stepTime(), length: barTime, gain: 0.04})
	}
	if inBar%m.bassEvery == 0 || c.mood == 0 && inBar%2 == 0 && c.pace > FullPace/2 {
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
	play(note{timbre: m.melody, pitch: pitch, length: m.ring, gain: gain})
	play(note{timbre: m.melody, pitch: pitch, after: 3 * c.stepTime(), length: m.ring * 3 / 4, gain: gain / 4})
}
