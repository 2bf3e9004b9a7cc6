package widget

import (
	"math"

	"blockfall/input"
	"blockfall/render"
)

// Clicked reports a press of the mouse inside r.
func Clicked(in *input.Frame, r render.Rect) bool {
	return in.Pointer.Pressed && r.Contains(in.Pointer.X, in.Pointer.Y)
}

// Pointed reports that the mouse moved or was pressed inside r. A mouse at rest
// leaves the choice to the keyboard.
func Pointed(in *input.Frame, r render.Rect) bool {
	return (in.Pointer.Moved || in.Pointer.Pressed) && r.Contains(in.Pointer.X, in.Pointer.Y)
}

// Drag is a press that began on a slider, and has not been let go.
type Drag struct{ On bool }

// Follow reports whether the slider in an area is being dragged in this frame.
func (d *Drag) Follow(in *input.Frame, area render.Rect) bool {
	d.On = Clicked(in, area) || d.On && in.Pointer.Held
	return d.On
}

// Wheel adds up the fractions of a step that a trackpad sends.
type Wheel struct{ rest float64 }

// Steps returns the whole steps towards the player that a frame completes, at so many a notch.
func (w *Wheel) Steps(in *input.Frame, perNotch float64) int {
	whole, rest := math.Modf(w.rest - in.Pointer.Wheel*perNotch)
	w.rest = rest
	return int(whole)
}
