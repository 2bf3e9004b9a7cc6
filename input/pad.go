package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A stick must go further to start a move than to keep it, so that one resting
// near the limit does not chatter.
const (
	stickOn  = 0.55
	stickOff = 0.4
)

// padState is a gamepad as polled. Y runs down.
type padState struct {
	id      ebiten.GamepadID
	buttons [ebiten.StandardGamepadButtonMax + 1]bool
	x, y    float64
}

// padReader reads every gamepad with the standard layout.
type padReader struct {
	found   []ebiten.GamepadID
	polled  []padState
	last    []padState         // of the last frame
	unknown []ebiten.GamepadID // that have no mapping, and have been looked at

	// For each seat and then for all as one: the D-pad's up is down as part of a diagonal.
	rolled [Seats + 1]bool
}

func (r *padReader) read(f *Frame, focused bool) {
	r.found = ebiten.AppendGamepadIDs(r.found[:0])
	r.polled = r.polled[:0]
	for _, id := range r.found {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			r.noteUnknown(f, id)
			continue
		}
		pad := padState{id: id}
		// Unlike keys, gamepads also report to a window in the background.
		if focused {
			pad.x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
			pad.y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
			for b := range pad.buttons {
				pad.buttons[b] = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b))
			}
		}
		r.polled = append(r.polled, pad)
	}
	r.unknown = slices.DeleteFunc(r.unknown, func(id ebiten.GamepadID) bool { return !slices.Contains(r.found, id) })
	r.apply(f, r.polled)
}

// noteUnknown looks at a device with no mapping as it is plugged in. One with few buttons is a sensor or a pedal.
func (r *padReader) noteUnknown(f *Frame, id ebiten.GamepadID) {
	const fewestButtons = 2
	if slices.Contains(r.unknown, id) {
		return
	}
	r.unknown = append(r.unknown, id)
	if ebiten.GamepadButtonCount(id) >= fewestButtons {
		f.UnknownPads = append(f.UnknownPads, UnknownPad{Name: ebiten.GamepadName(id), ID: ebiten.GamepadSDLID(id)})
	}
}

func (r *padReader) apply(f *Frame, pads []padState) {
	for _, old := range r.last {
		f.Away = f.Away || !slices.ContainsFunc(pads, old.isSame)
	}
	for i, pad := range pads {
		if i < Seats {
			f.padIDs[i] = Pad(pad.id)
		}
		var before padState
		if at := slices.IndexFunc(r.last, pad.isSame); at >= 0 {
			before = r.last[at]
		}
		if pad.pressedSince(before) {
			f.LastPad = Pad(pad.id)
		}
	}
	r.last = append(r.last[:0], pads...)
	f.padCount = len(pads)
	combined := (*padControls)(f.controls[firstPad:])
	anyPressed := combined.read(pads, &r.rolled[Seats])
	if anyPressed {
		f.LastUsed = Gamepad
	}
	for i := range f.pads {
		f.pads[i].read(pads[min(i, len(pads)):min(i+1, len(pads))], &r.rolled[i])
	}
}

// read takes some gamepads as one, and reports a press.
func (p *padControls) read(pads []padState, rolled *bool) (anyPressed bool) {
	var down [controlCount]bool
	for _, pad := range pads {
		for b, pressed := range pad.buttons {
			down[firstPad+Control(b)] = down[firstPad+Control(b)] || pressed
		}
		if c, reach := pad.stick(); reach >= stickOn || reach >= stickOff && p[c-firstPad].held {
			down[c] = true
		}
	}
	// A thumb that rolls between left and right brushes up, which hard drops.
	*rolled = down[padUp] && (*rolled || down[padLeft] || down[padRight])
	down[padUp] = down[padUp] && !*rolled

	for i, isDown := range down[firstPad:] {
		p[i].set(isDown && !p[i].held, isDown)
		anyPressed = anyPressed || p[i].pressed
	}
	return anyPressed
}

func (p padState) isSame(other padState) bool { return p.id == other.id }

// pressedSince reports whether a button has gone down since an earlier poll, or the stick has begun to lean.
func (p padState) pressedSince(before padState) bool {
	for b, down := range p.buttons {
		if down && !before.buttons[b] {
			return true
		}
	}
	leaned, reached := before.stick()
	leans, reach := p.stick()
	return reach >= stickOn && (reached < stickOn || leans != leaned)
}

// stick returns the one direction in which the stick leans most, and how far.
func (p padState) stick() (Control, float64) {
	switch {
	case -p.x >= math.Abs(p.y):
		return stickLeft, -p.x
	case p.x >= math.Abs(p.y):
		return stickRight, p.x
	case p.y < 0:
		return stickUp, -p.y
	default:
		return stickDown, p.y
	}
}
