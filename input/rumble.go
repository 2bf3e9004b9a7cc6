package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

// Pad is one of the gamepads that are plugged in.
type Pad ebiten.GamepadID

// Rumble is a shake of a gamepad. Heavy and Light are the strengths of its two motors, from 0 to 1.
type Rumble struct {
	Pad          Pad
	Lasts        game.Millis
	Heavy, Light float64
}

// Play starts the shake, in place of any other. A gamepad that cannot shake ignores it.
func (r Rumble) Play() {
	ebiten.VibrateGamepad(ebiten.GamepadID(r.Pad), &ebiten.VibrateGamepadOptions{
		Duration: time.Duration(r.Lasts) * time.Millisecond, StrongMagnitude: r.Heavy, WeakMagnitude: r.Light,
	})
}

// Rumbles is a frame's shakes, with at most one for each gamepad.
type Rumbles []Rumble

// Add keeps the longer of two shakes of one gamepad.
func (all *Rumbles) Add(r Rumble) {
	for i, other := range *all {
		if other.Pad != r.Pad {
			continue
		}
		if r.Lasts > other.Lasts {
			(*all)[i] = r
		}
		return
	}
	*all = append(*all, r)
}
