package input

import "blockfall/game"

// doubleClick is the longest time between the two presses of a double click.
const doubleClick game.Millis = 300

// Pointer is the mouse, in layout units. Pressed, Released and Held are its main button.
type Pointer struct {
	X, Y     float64
	Moved    bool
	Pressed  bool
	Released bool
	Held     bool
	Wheel    float64 // notches away from the player

	Right         Button
	MiddlePressed bool
}

// Button is a button of the mouse. A quick click is pressed and released in one frame.
type Button struct{ Pressed, Released, Held bool }

// Clicking reports whether a button is down, or was in this frame.
func (p Pointer) Clicking() bool {
	return p.Pressed || p.Released || p.Held || p.Right != Button{} || p.MiddlePressed
}

// clickAges is how long ago each button last went down, before this frame.
type clickAges struct {
	main, right game.Millis
	count       int // of the main button's presses
}

// beginPointer forgets all of the last frame but the place, and what is held.
func (f *Frame) beginPointer() {
	last := f.Pointer
	if last.Pressed {
		f.clicks.main = 0
		f.clicks.count++
	}
	if last.Right.Pressed {
		f.clicks.right = 0
	}
	f.clicks.main += f.Elapsed
	f.clicks.right += f.Elapsed
	f.Pointer = Pointer{X: last.X, Y: last.Y, Held: last.Held, Right: Button{Held: last.Right.Held}}
}

// ClickNumber counts the presses of the main button. One in this frame has this number, from 1.
func (f *Frame) ClickNumber() int { return f.clicks.count + 1 }

// DoubleClicked reports a press of the main button that closely follows another.
func (f *Frame) DoubleClicked() bool { return f.Pointer.Pressed && f.clicks.main < doubleClick }

// SinceRightPress returns how long ago the right button last went down.
func (f *Frame) SinceRightPress() game.Millis {
	if f.Pointer.Right.Pressed {
		return 0
	}
	return f.clicks.right
}
