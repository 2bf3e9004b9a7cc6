package desktop

import (
	"image"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/settings"
)

const (
	windowTitle = "Blockfall"
	// desktopMargin is room for a title bar and a task bar.
	desktopMargin = 80
	// settleTime lets a resize or a change to fullscreen end before it is noted.
	settleTime game.Millis = 700
	// pointerRest is how long the pointer stays in view over a game.
	pointerRest = game.Second
)

// window keeps the window as the player wants it, and remembers that.
type window struct {
	stored *settings.Window
	icon   icon

	noted         settings.Window // the state that needs no saving
	seen          settings.Window // at the last check
	untilCheck    game.Millis
	isUndoing     bool // the window manager's fullscreen, since the last check
	pointerStill  game.Millis
	pointerHidden bool
}

func openWindow(stored *settings.Window, fullscreen *bool) window {
	state := *stored
	if fullscreen != nil {
		state.Fullscreen = *fullscreen
	}
	if m := ebiten.Monitor(); m != nil {
		size := fitted(image.Pt(state.Width, state.Height), image.Pt(m.Size()))
		state.Width, state.Height = size.X, size.Y
	}
	ebiten.SetWindowTitle(windowTitle)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(settings.MinWindowWidth, settings.MinWindowHeight, -1, -1)
	ebiten.SetWindowSize(state.Width, state.Height)
	ebiten.SetWindowClosingHandled(true)
	if state.Maximized {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(state.Fullscreen)
	w := window{stored: stored, icon: icon{set: ebiten.SetWindowIcon}, noted: state, seen: state, untilCheck: settleTime}
	w.icon.offer(state.Fullscreen)
	return w
}

// fitted shrinks a size that is too large for the screen, and keeps its shape.
func fitted(size, screen image.Point) image.Point {
	// The frame and its title bar are all that a size which the player chose must leave room for.
	const frame = 16
	fits := size.X <= screen.X-frame && size.Y <= screen.Y-desktopMargin/2
	if fits || screen.Y <= desktopMargin {
		return size
	}
	room := image.Pt(screen.X-frame, screen.Y-desktopMargin)
	if size.X*room.Y > size.Y*room.X {
		size = image.Pt(room.X, size.Y*room.X/size.X)
	} else {
		size = image.Pt(size.X*room.Y/size.Y, room.Y)
	}
	return image.Pt(max(size.X, settings.MinWindowWidth), max(size.Y, settings.MinWindowHeight))
}

func (w *window) toggleFullscreen() {
	w.remember()
	// What shows decides, since the window manager has a fullscreen of its own
	// that Ebitengine does not see. Going through ours undoes either.
	on := !fillsScreen()
	imposed := !on && !ebiten.IsFullscreen()
	ebiten.SetFullscreen(!on)
	ebiten.SetFullscreen(on)
	if imposed && !w.noted.Maximized {
		ebiten.SetWindowSize(w.noted.Width, w.noted.Height)
	}
	w.untilCheck, w.isUndoing = settleTime, imposed
	w.noted.Fullscreen = on
	w.stored.Fullscreen = on
}

func (w *window) update(in *input.Frame, live bool) {
	w.untilCheck -= in.Elapsed
	if w.untilCheck <= 0 {
		// A busy window manager may drop a request that comes straight after another, so ask once more.
		if w.isUndoing && fillsScreen() {
			w.toggleFullscreen()
		}
		w.isUndoing = false
		w.untilCheck = settleTime
		w.icon.offer(ebiten.IsFullscreen())
		if state := w.readState(); state == w.seen {
			w.save(state)
		} else {
			w.seen = state
		}
	}
	w.pointerStill += in.Elapsed
	if in.Pointer.Moved {
		w.pointerStill = 0
	}
	if hide := live && w.pointerStill >= pointerRest; hide != w.pointerHidden {
		w.pointerHidden = hide
		mode := ebiten.CursorModeVisible
		if hide {
			mode = ebiten.CursorModeHidden
		}
		ebiten.SetCursorMode(mode)
	}
}

// readState returns the window's state. A size that the window manager imposed, by
// maximizing or by its own fullscreen, is not the player's.
func (w *window) readState() settings.Window {
	state := w.noted
	if ebiten.IsWindowMinimized() {
		return state
	}
	state.Fullscreen = fillsScreen()
	if state.Fullscreen || ebiten.IsFullscreen() {
		return state
	}
	size := shownSize()
	state.Maximized = ebiten.IsWindowMaximized()
	if !state.Maximized {
		state.Width, state.Height = max(size.X, settings.MinWindowWidth), max(size.Y, settings.MinWindowHeight)
	}
	return state
}

// fillsScreen reports whether the window is fullscreen, by whatever means.
func fillsScreen() bool {
	m := ebiten.Monitor()
	if m == nil || runtime.GOOS != "linux" {
		return ebiten.IsFullscreen()
	}
	// A fractional scale may round either size by a pixel or two.
	spare := image.Pt(m.Size()).Sub(shownSize())
	return max(spare.X, spare.Y) <= 2
}

// shownSize returns the picture's size in unscaled pixels. Unlike
// ebiten.WindowSize, it misses no resize.
func shownSize() image.Point {
	width, height := ebiten.ScreenSize()
	return image.Pt(int(math.Round(float64(width)/displayScale())), int(math.Round(float64(height)/displayScale())))
}

func displayScale() float64 {
	if m := ebiten.Monitor(); m != nil {
		return m.DeviceScaleFactor()
	}
	return 1
}

func (w *window) remember() { w.save(w.readState()) }

// save stores only what the player changed: a flag or a small screen decides
// one run, not the next.
func (w *window) save(state settings.Window) {
	was := w.noted
	w.noted = state
	if state.Width != was.Width || state.Height != was.Height {
		w.stored.Width, w.stored.Height = state.Width, state.Height
	}
	if state.Maximized != was.Maximized {
		w.stored.Maximized = state.Maximized
	}
	if state.Fullscreen != was.Fullscreen {
		w.stored.Fullscreen = state.Fullscreen
	}
}
