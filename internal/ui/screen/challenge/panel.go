package challenge

import (
	"cmp"
	"math"

	"blockfall/game"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// panelText is the room for words in the panel beside the board.
var panelText = widget.Grown(board.BenchPanel, -18)

// panelButtons returns the places of so many buttons, at the foot of the panel.
func panelButtons(count int) widget.Places {
	const height, gap = 38, 8
	return widget.Column(render.Rect{X: panelText.X, Y: panelText.Bottom() - float64(count)*(height+gap) + gap, W: panelText.W, H: height}, gap)
}

// panelWriter writes text in a panel, from the top down.
type panelWriter struct {
	c    *render.Canvas
	area render.Rect
	y    float64
	size float64 // of a paragraph, if that has to be less than usual
}

// startPanel draws a panel with its label and its title, and goes on under them.
func startPanel(c *render.Canvas, panel render.Rect, hue game.Kind, label, title string) panelWriter {
	color := c.Theme.Blocks[hue]
	widget.HuedPanel(c, panel, color)
	w := panelWriter{c: c, area: widget.Grown(panel, -18)}
	widget.HuedLabel(c, label, w.area.X, w.area.Y+10, w.area.W, color)
	w.y = widget.Paragraph(c, title, w.area.X, w.area.Y+40, render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true, MaxWidth: w.area.W}) - 2
	return w
}

// fit makes the type small enough for a stranger's words to fit in so much height.
func (w *panelWriter) fit(text string, height float64) {
	const lineHeight, raggedness = 1.45, 1.25
	needed := w.c.TextWidth(text, render.Style{Size: widget.SmallSize, Bold: true}) / w.area.W * raggedness * widget.SmallSize * lineHeight
	w.size = widget.SmallSize * min(math.Sqrt(height/needed), 1)
}

// paragraph writes a paragraph, if there is one.
func (w *panelWriter) paragraph(text string, color render.Color, bold bool) {
	if text != "" {
		w.y = widget.Paragraph(w.c, text, w.area.X, w.y, render.Style{Size: cmp.Or(w.size, widget.SmallSize), Color: color, Bold: bold, MaxWidth: w.area.W}) + 10
	}
}

// label writes the small heading of what follows.
func (w *panelWriter) label(text string) {
	style := widget.LabelStyle(w.c.Theme.Quiet, render.Start)
	style.MaxWidth = w.area.W
	w.c.Text(text, w.area.X, w.y, style)
	w.y += 24
}
