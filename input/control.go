// Package input reads the keyboard and the mouse into one plain Frame, and
// maps controls to what they do.
package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Control is a key, by its position on a US keyboard. Zero is no control.
type Control uint8

const (
	firstKey     Control = 1
	controlCount         = firstKey + Control(ebiten.KeyMax) + 1
)

func key(k ebiten.Key) Control { return firstKey + Control(k) }

func (c Control) key() ebiten.Key { return ebiten.Key(c - firstKey) }

// ParseControl reads a name that String gives, in any letter case.
func ParseControl(name string) (Control, bool) {
	var k ebiten.Key
	if k.UnmarshalText([]byte(name)) != nil {
		return 0, false
	}
	return key(k), true
}

// String returns the control's name, which is the same on every layout.
func (c Control) String() string {
	return strings.TrimPrefix(strings.TrimPrefix(c.key().String(), "Arrow"), "Digit")
}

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
