package desktop

import (
	"sync"
	"time"
)

const (
	// overdueAfter is well within the second after which a friend's match stands still.
	overdueAfter = 200 * time.Millisecond
	// understudyStep is the time between two of the understudy's steps.
	understudyStep = 16 * time.Millisecond
)

// understudy runs the screens while a connection is open and the window runs no frames.
// Windows runs none for as long as the title bar is held, and macOS none while a menu is open.
type understudy struct {
	// Mutex is held by whoever touches the screens.
	sync.Mutex

	needed func() bool
	step   func()
	timer  *time.Timer
	dueAt  time.Time
}

// expectFrame has the understudy step in, unless another frame comes soon. The caller holds the lock.
func (u *understudy) expectFrame() { u.stepInAfter(overdueAfter) }

func (u *understudy) isNeeded() bool { return u.needed != nil && u.needed() }

func (u *understudy) stepInAfter(wait time.Duration) {
	if !u.isNeeded() {
		return
	}
	u.dueAt = time.Now().Add(wait)
	if u.timer == nil {
		u.timer = time.AfterFunc(wait, u.stepIn)
	} else {
		u.timer.Reset(wait)
	}
}

func (u *understudy) stepIn() {
	u.Lock()
	defer u.Unlock()
	// A frame, or the end, may have come while this waited for the lock.
	if !u.isNeeded() || time.Now().Before(u.dueAt) {
		return
	}
	u.step()
	u.stepInAfter(understudyStep)
}

// dismiss returns once the understudy has taken its last step.
func (u *understudy) dismiss() {
	u.Lock()
	defer u.Unlock()
	u.needed = nil
}
