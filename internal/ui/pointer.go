package ui

import (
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
