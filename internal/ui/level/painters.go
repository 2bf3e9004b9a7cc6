package level

import (
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// WriteStars writes what earns a level's second star and its third, each after its stars.
func WriteStars(c *render.Canvas, out *widget.Writer, b Brief) {
	for i, text := range b.Stars {
		if text != "" {
			DrawTerm(c, out.Take(20), i+2, text)
		}
	}
}

// DrawTerm draws so many stars, and after them what earns the last.
func DrawTerm(c *render.Canvas, line render.Rect, stars int, text string) {
	side := min(line.H, 20)
	room := layout.In(line, layout.Tight)
	emblem.DrawStars(c, layout.Left(room.CutLeft(challenge.MostStars*side), float64(stars)*side), stars, stars)
	widget.Beside(c, text, layout.Inset(room.Rect, 0, -3), widget.Plain(c, widget.SmallSize))
}

// DrawPlaceTile draws a small picture of a place, over its name and, if there is room, a figure.
func DrawPlaceTile(c *render.Canvas, stage *scenery.Stage, r render.Rect, p mode.Place, name, figure string) {
	widget.Panel(c, r)
	stage.DrawPlace(c, p, r)
	caption := layout.Bottom(r, 22)
	widget.Strip(c, caption)
	room, style := layout.In(layout.Inset(caption, 6, 0), layout.Hair), widget.Strong(c, widget.TinySize)
	room.CutLeft(widget.Line(c, name, room.Rect, style))
	if c.TextWidth(figure, style) <= room.W {
		widget.Line(c, figure, room.Rect, style.In(widget.HeadingInk(c, c.Theme.Gold)).Aligned(render.End))
	}
}
