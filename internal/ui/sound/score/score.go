package score

import (
	"time"

	"blockfall/internal/ui/sound/synth"
)

// Layer says when a part plays.
type Layer uint8

// The layers. The first is a whole piece by itself.
const (
	Always Layer = iota
	Moving
	Driving
	Danger
	LayerCount
)

// Key is a tonic and its scale.
type Key struct {
	Tonic synth.Pitch // a class
	// Major is the tonic of the major scale that has the same notes.
	Major synth.Pitch
}

// Has reports whether a pitch is in the scale.
func (k Key) Has(p synth.Pitch) bool { return "x.x.xx.x.x.x"[(p-k.Major).Class()] == 'x' }

// Metre is a time signature.
type Metre struct{ Count, Unit int }

// Part is one player.
type Part struct {
	Name       string
	Instrument *synth.Instrument // nil for drums
	Layer      Layer

	seat   synth.Seat
	spread float64 // how far its notes stand to either side of the seat
	pedal  bool    // its notes ring until the chord changes
}

// Note is a note of a part. Its After counts from the start of its bar.
type Note struct {
	synth.Note
	Part *Part
}

// Bar is the notes that start in one bar.
type Bar []Note

// Section is a named run of bars.
type Section struct {
	Name       string
	First, End int
}

// Score is a piece, with every repeat and pattern written out.
type Score struct {
	Key      Key
	Metre    Metre
	Tempo    int // quarter notes a minute
	Swing    int // the percentage of a pair of steps that the first one takes
	Space    synth.Space
	Parts    []*Part
	Sections []Section
	Bars     []Bar

	step int // the note value of a step, such as 16
}

func (s *Score) stepsABar() int { return s.Metre.Count * s.step / s.Metre.Unit }

func (s *Score) stepTime() time.Duration { return 4 * time.Minute / time.Duration(s.Tempo*s.step) }

// timeOf returns when a step falls, with swing.
func (s *Score) timeOf(step int) time.Duration {
	late := step % s.stepsABar() % 2 * (2*s.Swing - 100)
	return s.stepTime() * time.Duration(100*step+late) / 100
}

// BarTime returns how long a bar lasts.
func (s *Score) BarTime() time.Duration { return s.timeOf(s.stepsABar()) }

// Length returns how long the piece lasts before it repeats.
func (s *Score) Length() time.Duration { return s.BarTime() * time.Duration(len(s.Bars)) }
