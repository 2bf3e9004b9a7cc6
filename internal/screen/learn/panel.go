// Package learn is the lessons, and the trainers for openers and perfect clears.
package learn

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/play"
	"blockfall/internal/screen"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

// panelText is the room for words in the panel beside the board.
var panelText = ui.Grown(view.BenchPanel, -18)

// panelButtons returns the places of so many buttons, at the foot of the panel.
func panelButtons(count int) ui.Places {
	const height, gap = 38, 8
	return ui.Column(render.Rect{X: panelText.X, Y: panelText.Bottom() - float64(count)*(height+gap) + gap, W: panelText.W, H: height}, gap)
}

// writer writes down a panel.
type writer struct {
	c    *render.Canvas
	area render.Rect
	y    float64
}

// newWriter draws a panel with its label and its title, and goes on under them.
func newWriter(c *render.Canvas, panel render.Rect, hue game.Kind, label, title string) writer {
	color := c.Theme.Blocks[hue]
	ui.HuedPanel(c, panel, color)
	w := writer{c: c, area: ui.Grown(panel, -18)}
	style := ui.LabelStyle(ui.Readable(c, ui.HeadingHue(c, color)), render.Start)
	style.MaxWidth = w.area.W
	c.Text(label, w.area.X, w.area.Y+10, style)
	w.y = ui.Paragraph(c, title, w.area.X, w.area.Y+40, render.Style{Size: ui.LargeSize, Color: c.Theme.Text, Bold: true, MaxWidth: w.area.W}) - 2
	return w
}

// say writes a paragraph, if there is one.
func (w *writer) say(text string, color render.Color, bold bool) {
	if text != "" {
		w.y = ui.Paragraph(w.c, text, w.area.X, w.y, render.Style{Size: ui.SmallSize, Color: color, Bold: bold, MaxWidth: w.area.W}) + 10
	}
}

// label writes the small heading of what follows.
func (w *writer) label(text string) {
	style := ui.LabelStyle(w.c.Theme.Quiet, render.Start)
	style.MaxWidth = w.area.W
	w.c.Text(text, w.area.X, w.y, style)
	w.y += 24
}

// leaveKey is Esc or the pause key, and also Back while no piece is in play.
func leaveKey(t *ui.Table, live bool) ui.Key {
	return t.Bound(input.Pause).Or(ui.When(!live && t.In.Nav(input.Back))).Named(t.Keys.EscapeLabel())
}

// benchNeeds returns what a board asks of the window. busy says that something else is on the move.
func benchNeeds(b *view.Bench, busy bool) screen.Needs {
	n := screen.Needs{Sleep: screen.Still, Live: !b.Stopped, NoPaste: true, Sky: view.Sky{Hue: b.Hue}}
	now := b.Game.Stats().Time
	if n.Live {
		n.Sleep = play.UntilChange(*b.Game)
	}
	if busy || b.Effects.Running(now) || b.Effects.CalloutFades(now, n.Sleep) {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	return n
}
