package board

import (
	"blockfall/game/versus"
	"blockfall/render"
)

// MouseTargets returns the well and the hold box, for steering by mouse.
func (s *Solo) MouseTargets() (well, hold render.Rect) {
	return s.Well(), render.Rect{X: leftEdge - 116, Y: min(s.Well().Y, ModernWell.Y) - 6, W: 116, H: 100}
}

// MouseTargets returns the well and the hold box, for steering by mouse.
func (b *Bench) MouseTargets() (well, hold render.Rect) { return b.Well(), benchHold }

// MouseTargets returns the first side's well and hold box, for steering by mouse.
func (m *Match) MouseTargets() (well, hold render.Rect) {
	well = m.well(versus.First)
	return well, render.Rect{X: well.X - 98, Y: well.Y - 6, W: 76, H: 84}
}
