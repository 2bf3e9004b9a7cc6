package home

import (
	"math"

	"blockfall/game"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

func (m *Screen) drawMap(c *render.Canvas) {
	w, at, l, player := m.env.Words, m.mapPlaces(), m.level(), m.env.Profile
	name := w.Journey.Places[l.Place]
	style := widget.Blocks(c, 0.85*at.title.H)
	style.MaxWidth = at.title.W - 2*layout.Pad
	plate := layout.Left(at.title, c.TextWidth(name, style)+2*layout.Pad)
	widget.HuedPanel(c, plate, m.env.HueColor(c))
	c.Text(name, plate.X+layout.Pad, plate.MidY()+1, style)
	for road := range journey.RoadCount {
		m.drawRoad(c, at.roads.At(int(road)), road)
	}

	widget.HuedPanel(c, at.panel, c.Theme.Lit)
	level.DrawPicture(c, l.Challenge(), at.picture)
	brief := level.BriefOf(w, l.Challenge())
	for out := widget.Write(c, at.words); out.Next(); {
		out.HuedLabel(m.env.Join(w.LevelLabel(l), w.LevelText(l).Title), c.Theme.Gold)
		out.Paragraph(brief.Goal, widget.Strong(c, widget.BodySize))
		switch {
		case !player.IsOpen(l):
			out.Paragraph(w.Journey.Locked, widget.Quiet(c, widget.SmallSize))
		case at.words.W > 440:
			row := layout.Row(out.Take(26), layout.Tight, len(brief.Stars))
			for i, text := range brief.Stars {
				level.DrawTerm(c, row.Next(), i+2, text)
			}
		default:
			level.WriteStars(c, &out, brief)
		}
	}
	for p := range mode.PlaceCount {
		tile, levels := at.tiles.Next(), journey.In(l.Road, p)
		figure := ""
		if player.HasReached(p) {
			figure = c.Format("%d/%d", player.StarsIn(levels), challenge.MostStars*len(levels))
		}
		level.DrawPlaceTile(c, &m.stage, tile, p, w.Journey.Places[p], figure)
		if !player.HasReached(p) {
			c.Fill(layout.Top(tile, tile.H-22), render.Fade(c.Theme.Backdrop, 0.6))
		}
		if p == l.Place {
			c.Outline(layout.Grown(tile, 2), 3, c.Theme.Lit)
		}
	}
}

// drawRoad draws a road's sign, and its levels with steps between them.
func (m *Screen) drawRoad(c *render.Canvas, area render.Rect, road journey.Road) {
	levels := journey.In(road, m.level().Place)
	hue, sign := c.Theme.Blocks[roadHue(road)], m.stop(area, 0, len(levels))
	for i := 1; i < len(levels); i++ {
		color := c.Theme.Panel
		if m.env.Profile.Result(levels[i-1].ID).Stars > 0 {
			color = render.Mix(c.Theme.Lit, render.Hex(0xffffff), 0.6)
		}
		drawSteps(c, m.stop(area, i, len(levels)), m.stop(area, i+1, len(levels)), color)
	}
	widget.HuedPanel(c, sign, hue)
	icon, name := layout.Split(layout.Grown(sign, -layout.Hair), 0.5, sign.H > 60)
	c.Preview(c.Theme.Paint([...]game.Kind{game.T, game.O}[road]), icon.MidX(), icon.MidY()+2, 11)
	widget.Fitted(c, m.env.Words.Journey.Roads[road], layout.Grown(name, 3), widget.Strong(c, widget.SmallSize).Aligned(render.Centre))
	for _, l := range levels {
		m.drawStop(c, m.stop(area, l.Number, len(levels)), l)
	}
}

// drawSteps draws small squares from the middle of one level to that of the next.
func drawSteps(c *render.Canvas, from, to render.Rect, color render.Color) {
	const pitch, side = 15, 8
	dx, dy := to.MidX()-from.MidX(), to.MidY()-from.MidY()
	steps := math.Round(math.Hypot(dx, dy) / pitch)
	for i := 1.0; i < steps; i++ {
		step := layout.Around(from, side, side)
		step.X, step.Y = step.X+dx*i/steps, step.Y+dy*i/steps
		c.Fill(layout.Grown(step, 1), render.Fade(c.Theme.Text, 0.5))
		c.Fill(step, color)
	}
}

// drawStop draws a level: in its road's colour once won, light while open, and dark before that. A finale shows its picture.
func (m *Screen) drawStop(c *render.Canvas, r render.Rect, l *journey.Level) {
	stars, color := m.env.Profile.Result(l.ID).Stars, c.Theme.Line
	switch {
	case stars > 0:
		color = c.Theme.Blocks[roadHue(l.Road)]
	case m.env.Profile.IsOpen(l):
		color = render.Hex(0xe6eaf5)
	}
	widget.Panel(c, r)
	if l.IsFinale() {
		level.DrawPicture(c, l.Challenge(), layout.Grown(r, -layout.Hair))
		c.Outline(r, 3, color)
	} else {
		c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1}).Block(game.Point{}, render.Paint{Color: color})
		number := render.Style{Size: 0.62 * r.H, Color: widget.InkOn(color), Lettering: render.PlainBlocks, Align: render.Centre}
		widget.Line(c, c.Format("%d", l.Number), r, number)
	}
	if stars > 0 {
		plate := layout.Around(r, 60, 22)
		if m.env.Page.Tall {
			plate.X = r.Right() + layout.Tight
		} else {
			plate.Y = r.Bottom() + layout.Tight
		}
		widget.Strip(c, plate)
		emblem.DrawStars(c, plate, stars, challenge.MostStars)
	}
	if l == m.level() {
		widget.Glow(c, r, c.Theme.Lit)
	}
}
