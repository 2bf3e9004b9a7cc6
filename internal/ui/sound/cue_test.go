package sound

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"testing"
	"testing/iotest"
	"time"

	"blockfall/internal/ui/sound/synth"
)

// cueAlone returns a mixer with the music off, and a cue about to sound.
func cueAlone(cue Cue, tune Tune) *mixer {
	m := newMixer(builtIn)
	m.play(Levels{Effects: UsualEffects, Asked: Music{Tune: tune}}, []Cue{cue})
	return m
}

func samplesOf(cue Cue, tune Tune, d time.Duration) []float32 { return listen(cueAlone(cue, tune), d) }

func TestEachCueStartsAtOnceIsItsOwnAndLetsTheDeviceRest(t *testing.T) {
	t.Parallel()
	var earlier [][]float32
	for kind := range KindCount {
		m := cueAlone(Cue{Kind: kind}, HomeTune)
		s := listen(m, 600*ms)
		if start := peak(s[:samplesIn(5*ms)]); start < 0.01 || peak(s) > 0.75 {
			t.Errorf("%s: start %.3f, peak %.3f", cueNames[kind], start, peak(s))
		}
		if slices.ContainsFunc(earlier, func(e []float32) bool { return slices.Equal(e, s) }) {
			t.Errorf("%s sounds like an earlier cue", cueNames[kind])
		}
		earlier = append(earlier, s)
		for !m.isSilent() && m.clock < 6*time.Second {
			m.next()
		}
		if !m.isSilent() {
			t.Errorf("%s does not end", cueNames[kind])
		}
	}
}

func TestCuesAreInTheKeyOfTheTuneAndClimbWithACombo(t *testing.T) {
	t.Parallel()
	pitched := func(n synth.Note) bool { return n.Pitch > synth.Octave }
	for tune := range TuneCount {
		key := builtIn[tune]().Key
		for kind := range KindCount {
			for _, n := range (Cue{Kind: kind}).notesIn(key) {
				if pitched(n) && !key.Has(n.Pitch) {
					t.Errorf("%s has %d, outside the key of %s", cueNames[kind], n.Pitch, tune.Name())
				}
			}
		}
		for kind := Single; kind <= Four; kind++ {
			for combo := range highestCombo {
				before := Cue{kind, combo}.notesIn(key)
				for i, n := range (Cue{kind, combo + 1}).notesIn(key) {
					if n.Pitch <= before[i].Pitch || !key.Has(n.Pitch) {
						t.Errorf("%s in %s goes from %d to %d", cueNames[kind], tune.Name(), before[i].Pitch, n.Pitch)
					}
				}
			}
		}
	}
}

func TestACueSoundsAtThePitchOfItsTune(t *testing.T) {
	t.Parallel()
	for tune := range TuneCount {
		s := samplesOf(Cue{Kind: Step}, tune, 50*ms)
		hertz := Cue{Kind: Step}.notesIn(builtIn[tune]().Key)[0].Pitch.Hertz()
		rises := 0.0
		for i := range s[1:] {
			if s[i] <= 0 && s[i+1] > 0 {
				rises++
			}
		}
		if got := rises * 20; got < hertz*0.97 || got > hertz*1.03 {
			t.Errorf("%s: %.0f Hz, want %.0f", tune.Name(), got, hertz)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	t.Parallel()
	m := newMixer(builtIn)
	levels := Levels{Effects: FullVolume, Music: FullVolume, Asked: Music{Tune: VersusTune, Pace: FullPace, Danger: true}}
	for range 40 {
		for kind := range KindCount {
			m.play(levels, []Cue{{Kind: kind}})
		}
		for range 12 {
			// The comparison also fails for what is not a number.
			if block := m.next(); !(max(peak(block.Left[:]), peak(block.Right[:])) < 0.9) {
				t.Fatalf("it clips after %v", m.clock)
			}
		}
	}
}

func TestTheStreamHasLeftAndRightInTurnHoweverItIsRead(t *testing.T) {
	t.Parallel()
	var want []byte
	m := cueAlone(Cue{Kind: Four}, HomeTune)
	for range 3 {
		block := m.next()
		for i := range synth.BlockSize {
			want, _ = binary.Append(want, binary.LittleEndian, []float32{block.Left[i], block.Right[i]})
		}
	}
	got := make([]byte, len(want))
	if _, err := io.ReadFull(iotest.OneByteReader(cueAlone(Cue{Kind: Four}, HomeTune)), got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the bytes differ: %v", err)
	}
}

func TestWhatNoDevicePlayedDoesNotSoundLater(t *testing.T) {
	t.Parallel()
	m := cueAlone(Cue{Kind: Four}, HomeTune)
	m.hush()
	if !m.isSilent() {
		t.Error("it still wants a device")
	}
	if !m.play(Levels{Effects: UsualEffects}, []Cue{{Kind: Four}}) {
		t.Error("the same cue does not wake the device again")
	}
	m.hush()
	if got := peak(listen(m, 100*ms)); got != 0 {
		t.Errorf("the peak is %.3f", got)
	}
	m.play(usual(Music{}), nil)
	m.hush()
	if m.isSilent() {
		t.Error("with music to play, it has stopped looking for a device")
	}
}
