package synth

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// solo plays one dry note, with no noise in it, until it ends.
func solo(in *Instrument, pitch Pitch, length time.Duration) (blocks []Block) {
	pure := *in
	pure.hiss = hiss{}
	v := newVoice(Note{Instrument: &pure, Pitch: pitch, Length: length, Force: 1, Seat: Seat{Gain: 1}}, 1)
	for !v.ended {
		var b buses
		v.addTo(&b, new(Block))
		blocks = append(blocks, b.dry.Left)
	}
	return blocks
}

func joined(blocks []Block) (samples []float32) {
	for _, b := range blocks {
		samples = append(samples, b[:]...)
	}
	return samples
}

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

// strengthAt returns the amplitude at a frequency, through a Hann window.
func strengthAt(samples []float32, hertz float64) float64 {
	var sum complex128
	phase, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi*hertz/SampleRate)
	window, widen := complex(1, 0), cmplx.Rect(1, 2*math.Pi/float64(len(samples)))
	for _, x := range samples {
		sum += phase * complex(float64(x)*(1-real(window)), 0)
		phase *= turn
		window *= widen
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestInstrumentsAreInTuneAndStartAndEndWithoutAClick(t *testing.T) {
	t.Parallel()
	for _, name := range Names() {
		const pitch Pitch = 69
		s := joined(solo(Named(name), pitch, 300*time.Millisecond))
		edge := max(peak(s[:1]), peak(s[len(s)-4:]))
		middle := s[SampleRate/20 : min(len(s), SampleRate/4)]
		off := max(strengthAt(middle, 440*0.97), strengthAt(middle, 440*1.03))
		if on := strengthAt(middle, 440); edge > peak(s)/100 || on < 2*off || peak(s) < 0.2 || peak(s) > 2 {
			t.Errorf("%s: edge %.4f, peak %.2f, %.4f in tune and %.4f out of it", name, edge, peak(s), on, off)
		}
	}
}

// Whatever sounds well below a note's pitch has folded back from above half the sample rate.
func TestHighNotesDoNotAlias(t *testing.T) {
	t.Parallel()
	for _, name := range Names() {
		for _, pitch := range []Pitch{89, 96, 103} {
			s := joined(solo(Named(name), pitch, 150*time.Millisecond))[SampleRate/50:][:2048]
			worst := 0.0
			for hertz := 50.0; hertz < pitch.Hertz()*0.6; hertz += 25 {
				worst = max(worst, strengthAt(s, hertz))
			}
			if below := 20 * math.Log10(worst/float64(peak(s))); below > -60 {
				t.Errorf("%s at %d: %.0f dB", name, pitch, below)
			}
		}
	}
}

func TestAStageRingsAndThenFallsSilent(t *testing.T) {
	t.Parallel()
	for letter, drum := range kit {
		s := NewStage(Space{Room: 400 * time.Millisecond, Echo: 30 * time.Millisecond})
		s.Play(Note{Instrument: drum.Instrument, After: 2 * BlockTime, Force: 1, Seat: Seat{Gain: 1, Room: 1, Echo: 1}})
		var blocks []Block
		for !s.IsSilent() && len(blocks) < int(4*time.Second/BlockTime) {
			blocks = append(blocks, s.Next().Left)
		}
		early, first, last := peak(joined(blocks[:2])), peak(blocks[2][:]), peak(blocks[len(blocks)-1][:])
		if !s.IsSilent() || early > 1e-9 || first < 0.005 || last > 1e-4 {
			t.Errorf("%c: %g before it, %g at first and %g after %d blocks", letter, early, first, last, len(blocks))
		}
	}
}

func TestTheLimiterHoldsTheCeilingAndLeavesTheRestAlone(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(size float32) (s Stereo) {
		for i := range BlockSize {
			s.Left[i], s.Right[i] = size*(2*random.Float32()-1), size*(2*random.Float32()-1)
		}
		return s
	}
	var l Limiter
	quiet := noise(Ceiling)
	got := quiet
	l.Limit(&got)
	if got != quiet {
		t.Error("it changed a quiet sound")
	}
	for range 500 {
		s := noise(8 * random.Float32())
		l.Limit(&s)
		if max(peak(s.Left[:]), peak(s.Right[:])) > Ceiling+1e-5 {
			t.Fatal("a peak got through")
		}
	}
	for range 2 * time.Second / BlockTime {
		l.Limit(new(Stereo))
	}
	if l.cut > 0.001 {
		t.Errorf("it still cuts by %.3f", l.cut)
	}
}
