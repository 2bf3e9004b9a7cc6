package app

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/screen"
)

const (
	// heartbeat is how soon an idle game notices what raises no window event:
	// a notice from the store, or a signal.
	heartbeat game.Millis = 400
	// shortestSleep bounds the frame rate when pieces fall very fast.
	shortestSleep game.Millis = 4
	// menuRepeat is how often a held key or a gamepad is looked at outside play.
	menuRepeat game.Millis = 16
	// repeatAfter gives a 60 Hz display time to take the frames that wait for it.
	repeatAfter game.Millis = 50
	// warmUpFrames run freely, since the window appears only after the first few.
	warmUpFrames = 10
)

// pacer decides when the next frame runs. The loop sleeps until an event or
// until the picture is due to change, so a key is seen at once whatever the
// display's rate, and a still screen costs nothing.
type pacer struct {
	alarm    *time.Timer
	rang     atomic.Bool
	repeater repeater

	// mustShow asks for the picture to be shown again although it is unchanged.
	mustShow bool
}

func newPacer() *pacer {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	p := &pacer{}
	p.alarm = time.AfterFunc(time.Hour, func() {
		p.rang.Store(true)
		ebiten.ScheduleFrame() //nolint:staticcheck // deprecated, but nothing else sleeps until an event
	})
	return p
}

// plan sets when the next frame runs, and whether this one must be shown.
func (p *pacer) plan(needs screen.Needs, in *input.Frame, vsync, polling bool) {
	// An event that brought no input may be the window being uncovered, which
	// Ebitengine does not answer by itself.
	rang := p.rang.Swap(false)
	p.mustShow = !rang && !in.Stirred()
	if ebiten.Tick() < warmUpFrames {
		return
	}
	if vsync && needs.Live {
		// Showing every frame keeps Ebitengine at the display's rate: it slows
		// to 60 Hz while the picture stands still.
		p.mustShow = true
		ebiten.SetVsyncEnabled(true)
		return
	}
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // as above

	sleep := min(needs.Sleep, heartbeat)
	switch {
	case needs.Live && polling:
		sleep = shortestSleep
	case !needs.Live && (polling || in.HeldOver(-1)):
		sleep = min(sleep, menuRepeat)
	}
	if runtime.GOOS == "darwin" {
		sleep = p.repeater.shorten(sleep, !rang || in.Stirred())
	}
	p.alarm.Reset(time.Duration(max(sleep, shortestSleep)) * time.Millisecond)
}

func (p *pacer) stop() { p.alarm.Stop() }

// repeater puts one more frame before each long sleep. With vsync off, Metal skips a
// frame while others wait for the display, and that may be the last of a change.
// Ebitengine shows the three frames after a change, so the repeat need not draw.
type repeater struct{ due bool }

// shorten returns how long to sleep after a frame, which an event may have woken.
func (r *repeater) shorten(sleep game.Millis, woken bool) game.Millis {
	isRepeat := r.due && !woken
	r.due = !isRepeat && sleep > repeatAfter
	if r.due {
		return repeatAfter
	}
	return sleep
}
