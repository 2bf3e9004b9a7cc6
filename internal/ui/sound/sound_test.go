package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"
)

func listen(m *mixer, d time.Duration) (samples []float32) {
	buffer := make([]byte, 4096)
	for len(samples) < samplesIn(d) {
		n, _ := m.Read(buffer)
		for sample := range slices.Chunk(buffer[:n], bytesASample) {
			samples = append(samples, math.Float32frombits(binary.LittleEndian.Uint32(sample)))
		}
	}
	return samples
}

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

func sharpestStep(samples []float32) (most float32) {
	for i := range samples[1:] {
		most = max(most, samples[i+1]-samples[i], samples[i]-samples[i+1])
	}
	return most
}

func loud() Levels { return Levels{Effects: FullVolume, Music: FullVolume} }

func samplesOf(cue Cue) []float32 {
	m := newMixer(1)
	listen(m, ms)
	m.play(loud(), []Cue{cue})
	return listen(m, 1600*ms)
}

func TestEachCueStartsAtOnceIsItsOwnAndEndsWithoutAClick(t *testing.T) {
	var earlier [][]float32
	for kind := range KindCount {
		s := samplesOf(Cue{Kind: kind})
		start, tail := peak(s[:samplesIn(4*ms)]), peak(s[samplesIn(1500*ms):])
		if start < 0.02 || tail != 0 || peak(s) > 0.6 || sharpestStep(s) > 0.12 {
			t.Errorf("cue %d: start %.3f, tail %.3f, peak %.3f, step %.3f", kind, start, tail, peak(s), sharpestStep(s))
		}
		if slices.ContainsFunc(earlier, func(e []float32) bool { return slices.Equal(e, s) }) {
			t.Errorf("cue %d sounds like an earlier one", kind)
		}
		earlier = append(earlier, s)
	}
}

func TestCombosClimbThePentatonicScale(t *testing.T) {
	for combo, semitones := range []float64{0, 2, 4, 7, 9, 12} {
		s := samplesOf(Cue{Single, combo})[:samplesIn(250*ms)]
		rises := 0.0
		for i := range s[1:] {
			if s[i] < 0 && s[i+1] >= 0 {
				rises++
			}
		}
		if want := 587.33 * math.Exp2(semitones/12); math.Abs(4*rises-want) > 6 {
			t.Errorf("combo %d is at %.0f Hz, want %.0f", combo, 4*rises, want)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := newMixer(1)
	levels := loud()
	levels.Playing = true
	levels.Pace = FullPace
	for range 100 {
		for kind := range KindCount {
			m.play(levels, []Cue{{Kind: kind}})
		}
		if got := peak(listen(m, 30*ms)); got >= 0.9 || math.IsNaN(float64(got)) {
			t.Fatalf("the peak is %.3f", got)
		}
	}
}

func TestMusicPlaysOnlyInPlayFollowsThePaceAndDoesNotLoop(t *testing.T) {
	steps := func(pace int) int {
		m := newMixer(1)
		m.play(Levels{Music: FullVolume, Playing: true, Pace: pace}, nil)
		if s := listen(m, 30*time.Second); peak(s) < 0.05 || peak(s) > 0.4 || sharpestStep(s) > 0.06 {
			t.Errorf("pace %d: peak %.3f, step %.3f", pace, peak(s), sharpestStep(s))
		}
		audible := m.play(Levels{Music: FullVolume}, []Cue{{Kind: Four}})
		afterFade := listen(m, 1500*ms)[samplesIn(fadeTime)+block:]
		if audible || peak(afterFade) != 0 || !m.isSilent() {
			t.Errorf("pace %d: it does not fall silent", pace)
		}
		return m.composer.step
	}
	if slow, fast := steps(0), steps(FullPace); fast < slow*14/10 {
		t.Errorf("%d steps at the lowest pace, and %d at the highest", slow, fast)
	}
	c := newMixer(1).composer
	motifs := map[[stepsABar]degree]bool{}
	const phrasesInHalfAnHour = 120
	for range phrasesInHalfAnHour {
		c.newPhrase()
		motifs[c.motif] = true
	}
	if len(motifs) < phrasesInHalfAnHour*9/10 {
		t.Errorf("only %d different motifs", len(motifs))
	}
}

func TestWhatNoDevicePlayedDoesNotSoundLater(t *testing.T) {
	t.Parallel()
	m := newMixer(1)
	listen(m, ms)
	m.play(loud(), []Cue{{Kind: Four}})
	m.hush()
	if !m.isSilent() {
		t.Error("it still wants a device")
	}
	if !m.play(loud(), []Cue{{Kind: Four}}) {
		t.Error("the same cue does not wake the device again")
	}
	m.hush()
	if got := peak(listen(m, 100*ms)); got != 0 {
		t.Errorf("the peak is %.3f", got)
	}
}

func BenchmarkASecondOfMusic(b *testing.B) {
	m := newMixer(1)
	buffer := make([]byte, 4096)
	m.play(Levels{Music: FullVolume, Playing: true, Pace: FullPace}, nil)
	for b.Loop() {
		for range sampleRate / block {
			_, _ = m.Read(buffer)
		}
	}
}
