package synth

import (
	"math"
	"time"
)

const (
	blockSeconds = float64(BlockSize) / SampleRate
	// inaudible is the share of a note's full level at which a partial or a noise is dropped.
	inaudible = 0.001
	// faded is the share at which a whole note is, since that glides to nothing.
	faded = 0.006
)

// fallIn returns the factor, for each block, that falls by 60 dB in so many seconds. No time gives no fall.
func fallIn(seconds float64) float64 {
	if seconds == 0 {
		return 1
	}
	return math.Pow(0.001, blockSeconds/seconds)
}

// shape is how a note's level moves, in seconds. With no decay, the level holds until the release.
type shape struct{ attack, decay, sustain, release float64 }

// envelope follows a shape.
type envelope struct {
	level, rise             float64 // rise is 0 once the attack is over
	decay, sustain, release float64
	held                    time.Duration
}

func newEnvelope(s shape, length time.Duration) envelope {
	e := envelope{level: 1, decay: fallIn(s.decay), sustain: s.sustain, release: fallIn(s.release), held: length}
	if s.attack > 0 {
		e.level, e.rise = 0, blockSeconds/s.attack
	}
	return e
}

// advance moves on by a block, and reports whether the note goes on after it.
func (e *envelope) advance() bool {
	switch {
	case e.held <= 0 && e.release < 1:
		e.level *= e.release
	case e.rise > 0:
		e.level = min(e.level+e.rise, 1)
		if e.level == 1 {
			e.rise = 0
		}
		e.held -= BlockTime
		return true
	default:
		e.level = e.sustain + (e.level-e.sustain)*e.decay
		e.held -= BlockTime
	}
	return e.level > faded
}

// voice is a note that is sounding.
type voice struct {
	instrument              *Instrument
	envelope                envelope
	tone                    toneState
	ring                    ringState
	hiss                    hissState
	age                     float64 // seconds
	gain                    float32 // at the end of the latest block
	left, right, room, echo float32
	ended                   bool
}

func newVoice(n Note, count uint32) voice {
	in := n.Instrument
	seed := count * 0x9e3779b1
	gain := n.Gain * n.Force * in.gain
	right, left := math.Sincos((n.Pan + 1) * math.Pi / 4)
	hertz := n.Pitch.Hertz()
	if in.hertz > 0 {
		hertz = in.hertz
	}
	v := voice{
		instrument: in,
		envelope:   newEnvelope(in.shape, n.Length),
		tone:       in.tone.start(n, hertz, seed),
		ring:       in.ring.start(hertz, n.Force),
		hiss:       in.hiss.start(hertz, seed),
		left:       float32(gain * left), right: float32(gain * right),
		room: float32(gain * n.Room), echo: float32(gain * n.Echo),
	}
	v.gain = float32(v.envelope.level)
	return v
}

// addTo plays a block. The last one glides to nothing.
func (v *voice) addTo(b *buses, sound *Block) {
	in := v.instrument
	held := v.envelope.advance()
	*sound = Block{}
	hasTone := in.tone.wave != nil
	if hasTone {
		v.tone.fill(sound, &in.tone, v.age, v.envelope.level)
	}
	rings := v.ring.addTo(sound)
	hisses := v.hiss.addTo(sound)
	v.ended = !held || !hasTone && !rings && !hisses
	v.age += blockSeconds

	gain := v.gain
	v.gain = float32(v.envelope.level * (1 - in.tremolo*math.Abs(math.Sin(math.Pi*tremoloRate*v.age))))
	if v.ended {
		v.gain = 0
	}
	slope := (v.gain - gain) / BlockSize
	left, right, room, echo := v.left, v.right, v.room, v.echo
	for i, x := range sound {
		gain += slope
		x *= gain
		b.dry.Left[i] += x * left
		b.dry.Right[i] += x * right
		b.room[i] += x * room
		b.echo[i] += x * echo
	}
}

// tremoloRate is in hertz.
const tremoloRate = 4.3
