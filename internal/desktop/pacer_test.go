package desktop

import (
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/ui/screen"
)

func TestWhatMovesFollowsTheDisplayAndWhatIsStillRests(t *testing.T) {
	t.Parallel()
	const display game.Millis = 0
	still, falling := screen.Needs{Sleep: screen.Still}, screen.Needs{Sleep: 100, Live: true}
	for name, tt := range map[string]struct {
		demand
		want game.Millis
	}{
		"a menu that moves":      {demand{Needs: screen.Needs{Sleep: screen.Ticking}, vsync: true}, display},
		"a glide":                {demand{Needs: screen.Needs{Sleep: screen.Animating}, vsync: true}, display},
		"a menu, with vsync off": {demand{Needs: screen.Needs{Sleep: screen.Ticking}}, screen.Ticking},
		"a still menu":           {demand{Needs: still, vsync: true}, heartbeat},
		"a slow piece":           {demand{Needs: falling, vsync: true}, 100},
		"a gamepad in play":      {demand{Needs: falling, vsync: true, polling: true}, display},
		"the same, vsync off":    {demand{Needs: falling, polling: true}, shortestSleep},
		"a gamepad in a menu":    {demand{Needs: still, vsync: true, polling: true}, menuRepeat},
		"a gamepad that lies":    {demand{Needs: still, vsync: true, polling: true, idleFor: game.Minute}, padRest},
		"a button that is held":  {demand{Needs: still, polling: true, held: true, idleFor: game.Minute}, menuRepeat},
	} {
		got := tt.sleep()
		if tt.followsDisplay() {
			got = display
		}
		if got != tt.want {
			t.Errorf("%s: it sleeps for %d ms, want %d", name, got, tt.want)
		}
	}
}

// runFrames runs ten seconds of frames that each take some time, and returns their rate and how long they were held back.
func runFrames(b *brake, now *time.Time, each time.Duration) (rate int, held time.Duration) {
	frames := 0
	for end := now.Add(10 * time.Second); now.Before(end); frames++ {
		wait := b.wait(*now)
		held += wait
		*now = now.Add(wait + each)
	}
	return frames / 10, held
}

func TestTheBrakeHoldsOnlyFramesThatOutrunTheDisplay(t *testing.T) {
	t.Parallel()
	now, interval := time.Unix(1, 0), time.Second/60
	b := brake{ask: func() time.Duration { return interval }}
	if _, held := runFrames(&b, &now, interval); held != 0 {
		t.Errorf("with vsync that works, it waited for %v", held)
	}
	if rate, _ := runFrames(&b, &now, time.Millisecond); rate < 60 || rate > 61 {
		t.Errorf("with vsync ignored, there are %d frames a second", rate)
	}
	interval = time.Second / 144
	runFrames(&b, &now, interval)
	if _, held := runFrames(&b, &now, interval); held != 0 {
		t.Errorf("on a faster display, it still waited for %v", held)
	}
}
