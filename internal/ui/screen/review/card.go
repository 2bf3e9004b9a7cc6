package review

import (
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// card is what the coach says beside the board.
type card struct {
	label, title string
	tag          string // an opener, a feat or the turn of a round
	color        render.Color
	first, then  string
}

func (k card) draw(c *render.Canvas) {
	r := cardArea
	widget.HuedPanel(c, r, k.color)
	widget.Label(c, k.label, cardButtons.X, r.Y+28, render.Start)
	if k.tag != "" {
		widget.Tag(c, k.tag, cardButtons.Right(), r.Y+28, widget.TinySize, render.End)
	}
	c.Text(k.title, cardButtons.X, r.Y+64, render.Style{Size: widget.TitleSize, Color: k.color, Lettering: render.Blocks, MaxWidth: cardButtons.W})
	style := render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: cardButtons.W}
	y := widget.Paragraph(c, k.first, cardButtons.X, r.Y+102, style)
	style.Color = c.Theme.Quiet
	widget.Paragraph(c, k.then, cardButtons.X, y, style)
}
