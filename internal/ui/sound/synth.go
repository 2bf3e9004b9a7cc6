// Package sound synthesises the game's cues and music, and plays them through oto.
// All of it is in one pentatonic scale, so that play sounds like part of the music.
package sound

import (
	"math"
	"time"
)

const sampleRate = 48_000

func samplesIn(d time.Duration) int { return int(d * sampleRate / time.Second) }

// degree counts steps of the scale from its root, the D above middle C.
type degree int

const stepsAnOctave degree = 5

var scaleSemitones = [stepsAnOctave]int{0, 2, 4, 7, 9}

func (d degree) hertz() float64 {
	step := (d%stepsAnOctave + stepsAnOctave) % stepsAnOctave
	semitones := 12*int((d-step)/stepsAnOctave) + scaleSemitones[step]
	return 293.665 * math.Exp2(float64(semitones)/12)
}

// timbre is how a note starts and how bright it is.
type timbre struct {
	attack   time.Duration
	overtone int     // which harmonic joins the fundamental
	bright   float32 // how loud that is at first; it dies away twice as fast
	bend     float64 // the pitch falls to this share by the end; 0 keeps it
}

var (
	pluck = timbre{attack: 2 * time.Millisecond, overtone: 2, bright: 0.35}
	bell  = timbre{attack: 2 * time.Millisecond, overtone: 4, bright: 0.2}
	thud  = timbre{attack: 2 * time.Millisecond, overtone: 3, bright: 0.3, bend: 0.6}
	pad   = timbre{attack: 500 * time.Millisecond, overtone: 2, bright: 0.15}
)

// note is one sound of a cue or of the music.
type note struct {
	timbre
	pitch         degree
	after, length time.Duration
	gain          float32
}

// bus is a group of sounds with one volume.
type bus uint8

const (
	effectsBus bus = iota
	musicBus
	buses
)

// voice is a note that is sounding. Its zero value is free.
type voice struct {
	bus          bus
	wait, left   int // samples
	attack, rise float32
	level, decay float32
	bright       float32
	overtone     uint32
	phase        uint32
	step, glide  float64
}

// release fades a note's last samples, which would otherwise click.
const release = 256

func newVoice(n note, on bus) voice {
	length := samplesIn(n.length)
	v := voice{
		bus: on, wait: samplesIn(n.after), left: length, rise: 1 / float32(samplesIn(n.attack)),
		level: n.gain, decay: float32(math.Pow(0.03, 1/float64(length))), bright: n.bright, overtone: uint32(n.overtone),
		step: n.pitch.hertz() / sampleRate * (1 << 32), glide: 1,
	}
	if n.bend > 0 {
		v.glide = math.Pow(n.bend, 1/float64(length))
	}
	return v
}

// sine approximates a sine, with a whole turn as 2³². Two parabolas come within a
// thousandth of it.
func sine(phase uint32) float32 {
	x := float32(int32(phase)) / (1 << 31)
	y := 4 * x * (1 - max(x, -x))
	return y * (0.775 + 0.225*max(y, -y))
}

func (v *voice) addTo(out []float32) {
	skipped := min(v.wait, len(out))
	v.wait -= skipped
	for i := skipped; i < len(out) && v.left > 0; i++ {
		v.attack = min(v.attack+v.rise, 1)
		out[i] += (sine(v.phase) + v.bright*sine(v.phase*v.overtone)) * v.level * v.attack * float32(min(v.left, release)) / release
		v.phase += uint32(v.step)
		v.step *= v.glide
		v.level *= v.decay
		v.bright *= v.decay
		v.left--
	}
}
