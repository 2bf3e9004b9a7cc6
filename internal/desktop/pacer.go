package desktop

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/screen"
)

const (
	// heartbeat is how soon an idle game notices what raises no window event:
	// a notice from the store, or a signal.
	heartbeat game.Millis = 400
	// shortestSleep bounds the frame rate when pieces fall very fast.
	shortestSleep game.Millis = 4
	// menuRepeat is how often a held key or a gamepad is looked at outside play.
	menuRepeat game.Millis = 16
	// A gamepad that has lain still for padRestsAfter is looked at every padRest, which is still within a tap.
	padRestsAfter             = 10 * game.Second
	padRest       game.Millis = 50
	// repeatAfter gives a 60 Hz display time to take the frames that wait for it.
	repeatAfter game.Millis = 50
	// warmUpFrames run freely, since the window appears only after the first few.
	warmUpFrames = 10
)

// demand is what decides when the next frame runs.
type demand struct {
	screen.Needs
	vsync    bool
	polling  bool        // a gamepad has to be looked at
	held     bool        // a control is down
	clicking bool        // a button of the mouse is: it may soft drop, or have brought a piece that has yet to follow
	idleFor  game.Millis // since the player last did anything
}

// followsDisplay reports whether the next frame comes with the display's next picture.
func (d demand) followsDisplay() bool {
	return d.vsync && (d.Moves() || d.Live && d.polling)
}

// sleep returns how long to wait for an event, otherwise.
func (d demand) sleep() game.Millis {
	sleep := min(d.Sleep, heartbeat)
	switch {
	case d.Live && d.polling:
		sleep = shortestSleep
	case d.Live && d.clicking:
		sleep = min(sleep, menuRepeat)
	case d.Live:
	case d.held || d.polling && d.idleFor < padRestsAfter:
		sleep = min(sleep, menuRepeat)
	case d.polling:
		sleep = min(sleep, padRest)
	}
	return max(sleep, shortestSleep)
}

// pacer decides when the next frame runs. With vsync on, what moves follows the display.
// Otherwise the loop sleeps until an event or until the picture is due to change, so a key
// is seen at once whatever the display's rate, and a still screen costs nothing.
type pacer struct {
	alarm    *time.Timer
	rang     atomic.Bool
	repeater repeater
	brake    brake
	demand   demand
	asleep   bool // the next frame waits for an event

	// mustShow asks for the picture to be shown again although it is unchanged.
	mustShow bool
}

func newPacer(d displays) *pacer {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	p := &pacer{brake: brake{ask: d.interval}}
	p.alarm = time.AfterFunc(time.Hour, func() {
		p.rang.Store(true)
		ebiten.ScheduleFrame() //nolint:staticcheck // deprecated, but nothing else sleeps until an event
	})
	return p
}

// plan sets when the next frame runs, and whether this one must be shown.
func (p *pacer) plan(needs screen.Needs, in *input.Frame, vsync, polling bool) {
	d := demand{Needs: needs, vsync: vsync, polling: polling, held: in.HeldOver(-1), clicking: in.Pointer.Clicking(), idleFor: p.demand.idleFor + in.Elapsed}
	if in.Stirred() {
		d.idleFor = 0
	}
	p.demand = d
	// An event that brought no input may be the window being uncovered, which
	// Ebitengine does not answer by itself.
	rang := p.rang.Swap(false)
	p.mustShow = p.asleep && !rang && !in.Stirred()
	switch {
	case ebiten.Tick() < warmUpFrames:
		p.mustShow = true
	case d.followsDisplay():
		// Ebitengine slows to 60 Hz while the picture stands still, which a key in play must not wait for.
		p.mustShow = p.mustShow || needs.Live
		p.alarm.Stop()
		p.setAsleep(false)
	default:
		sleep := d.sleep()
		if runtime.GOOS == "darwin" && !vsync {
			sleep = p.repeater.shorten(sleep, !rang || in.Stirred())
		}
		p.setAsleep(true)
		p.alarm.Reset(time.Duration(sleep) * time.Millisecond)
	}
}

// beforeShowing is called for each picture that goes to the display. Ebitengine can sleep only with
// vsync off, so this turns it on again. The first frame with nothing to show goes back to sleep.
func (p *pacer) beforeShowing() {
	if !p.demand.vsync || ebiten.Tick() <= warmUpFrames {
		return
	}
	p.setAsleep(false)
	time.Sleep(p.brake.wait(time.Now()))
}

func (p *pacer) setAsleep(asleep bool) {
	p.asleep = asleep
	if asleep {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // as above
	} else {
		ebiten.SetVsyncEnabled(true)
	}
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
