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
	found  []ebiten.GamepadID
	polled []padState
	ids    []ebiten.GamepadID // of the last frame

	// For each seat and then for all as one: the D-pad's up is down as part of a diagonal.
	rolled [Seats + 1]bool
}

func (r *padReader) read(f *Frame, focused bool) {
	r.found = ebiten.AppendGamepadIDs(r.found[:0])
	r.polled = r.polled[:0]
	for _, id := range r.found {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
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
	r.apply(f, r.polled)
}

func (r *padReader) apply(f *Frame, pads []padState) {
	for _, id := range r.ids {
		f.Away = f.Away || !slices.ContainsFunc(pads, func(p padState) bool { return p.id == id })
	}
	r.ids = r.ids[:0]
	for _, pad := range pads {
		r.ids = append(r.ids, pad.id)
	}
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
