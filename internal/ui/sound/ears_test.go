package sound

import (
	"math"
	"slices"
	"time"

	"blockfall/internal/ui/sound/synth"
)

const ms = time.Millisecond

func samplesIn(d time.Duration) int { return int(d * synth.SampleRate / time.Second) }

func usual(asked Music) Levels { return Levels{Effects: UsualEffects, Music: UsualMusic, Asked: asked} }

// recording has what both channels share, and how they differ.
type recording struct{ mid, side []float32 }

func (r *recording) add(block *synth.Stereo) {
	for i, left := range &block.Left {
		r.mid = append(r.mid, (left+block.Right[i])/2)
		r.side = append(r.side, (left-block.Right[i])/2)
	}
}

// level returns the RMS of the two channels in dBFS.
func (r *recording) level() float64 { return decibels(power(r.mid) + power(r.side)) }

func listen(m *mixer, d time.Duration) []float32 {
	var r recording
	for range d / synth.BlockTime {
		r.add(m.next())
	}
	return r.mid
}

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

func power(samples []float32) (sum float64) {
	for _, x := range samples {
		sum += float64(x * x)
	}
	return sum / float64(len(samples))
}

func decibels(power float64) float64 { return 10 * math.Log10(power) }

// octaveAt keeps about an octave round a frequency.
func octaveAt(hertz float64, samples []float32) []float32 {
	sin, cos := math.Sincos(2 * math.Pi * hertz / synth.SampleRate)
	alpha := sin / (2 * math.Sqrt2)
	b, a1, a2 := alpha/(1+alpha), -2*cos/(1+alpha), (1-alpha)/(1+alpha)
	out := make([]float32, len(samples))
	var s1, s2 float64
	for i, x := range samples {
		y := b*float64(x) + s1
		s1, s2 = s2-a1*y, -b*float64(x)-a2*y
		out[i] = float32(y)
	}
	return out
}

// loudest returns the power of the loudest moment.
func loudest(samples []float32) (most float64) {
	for moment := range slices.Chunk(samples, samplesIn(30*ms)) {
		most = max(most, power(moment))
	}
	return most
}

// sharpestBend returns the largest second difference. In a low, pure sound, any click stands out in it.
func sharpestBend(s []float32) (most float32) {
	for i := range s[2:] {
		bend := s[i] - 2*s[i+1] + s[i+2]
		most = max(most, bend, -bend)
	}
	return most
}
