// Package synth turns notes into stereo sound. Its instruments are made of band-limited waves,
// ringing partials and filtered noise, so none of them aliases.
package synth

import (
	"math"
	"slices"
	"time"
)

const (
	// SampleRate is in samples a second.
	SampleRate = 48_000
	// BlockSize is how many samples are made at once. Notes start, and envelopes turn, between blocks.
	BlockSize = SampleRate / 400
	// BlockTime is how long a block lasts.
	BlockTime = time.Second * BlockSize / SampleRate

	// mostVoices bounds the work. A note beyond it is left out, since cutting another short would click.
	mostVoices = 64
)

// Block is a moment of one channel.
type Block [BlockSize]float32

// Stereo is a moment of sound.
type Stereo struct{ Left, Right Block }

// Add mixes in another sound, with a gain that glides between two values.
func (s *Stereo) Add(other *Stereo, from, to float32) {
	slope := (to - from) / BlockSize
	for i := range BlockSize {
		gain := from + slope*float32(i+1)
		s.Left[i] += other.Left[i] * gain
		s.Right[i] += other.Right[i] * gain
	}
}

// Pitch counts semitones, as MIDI does: middle C is 60.
type Pitch int

// Octave is the interval.
const Octave Pitch = 12

// Hertz returns the frequency.
func (p Pitch) Hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// Class returns the pitch without its octave, from 0 for C to 11 for B.
func (p Pitch) Class() Pitch { return (p%Octave + Octave) % Octave }

// Seat is where a note sits in the mix.
type Seat struct {
	Gain       float64
	Pan        float64 // from -1, on the left, to 1
	Room, Echo float64 // how much goes to each, from 0 to 1
}

// Note is something to play.
type Note struct {
	Instrument    *Instrument
	Pitch         Pitch
	After, Length time.Duration
	Force         float64 // 1 is loud. A harder note is also brighter.
	Scoop         bool    // it slides up to its pitch
	Seat
}

// Space is how a stage rings.
type Space struct {
	Room time.Duration // for the room to fall by 60 dB
	Echo time.Duration // between repeats; 0 for none
}

// buses is what the voices play into.
type buses struct {
	dry        Stereo
	room, echo Block
}

// Stage plays notes in a room.
type Stage struct {
	waiting []Note
	voices  []voice
	played  uint32 // notes so far, which seeds each one's noise and phases
	room    room
	echo    echo
	tail    time.Duration // how long the space rings after the last voice
	ringing time.Duration // what is left of that
	buses   buses
	scratch Block
}

// NewStage returns a silent stage.
func NewStage(space Space) *Stage {
	return &Stage{room: newRoom(space.Room), echo: newEcho(space.Echo), tail: space.Room*5/4 + audibleEchoes*space.Echo}
}

// Play sounds a note once its After has passed.
func (s *Stage) Play(n Note) { s.waiting = append(s.waiting, n) }

// Release lets go of the notes that sound, and drops those that wait.
func (s *Stage) Release() {
	s.waiting = s.waiting[:0]
	for i := range s.voices {
		s.voices[i].envelope.held = 0
	}
}

// IsSilent reports whether every note has died away.
func (s *Stage) IsSilent() bool { return len(s.waiting) == 0 && s.ringing <= 0 }

// Next returns the next block, which is good until the call after.
func (s *Stage) Next() *Stereo {
	s.buses = buses{}
	if s.IsSilent() {
		return &s.buses.dry
	}
	s.startDueNotes()
	s.ringing -= BlockTime
	for i := range s.voices {
		s.voices[i].addTo(&s.buses, &s.scratch)
		s.ringing = s.tail + BlockTime
	}
	for i := len(s.voices) - 1; i >= 0; i-- {
		if s.voices[i].ended {
			s.voices = slices.Delete(s.voices, i, i+1)
		}
	}
	s.echo.addTo(&s.buses)
	s.room.addTo(&s.buses)
	return &s.buses.dry
}

func (s *Stage) startDueNotes() {
	later := s.waiting[:0]
	for _, n := range s.waiting {
		switch {
		case n.After >= BlockTime:
			n.After -= BlockTime
			later = append(later, n)
		case len(s.voices) < mostVoices:
			s.played++
			s.voices = append(s.voices, newVoice(n, s.played))
		}
	}
	s.waiting = later
}
