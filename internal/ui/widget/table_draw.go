package widget

import (
	"strings"

	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Target notes an area that answers the mouse, so that it lights up under the pointer.
func (t *Table) Target(area render.Rect) { t.targets = append(t.targets, area) }

// hovers reports whether the pointer is over an area.
func (t *Table) hovers(area render.Rect) bool {
	return t.Pointer.InUse && area.Contains(t.Pointer.X, t.Pointer.Y)
}

// Draw draws the buttons and the hints along the bottom, and lights whatever is under the pointer.
func (t *Table) Draw(c *render.Canvas) {
	var hovered render.Rect
	for _, area := range t.targets {
		if t.hovers(area) && (hovered.W == 0 || area.W*area.H < hovered.W*hovered.H) {
			hovered = area
		}
	}
	for _, command := range t.commands {
		switch {
		case command.Icon != NoIcon:
			drawIcon(c, command.Area, command.Icon)
		case command.ShowKey:
			drawKeyButton(c, command)
		case command.Note != "":
			drawNoteButton(c, command)
		default:
			DrawButton(c, command.Area, command.Label, command.Lit)
		}
		if command.Off {
			c.Fill(command.Area, render.Fade(c.Theme.Backdrop, 0.5))
		} else if t.hovers(command.Area) {
			hovered = command.Area
		}
	}
	if len(t.hints) > 0 {
		strip := t.hintStrip(c)
		Strip(c, strip)
		HintRows(c, strip, t.hints...)
	}
	if t.hovers(t.page.Hints()) {
		_, hovered = t.HintAt(c, t.Pointer.X, t.Pointer.Y)
	}
	if hovered.W > 0 {
		c.Fill(hovered, render.Fade(c.Theme.Text, 0.09))
		c.Outline(hovered, 1.5, render.Fade(c.Theme.Text, 0.55))
	}
}

// HasHints reports whether there are any to show along the bottom.
func (t *Table) HasHints() bool { return len(t.hints) > 0 }

func (t *Table) hintStrip(c *render.Canvas) render.Rect {
	if count, _ := hintRow(c, t.hints, t.page.W); count == len(t.hints) {
		return t.page.HintRow()
	}
	return t.page.Hints()
}

// HintAt returns the hint that a click at a point would press, if there is one, and its area.
func (t *Table) HintAt(c *render.Canvas, x, y float64) (HintClick, render.Rect) {
	for h, r := range placedHints(c, t.hints, t.hintStrip(c)) {
		area := layout.Inset(r, -layout.Hair, 0)
		if !h.passive && area.Contains(x, y) {
			click := HintClick{h, 1}
			if strings.Contains(h.Key, " ") && x < r.X+keyCapWidth(c, h.Key)/2 {
				click.Step = -1
			}
			return click, area
		}
	}
	return HintClick{}, render.Rect{}
}

// Icon is a picture on a small button.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	PauseIcon
	FullscreenIcon
	QuitIcon
)

func drawIcon(c *render.Canvas, r render.Rect, icon Icon) {
	x, y := r.MidX(), r.MidY()
	switch icon {
	case PauseIcon:
		y = raise(c, r, c.Theme.Line)
		c.Fill(render.Rect{X: x - 6, Y: y - 7, W: 4, H: 14}, c.Theme.Text)
		c.Fill(render.Rect{X: x + 2, Y: y - 7, W: 4, H: 14}, c.Theme.Text)
	case FullscreenIcon:
		c.Outline(render.Rect{X: x - 9, Y: y - 7, W: 18, H: 14}, 2, c.Theme.Quiet)
	default:
		for step := -2.0; step <= 2; step++ {
			c.Fill(render.Rect{X: x + 3*step - 1.5, Y: y + 3*step - 1.5, W: 3, H: 3}, c.Theme.Quiet)
			c.Fill(render.Rect{X: x + 3*step - 1.5, Y: y - 3*step - 1.5, W: 3, H: 3}, c.Theme.Quiet)
		}
	}
}
