package input

import "github.com/hajimehoshi/ebiten/v2"

// Seats is how many people can play at once.
const Seats = 2

// PieceActions is how many actions, from the first, steer a piece. Each of two
// players has their own controls for those.
const PieceActions = Hold + 1

// SeatBindings returns the controls that two people on one keyboard start with.
func SeatBindings() (seats [Seats]Bindings) {
	keys := [Seats]map[Action]ebiten.Key{
		{
			MoveLeft: ebiten.KeyA, MoveRight: ebiten.KeyD, SoftDrop: ebiten.KeyS, HardDrop: ebiten.KeyW,
			TurnCCW: ebiten.KeyQ, TurnCW: ebiten.KeyE, Hold: ebiten.KeyShiftLeft,
		},
		{
			MoveLeft: ebiten.KeyArrowLeft, MoveRight: ebiten.KeyArrowRight, SoftDrop: ebiten.KeyArrowDown, HardDrop: ebiten.KeyArrowUp,
			TurnCCW: ebiten.KeyComma, TurnCW: ebiten.KeyPeriod, Hold: ebiten.KeyShiftRight,
		},
	}
	alone := DefaultBindings()
	for seat := range seats {
		for a := range PieceActions {
			seats[seat].SetControls(a, Gamepad, alone.Controls(a, Gamepad))
			if k, ok := keys[seat][a]; ok {
				seats[seat].SetControls(a, Keyboard, []Control{key(k)})
			}
		}
	}
	return seats
}

// Without returns the bindings less every control that two players steer with.
func (b Bindings) Without(seats [Seats]Bindings) Bindings {
	for a := range b.controls {
		for i, c := range b.controls[a] {
			if seats[0].binds(c, ActionCount) || seats[1].binds(c, ActionCount) {
				b.controls[a][i] = 0
			}
		}
	}
	return b
}

// Seat returns the frame as one of two players has it: the whole keyboard, and
// their own gamepad. The first gamepad is the second player's, so that one pad and
// a keyboard make two seats, and plugging in another moves nobody.
func (f *Frame) Seat(seat int) Frame {
	own := *f
	copy(own.controls[firstPad:], f.pads[Seats-1-seat][:])
	own.LastPad = f.padIDs[Seats-1-seat]
	return own
}

// HasPad reports whether a gamepad is plugged in for one of two players.
func (f *Frame) HasPad(seat int) bool { return f.padCount > Seats-1-seat }
