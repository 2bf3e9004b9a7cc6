package widget

import (
	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Scroll is a window on a list with more rows than there is room for. It follows the row that has the focus.
type Scroll struct {
	Top int // the first row in view

	wheel Wheel
	drag  Drag
}

// Show moves the window as little as it takes to show a row.
func (s *Scroll) Show(row, inView, all int) {
	s.Top = max(min(max(s.Top, row-inView+1), row, all-inView), 0)
}

// Follow returns the row that the wheel or a drag on the bar moves the focus to, from another.
func (s *Scroll) Follow(in *input.Frame, bar render.Rect, row, all int) int {
	row += s.wheel.Steps(in, 3)
	if s.drag.Follow(in, bar) {
		row = int((in.Pointer.Y - bar.Y) / bar.H * float64(all))
	}
	return max(min(row, all-1), 0)
}

// ScrollBarWidth is the room that a bar takes beside its list.
const ScrollBarWidth = 16

// Draw draws the bar, if any rows are out of view.
func (s *Scroll) Draw(c *render.Canvas, bar render.Rect, inView, all int) {
	if all <= inView {
		return
	}
	track := layout.Around(bar, 6, bar.H)
	c.Fill(track, c.Theme.Well)
	thumb := layout.Top(track, max(track.H*float64(inView)/float64(all), 20))
	thumb.Y += (track.H - thumb.H) * min(float64(s.Top)/float64(all-inView), 1)
	c.Fill(thumb, c.Theme.Quiet)
}
