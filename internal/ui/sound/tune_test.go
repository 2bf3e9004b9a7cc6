package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"blockfall/internal/ui/sound/score"
	"blockfall/internal/ui/sound/synth"
)

// sampled plays every fifth bar, which meets each section and each place in a phrase.
func sampled(asked Music) (r recording) {
	s := builtIn[asked.Tune]()
	p := newPerformance(asked.Tune, s, 0)
	for bar := 2; bar < len(s.Bars); bar += 5 {
		p.nextBar = bar
		r.add(p.next(asked))
		for !p.isAtBarLine() {
			r.add(p.next(asked))
		}
	}
	return r
}

func TestEachTuneIsFullWideAndAtItsLevelAndCuesStandOut(t *testing.T) {
	t.Parallel()
	for tune := range TuneCount {
		t.Run(tune.Name(), func(t *testing.T) {
			t.Parallel()
			bare, full := sampled(Music{Tune: tune}), sampled(Music{Tune: tune, Pace: FullPace, Danger: true})
			if math.Abs(full.level()+20) > 1.5 || bare.level() < -22.5 {
				t.Errorf("%.1f dBFS with one layer, and %.1f with all", bare.level(), full.level())
			}
			whole := power(full.mid)
			bass, treble := decibels(power(octaveAt(65, full.mid))/whole), decibels(power(octaveAt(4000, full.mid))/whole)
			width := decibels(power(full.side) / whole)
			if bass < -13 || bass > -5 || treble < -21 || width < -17 || width > -6 {
				t.Errorf("bass %.1f dB, treble %.1f dB, width %.1f dB", bass, treble, width)
			}
			checkCuesStandOut(t, tune, full.mid)
		})
	}
}

// checkCuesStandOut wants each cue to have an octave in which it is well above the music.
func checkCuesStandOut(t *testing.T, tune Tune, music []float32) {
	t.Helper()
	masking := map[float64]float64{}
	for _, hertz := range []float64{125, 250, 700, 1000, 1400, 2000} {
		masking[hertz] = power(octaveAt(hertz, music))
	}
	for kind := range KindCount {
		cue := samplesOf(Cue{Kind: kind}, tune, 120*ms)
		most := 0.0
		for hertz, mask := range masking {
			most = max(most, loudest(octaveAt(hertz, cue))/mask)
		}
		if decibels(most) < 6 {
			t.Errorf("%s is only %.1f dB above the music", cueNames[kind], decibels(most))
		}
	}
}

func TestTunesAreLongLayeredAndEachTheirOwn(t *testing.T) {
	t.Parallel()
	owners := map[string]Tune{}
	metres := map[string]bool{}
	for tune := range TuneCount {
		s := builtIn[tune]()
		if s.Length() < time.Minute {
			t.Errorf("%s lasts %v", tune.Name(), s.Length())
		}
		metres[fmt.Sprint(s.Metre, s.Swing)] = true
		for _, trait := range []string{fmt.Sprint("tonic ", s.Key.Tonic), fmt.Sprint("tempo ", s.Tempo), fmt.Sprintf("leaders %p %p", s.Parts[0].Instrument, s.Parts[1].Instrument)} {
			if other, taken := owners[trait]; taken {
				t.Errorf("%s and %s share their %s", other.Name(), tune.Name(), trait)
			}
			owners[trait] = tune
		}
		for _, section := range s.Sections {
			// A bookmark counts on pairs of bars.
			if section.End%2 != 0 {
				t.Errorf("%s: %s has an odd number of bars", tune.Name(), section.Name)
			}
			for layer := range score.LayerCount {
				plays := slices.ContainsFunc(slices.Concat(s.Bars[section.First:section.End]...), func(n score.Note) bool { return n.Part.Layer == layer })
				if plays != (tune != HomeTune || layer == score.Always) {
					t.Errorf("%s: layer %d in %s: %t", tune.Name(), layer, section.Name, plays)
				}
			}
		}
	}
	if len(metres) < 6 {
		t.Errorf("the metres are only %v", metres)
	}
}

func TestTunesKeepToTheirKeysAndHoldNoClash(t *testing.T) {
	t.Parallel()
	for tune := range TuneCount {
		s := builtIn[tune]()
		var heard [synth.Octave]time.Duration
		for i, bar := range s.Bars {
			pitched := slices.DeleteFunc(slices.Clone(bar), func(n score.Note) bool { return n.Part.Instrument == nil })
			for _, low := range pitched {
				heard[low.Pitch.Class()] += low.Length
				for _, high := range pitched {
					// A semitone, or that and some octaves, may pass but not stay.
					together := min(low.After+low.Length, high.After+high.Length) - max(low.After, high.After)
					if (high.Pitch-low.Pitch)%synth.Octave == 1 && together > 450*ms {
						t.Errorf("%s, bar %d: %s clashes with %s", tune.Name(), i+1, low.Part.Name, high.Part.Name)
					}
				}
			}
		}
		for major := range synth.Octave {
			if timeIn(score.Key{Major: major}, heard) > timeIn(s.Key, heard) {
				t.Errorf("%s is nearer the major scale on %d than its own key, which the cues follow", tune.Name(), major)
			}
		}
	}
}

func timeIn(key score.Key, heard [synth.Octave]time.Duration) (sum time.Duration) {
	for class := range synth.Octave {
		if key.Has(class) {
			sum += heard[class]
		}
	}
	return sum
}

func BenchmarkASecondOfMusic(b *testing.B) {
	for tune := range TuneCount {
		b.Run(tune.Name(), func(b *testing.B) {
			m := newMixer(builtIn)
			m.play(usual(Music{Tune: tune, Pace: FullPace, Danger: true}), nil)
			buffer := make([]byte, bytesABlock)
			for b.Loop() {
				for range time.Second / synth.BlockTime {
					_, _ = m.Read(buffer)
				}
			}
		})
	}
}
