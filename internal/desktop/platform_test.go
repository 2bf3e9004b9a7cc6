package desktop

import (
	"errors"
	"image"
	"strings"
	"testing"

	"blockfall/game"
)

func TestTheIconWaitsForAWindow(t *testing.T) {
	sets := 0
	i := icon{set: func([]image.Image) { sets++ }}
	i.offer(true)
	if sets != 0 {
		t.Error("it was set in fullscreen")
	}
	i.offer(false)
	i.offer(false)
	if sets != 1 {
		t.Errorf("it was set %d times", sets)
	}
}

func TestOneMoreFrameFollowsEachThatMayHaveChanged(t *testing.T) {
	var r repeater
	for i, frame := range []struct {
		woken       bool
		sleep, want game.Millis
	}{
		{woken: true, sleep: heartbeat, want: repeatAfter},
		{sleep: heartbeat, want: heartbeat},
		// An animation, and then its last frame.
		{sleep: 16, want: 16},
		{sleep: heartbeat, want: repeatAfter},
		// A key comes before the repeat.
		{woken: true, sleep: heartbeat, want: repeatAfter},
		{sleep: heartbeat, want: heartbeat},
	} {
		got := r.shorten(frame.sleep, frame.woken)
		if got != frame.want {
			t.Errorf("frame %d sleeps for %d ms, want %d", i, got, frame.want)
		}
	}
}

func TestAdviceBlamesGraphicsOnlyForTheirOwnFaults(t *testing.T) {
	for _, tt := range []struct{ system, cause, want string }{
		{system: "linux", cause: "glfw: x11: invalid scancode -1: invalid value", want: noKey},
		{system: "linux", cause: "glfw: x11: failed to create window", want: noWindow},
		{system: "linux", cause: "glfw: glx: no GLXFBConfigs returned", want: noGL},
		{system: "linux", cause: "glfw: egl: failed to get EGL display", want: noGL},
		{system: "windows", cause: "glfw: invalid scancode -1", want: noKey},
		{system: "windows", cause: "directx: D3D11CreateDevice failed", want: noDriver},
	} {
		got := adviceFor(tt.system, ":9", tt.cause)
		if got != tt.want {
			t.Errorf("%s: got %s", tt.cause, got)
		}
	}
	got := adviseOn(errors.New("something new")).Error()
	if strings.Contains(got, "OpenGL") {
		t.Errorf("got %s", got)
	}
}
