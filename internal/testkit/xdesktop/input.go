package xdesktop

import (
	"image"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// KeyCode is a key by its place, as X numbers them.
type KeyCode byte

// The keys of play.
const (
	KeyLeft         KeyCode = 113
	KeyRight        KeyCode = 114
	KeyUp           KeyCode = 111
	KeyDown         KeyCode = 116
	KeySpace        KeyCode = 65
	KeyZ            KeyCode = 52
	KeyC            KeyCode = 54
	KeyRightShift   KeyCode = 62
	KeyLeftControl  KeyCode = 37
	KeyRightControl KeyCode = 105
)

// fake sends an event as a real device does. Unlike xdotool, it starts no program and has no delay.
func (d *Desktop) fake(kind, detail byte, at image.Point) {
	d.t.Helper()
	d.must(xtest.FakeInputChecked(d.conn, kind, detail, 0, d.root(), int16(at.X), int16(at.Y), 0).Check())
}

// Key presses or releases a key.
func (d *Desktop) Key(code KeyCode, down bool) {
	d.t.Helper()
	kind := byte(xproto.KeyRelease)
	if down {
		kind = xproto.KeyPress
	}
	d.fake(kind, byte(code), image.Point{})
}

// Tap presses a key and releases it.
func (d *Desktop) Tap(code KeyCode) {
	d.t.Helper()
	d.Key(code, true)
	d.Key(code, false)
}

// Button presses or releases the left mouse button.
func (d *Desktop) Button(down bool) {
	d.t.Helper()
	kind := byte(xproto.ButtonRelease)
	if down {
		kind = xproto.ButtonPress
	}
	d.fake(kind, xproto.ButtonIndex1, image.Point{})
}

// Point moves the mouse to a pixel of the window.
func (w *Window) Point(at image.Point) {
	w.t.Helper()
	w.fake(xproto.MotionNotify, 0, w.Bounds().Min.Add(at))
}
