package widget

import (
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// Writer writes in an area from the top down. If the words do not fit, it writes them again in smaller type:
//
//	for out := widget.Write(c, area); out.Next(); {
//		out.Paragraph(text, style)
//	}
type Writer struct {
	Align render.Align

	canvas  *render.Canvas
	area    render.Rect
	room    layout.Room
	start   int     // the canvas's length before the first word
	scale   float64 // of the type
	begun   bool
	centres bool // it has yet to move the words to the middle
}

// Write returns a writer.
func Write(c *render.Canvas, area render.Rect) Writer {
	return Writer{canvas: c, area: area, start: c.Len(), scale: 1}
}

// WriteCentred returns a writer whose words stand in the middle of an area, both ways.
func WriteCentred(c *render.Canvas, area render.Rect) Writer {
	w := Write(c, area)
	w.Align, w.centres = render.Centre, true
	return w
}

// Larger returns the writer with type that is so many steps larger, for a panel that has room to spare.
func (w Writer) Larger(steps int) Writer {
	w.scale += scaleStep * float64(steps)
	return w
}

const scaleStep = 0.07

// Next reports whether the words have to be written, or written again.
func (w *Writer) Next() bool {
	const smallest = 0.78
	spare := w.room.H + w.room.Gap
	switch {
	case !w.begun:
		w.begun = true
	case spare < -1 && w.scale-scaleStep > smallest:
		w.scale -= scaleStep
	case w.centres:
		w.area.Y += max(spare, 0) / 2
		w.centres = false
	default:
		return false
	}
	w.canvas.Rewind(w.start)
	w.room = layout.In(w.area, layout.Tight*w.scale*w.scale*w.scale)
	return true
}

// Take returns the next strip, for what is no text.
func (w *Writer) Take(height float64) render.Rect { return w.room.CutTop(height * w.scale) }

// Left returns the height that is not used yet.
func (w *Writer) Left() float64 { return w.room.H }

// Label writes the small heading of what follows.
func (w *Writer) Label(text string) { w.HuedLabel(text, render.Color{}) }

// HuedLabel writes the label at the head of a panel, in the panel's hue.
func (w *Writer) HuedLabel(text string, hue render.Color) {
	c := w.canvas
	style := LabelStyle(c.Theme.Quiet, w.Align)
	if hue.A > 0 {
		style.Color = HeadingInk(c, hue)
	}
	labelIn(c, text, w.Take(labelHeight-layout.Hair), style)
}

// Line writes one line.
func (w *Writer) Line(text string, s render.Style) {
	s.Size *= w.scale
	Fitted(w.canvas, text, w.room.CutTop(s.Size), s.Aligned(w.Align))
}

// Title writes a heading in block letters.
func (w *Writer) Title(text string, hue render.Color) {
	s := titleStyle(w.canvas, hue).Aligned(w.Align)
	s.Size *= w.scale
	Line(w.canvas, text, w.room.CutTop(s.Size*0.9), s)
}

// Paragraph writes a paragraph, if there is one.
func (w *Writer) Paragraph(text string, s render.Style) {
	if text == "" {
		return
	}
	s.Size *= w.scale
	s.Align, s.MaxWidth = w.Align, w.room.W
	first := w.room.Y + s.Size*0.6
	next := Paragraph(w.canvas, text, anchor(w.room.Rect, w.Align), first, s)
	w.room.CutTop(next - first - s.Size*(leading-1.2))
}

// Centred writes one paragraph in the middle of an area.
func Centred(c *render.Canvas, text string, area render.Rect, s render.Style) {
	for out := WriteCentred(c, area); out.Next(); {
		out.Paragraph(text, s)
	}
}

// Beside writes one paragraph from the left of an area, in the middle of its height.
func Beside(c *render.Canvas, text string, area render.Rect, s render.Style) {
	out := WriteCentred(c, area)
	for out.Align = render.Start; out.Next(); {
		out.Paragraph(text, s)
	}
}
