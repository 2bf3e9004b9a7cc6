package review

import (
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// card is what the coach says beside the board.
type card struct {
	label, title string
	headline     string // in place of the title, where that would be too long for block letters
	tag          string // an opener, a feat, or what kind of slip it was
	color        render.Color
	first, then  string
	chances      []widget.Figure
	stakes       []stake
}

// stake is a few words on what a move had to allow for.
type stake struct {
	text  string
	color render.Color
}

func (k card) draw(c *render.Canvas, panel render.Rect) {
	widget.HuedPanel(c, panel, k.color)
	words, _ := cardParts(panel)
	for out := widget.Write(c, words).Larger(int(words.W) / 400); out.Next(); {
		head := out.Take(layout.Pad)
		widget.LabelIn(c, k.label, head, render.Start)
		if k.tag != "" {
			widget.Tag(c, k.tag, head.Right(), head.MidY(), widget.TinySize, render.End)
		}
		if k.title != "" {
			out.Title(k.title, k.color)
		}
		out.Paragraph(k.headline, widget.Strong(c, widget.LargeSize))
		out.Paragraph(k.first, widget.Plain(c, widget.BodySize))
		out.Paragraph(k.then, widget.Quiet(c, widget.BodySize))
		if k.chances != nil {
			row := layout.Row(out.Take(k.chances[0].Height()), layout.Gap, 2)
			for _, f := range k.chances {
				f.Draw(c, row.Next(), render.Start)
			}
		}
		var line layout.Room
		for _, s := range k.stakes {
			style := widget.Strong(c, widget.TinySize).In(s.color)
			if c.TextWidth(s.text, style) > line.W {
				line = layout.In(out.Take(widget.TinySize), layout.Pad)
			}
			line.CutLeft(widget.Line(c, s.text, line.Rect, style))
		}
	}
}
