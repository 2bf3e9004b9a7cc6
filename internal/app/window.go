package app

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/store"
	"blockfall/render"
)

const (
	// desktopMargin is room for a title bar and a task bar.
	desktopMargin = 80
	// settleTime lets a resize or a change to fullscreen end before it is noted.
	settleTime game.Millis = 700
	// pointerRest is how long the pointer stays in view over a game.
	pointerRest = game.Second
)

// window keeps the window as the player wants it, and remembers that.
type window struct {
	store *store.Store

	noted         store.Window // the state that needs no saving
	seen          store.Window // at the last look
	untilLook     game.Millis
	pointerStill  game.Millis
	pointerHidden bool
}

func openWindow(data *store.Store, fullscreen *bool) window {
	state := data.Settings().Window
	if fullscreen != nil {
		state.Fullscreen = *fullscreen
	}
	if m := ebiten.Monitor(); m != nil {
		size := fitted(image.Pt(state.Width, state.Height), image.Pt(m.Size()))
		state.Width, state.Height = size.X, size.Y
	}
	ebiten.SetWindowTitle("Blockfall")
	ebiten.SetWindowIcon([]image.Image{render.Icon(16), render.Icon(32), render.Icon(48), render.Icon(128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(store.MinWindowWidth, store.MinWindowHeight, -1, -1)
	ebiten.SetWindowSize(state.Width, state.Height)
	ebiten.SetWindowClosingHandled(true)
	if state.Maximized {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(state.Fullscreen)
	return window{store: data, noted: state, seen: state, untilLook: settleTime}
}

// fitted shrinks a size that is too large for the screen, and keeps its shape.
func fitted(size, screen image.Point) image.Point {
	// A title bar is all that a size which the player chose must leave room for.
	if size.X <= screen.X && size.Y <= screen.Y-desktopMargin/2 || screen.Y <= desktopMargin {
		return size
	}
	room := image.Pt(screen.X, screen.Y-desktopMargin)
	if size.X*room.Y > size.Y*room.X {
		size = image.Pt(room.X, size.Y*room.X/size.X)
	} else {
		size = image.Pt(size.X*room.Y/size.Y, room.Y)
	}
	return image.Pt(max(size.X, store.MinWindowWidth), max(size.Y, store.MinWindowHeight))
}

func (w *window) toggleFullscreen() {
	w.remember()
	on := !ebiten.IsFullscreen()
	ebiten.SetFullscreen(on)
	w.noted.Fullscreen, w.untilLook = on, settleTime
	w.store.ChangeSettings(func(s *store.Settings) { s.Window.Fullscreen = on })
}

func (w *window) update(in *input.Frame, live bool) {
	if w.untilLook -= in.Elapsed; w.untilLook <= 0 {
		w.untilLook = settleTime
		if state := w.look(); state == w.seen {
			w.save(state)
		} else {
			w.seen = state
		}
	}
	if w.pointerStill += in.Elapsed; in.Pointer.Moved {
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

// look returns the window's state. A size that the window manager imposed, by
// maximizing or by its own fullscreen, is not the player's.
func (w *window) look() store.Window {
	state := w.noted
	if state.Fullscreen = ebiten.IsFullscreen(); state.Fullscreen || ebiten.IsWindowMinimized() {
		return state
	}
	size, monitor := image.Pt(ebiten.WindowSize()), ebiten.Monitor()
	if monitor == nil || size == image.Pt(monitor.Size()) {
		return state
	}
	if state.Maximized = ebiten.IsWindowMaximized(); !state.Maximized {
		state.Width, state.Height = max(size.X, store.MinWindowWidth), max(size.Y, store.MinWindowHeight)
	}
	return state
}

func (w *window) remember() { w.save(w.look()) }

// save stores only what the player changed: a flag or a small screen decides
// one run, not the next.
func (w *window) save(state store.Window) {
	was := w.noted
	w.noted = state
	w.store.ChangeSettings(func(s *store.Settings) {
		if state.Width != was.Width || state.Height != was.Height {
			s.Window.Width, s.Window.Height = state.Width, state.Height
		}
		if state.Maximized != was.Maximized {
			s.Window.Maximized = state.Maximized
		}
		if state.Fullscreen != was.Fullscreen {
			s.Window.Fullscreen = state.Fullscreen
		}
	})
}
