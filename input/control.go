// Package input reads the keyboard, the mouse and gamepads into one plain Frame, and
// maps controls to what they do.
package input

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Device is a sort of thing that has controls.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Gamepad
)

// Control is a key, by its position on a US keyboard, or a button or stick
// direction of a gamepad with the standard layout. Zero is no control.
type Control uint16

const (
	firstKey Control = 1
	firstPad         = firstKey + Control(ebiten.KeyMax) + 1
)

// The gamepad's controls. The buttons are in Ebitengine's order.
const (
	padA = firstPad + iota
	padB
	padX
	padY
	padLB
	padRB
	padLT
	padRT
	padSelect
	padStart
	padLS
	padRS
	padUp
	padDown
	padLeft
	padRight
	padHome
	stickUp
	stickDown
	stickLeft
	stickRight
	controlCount
)

var padNames = [controlCount - firstPad]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS",
	"Up", "Down", "Left", "Right", "Home", "StickUp", "StickDown", "StickLeft", "StickRight",
}

// keyAliases are what people write for keys that Ebitengine names otherwise.
var keyAliases = map[string]string{
	"esc": "Escape", "ctrl": "Control", "return": "Enter", "del": "Delete", "spacebar": "Space",
	"leftshift": "ShiftLeft", "rightshift": "ShiftRight", "lshift": "ShiftLeft", "rshift": "ShiftRight",
	",": "Comma", ".": "Period", "/": "Slash", ";": "Semicolon", "'": "Quote", "-": "Minus", "=": "Equal",
	"[": "BracketLeft", "]": "BracketRight", `\`: "Backslash", "`": "Backquote",
}

func key(k ebiten.Key) Control { return firstKey + Control(k) }

func (c Control) key() ebiten.Key { return ebiten.Key(c - firstKey) }

// Device returns what the control is on.
func (c Control) Device() Device {
	if c >= firstPad {
		return Gamepad
	}
	return Keyboard
}

// ParseControl reads a name that String gives, in any letter case.
func ParseControl(d Device, name string) (Control, bool) {
	name = strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, " ", ""), "_", ""))
	if d == Gamepad {
		i := slices.IndexFunc(padNames[:], func(n string) bool { return strings.EqualFold(n, name) })
		return firstPad + Control(i), i >= 0
	}
	var k ebiten.Key
	err := k.UnmarshalText([]byte(cmp.Or(keyAliases[name], name)))
	return key(k), err == nil
}

// String returns the control's name on its device, which is the same on every
// keyboard layout.
func (c Control) String() string {
	if c.Device() == Gamepad {
		return padNames[c-firstPad]
	}
	return strings.TrimPrefix(strings.TrimPrefix(c.key().String(), "Arrow"), "Digit")
}

// AlwaysPauses reports whether the control is Esc or Start. They cannot be
// bound, so that there is always a way out of a game.
func (c Control) AlwaysPauses() bool { return c == key(ebiten.KeyEscape) || c == padStart }

// overlaps reports whether one press can be both controls, as with Shift and
// the left Shift key.
func (c Control) overlaps(d Control) bool {
	return c != 0 && d != 0 && (c == d || c.whole() == d || d.whole() == c)
}

func (c Control) whole() Control { return key(wholeOf(c.key())) }

func (c Control) isFunctionKey() bool { return c >= key(ebiten.KeyF1) && c <= key(ebiten.KeyF24) }

// wholeOf returns the modifier that k is one side of, or else k.
func wholeOf(k ebiten.Key) ebiten.Key {
	switch k {
	case ebiten.KeyShiftLeft, ebiten.KeyShiftRight:
		return ebiten.KeyShift
	case ebiten.KeyControlLeft, ebiten.KeyControlRight:
		return ebiten.KeyControl
	case ebiten.KeyAltLeft, ebiten.KeyAltRight:
		return ebiten.KeyAlt
	case ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return ebiten.KeyMeta
	default:
		return k
	}
}
