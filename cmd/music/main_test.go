package main

import (
	"math"
	"testing"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/sound"
)

func TestAFileIsStereoPCM(t *testing.T) {
	t.Parallel()
	got, err := wavOf([]int16{1, -2})
	const want = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00data\x04\x00\x00\x00\x01\x00\xfe\xff"
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestATuneIsPlayedOnceThroughAndEndsInSilence(t *testing.T) {
	t.Parallel()
	samples := samplesOf(sound.TuneOf(mode.Orchard))
	// It has 60 bars of four beats, at 132 a minute.
	const length = 60 * 4 * 60.0 / 132
	seconds := float64(len(samples)) / channels / 48_000
	if last := samples[len(samples)-1]; math.Abs(seconds-length-0.7) > 0.05 || last != 0 {
		t.Errorf("it lasts %.2f s, and ends at %d", seconds, last)
	}
}
