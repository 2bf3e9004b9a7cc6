package desktop

import (
	"errors"
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"blockfall/game"
)

func TestTheClockKeepsFractions(t *testing.T) {
	now := time.Unix(1, 0)
	c := clock{last: now}
	total := game.Millis(0)
	for range 600 {
		now = now.Add(16_667 * time.Microsecond)
		elapsed, _ := c.lap(now, true)
		total += elapsed
	}
	if total != 10_000 {
		t.Errorf("600 frames at 60 Hz made %d ms", total)
	}
}

func TestAStallDoesNotFastForward(t *testing.T) {
	for _, tt := range []struct {
		gap     time.Duration
		live    bool
		elapsed game.Millis
		stalled bool
	}{
		{200 * time.Millisecond, true, 200, false},
		{900 * time.Millisecond, true, longestStep, false},
		{time.Hour, true, 0, true},
		{2 * time.Second, false, 2000, false},
	} {
		c := clock{last: time.Unix(1, 0)}
		if elapsed, stalled := c.lap(c.last.Add(tt.gap), tt.live); elapsed != tt.elapsed || stalled != tt.stalled {
			t.Errorf("%+v: got %d and %v", tt, elapsed, stalled)
		}
	}
}

func TestTheWindowFitsTheScreen(t *testing.T) {
	for _, tt := range [][3]image.Point{
		{{960, 720}, {1920, 1080}, {960, 720}},
		{{960, 720}, {1366, 768}, {960, 720}},
		{{960, 720}, {960, 540}, {613, 460}},
		{{3000, 1000}, {1920, 1080}, {1904, 634}},
		{{1280, 720}, {1280, 1024}, {1264, 711}},
	} {
		if got := fitted(tt[0], tt[1]); got != tt[2] {
			t.Errorf("%v on %v: got %v, want %v", tt[0], tt[1], got, tt[2])
		}
	}
}

func TestAdviceNamesWhatIsMissing(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has libraries to install")
	}
	t.Setenv("DISPLAY", ":9")
	for cause, want := range map[string]string{
		"glfw: failed to load any of [libX11.so.6]":    "apt install libx11-6",
		"glfw: x11: failed to open display :9":         "nothing answers at DISPLAY=:9",
		"gl: failed to load libGL.so and libGLESv2.so": "apt install libgl1",
	} {
		if got := adviseOn(errors.New(cause)).Error(); !strings.Contains(got, want) || !strings.Contains(got, cause) {
			t.Errorf("%s: got %s", cause, got)
		}
	}
}
