package input

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

// Frame is what the player did since the last frame. One value is reused:
// Begin starts a frame, and Set reports each control that changed.
type Frame struct {
	Elapsed game.Millis
	Away    bool // the player cannot be playing: focus is lost, a gamepad is gone, or the process stalled
	Pointer Pointer

	Typing    bool   // a text field has the keyboard, so letters are not shortcuts
	Typed     string // text that is final
	Composing string // text that an input method is still working on

	Dropped  fs.FS  // files dropped on the window, if any
	LastUsed Device // what the latest press came from
	LastPad  Pad    // the gamepad that had the latest press of any

	UnknownPads []UnknownPad // that have just been plugged in

	controls [controlCount]controlState // with all gamepads as one
	pads     [Seats]padControls         // the first gamepads, each by itself
	padIDs   [Seats]Pad
	padCount int
	clicks   clickAges
}

type padControls [controlCount - firstPad]controlState

type controlState struct {
	pressed, held bool
	wasHeld       bool        // when the frame began
	muted         bool        // it does not repeat until it is pressed again
	age           game.Millis // since it went down
}

// Begin starts the next frame. Whatever was held stays held.
func (f *Frame) Begin(elapsed game.Millis) {
	f.Elapsed = elapsed
	f.Away = false
	f.Typed = ""
	f.Dropped = nil
	f.UnknownPads = nil
	f.beginPointer()
	for _, controls := range [...][]controlState{f.controls[:], f.pads[0][:], f.pads[1][:]} {
		for i := range controls {
			s := &controls[i]
			s.pressed = false
			s.wasHeld = s.held
			s.age += elapsed
		}
	}
}

// Set reports whether a control went down during this frame, and whether it is
// down now. A quick tap is pressed but not held.
func (f *Frame) Set(c Control, pressed, held bool) {
	f.controls[c].set(pressed, held)
	if pressed {
		f.LastUsed = c.Device()
	}
}

func (s *controlState) set(pressed, held bool) {
	if pressed || held && !s.held {
		s.age = 0
		s.muted = false
	}
	s.pressed, s.held = pressed, held
}

// StopRepeats keeps what is held now from repeating in a menu that opens.
func (f *Frame) StopRepeats() {
	for i := range f.controls {
		f.controls[i].muted = true
	}
}

// HeldOver reports whether any control has been down for longer than d.
func (f *Frame) HeldOver(d game.Millis) bool { return heldOver(f.controls[:], d) }

func (f *Frame) keyHeldOver(d game.Millis) bool { return heldOver(f.controls[:firstPad], d) }

func heldOver(controls []controlState, d game.Millis) bool {
	for _, s := range controls {
		if s.held && s.age > d {
			return true
		}
	}
	return false
}

// wasDown reports whether a key was down at any time in this frame.
func (f *Frame) wasDown(k ebiten.Key) bool {
	s := f.controls[key(k)]
	return s.held || s.pressed || s.wasHeld
}

// DecimalPoint reports whether a full stop or a comma went down in this frame.
func (f *Frame) DecimalPoint() bool {
	return f.controls[key(ebiten.KeyPeriod)].pressed ||
		f.controls[key(ebiten.KeyComma)].pressed ||
		f.controls[key(ebiten.KeyNumpadDecimal)].pressed
}

// TakeAltEnter reports Alt+Enter, and removes its Enter from the frame.
func (f *Frame) TakeAltEnter() bool {
	if !f.wasDown(ebiten.KeyAlt) {
		return false
	}
	taken := false
	for _, k := range [...]ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter} {
		taken = taken || f.controls[key(k)].pressed
		f.controls[key(k)].pressed = false
	}
	return taken
}

// Stirred reports whether a control or the pointer did anything in this frame.
func (f *Frame) Stirred() bool {
	for _, s := range &f.controls {
		if s.pressed || s.held != s.wasHeld {
			return true
		}
	}
	p := f.Pointer
	return p.Moved || p.Pressed || p.Released || p.Right.Pressed || p.Right.Released || p.MiddlePressed
}

// FirstPressed returns a control that went down in this frame. A modifier is
// returned whole, so that binding it binds both of its keys.
func (f *Frame) FirstPressed() (Control, bool) {
	for c := range controlCount {
		if f.controls[c].pressed {
			return c.whole(), true
		}
	}
	return 0, false
}

// Digit returns a digit whose key went down in this frame.
func (f *Frame) Digit() (int, bool) {
	for digit := range Control(10) {
		if f.controls[key(ebiten.KeyDigit0)+digit].pressed || f.controls[key(ebiten.KeyNumpad0)+digit].pressed {
			return int(digit), true
		}
	}
	return 0, false
}
