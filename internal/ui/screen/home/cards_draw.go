package home

import (
	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

func (m *Screen) drawCards(c *render.Canvas) {
	at := m.places()
	for i, k := range m.cards() {
		if r := at.card(i); k.title != "" && r.W > 0 {
			m.drawCard(c, k, r, m.isChosen(i))
		}
	}
}

// drawCard draws a card's picture, if there is room for one, over its name.
func (m *Screen) drawCard(c *render.Canvas, k card, r render.Rect, chosen bool) {
	const smallestPicture, medalWidth = 30, 28
	hue, room := c.Theme.Blocks[k.hue], layout.In(layout.Grown(r, -1), 0)
	lines := 2
	if m.section == playSection || k.short == "" {
		lines = 1
	}
	height := layout.Clamp(0.3*r.H, 26, 40)
	if m.section == learnSection {
		height = layout.Clamp(0.42*r.H, 38, 50)
	}
	widget.Panel(c, r)
	if room.H-height >= smallestPicture && m.section != versusSection {
		picture, tint := room.CutTop(room.H-height), 0.17
		if chosen {
			tint = 0.3
		}
		c.Fill(picture, render.Mix(c.Theme.Well, hue, tint))
		m.drawPicture(c, k, layout.Grown(picture, -layout.Hair), chosen)
	}
	c.Fill(room.CutTop(3), hue)
	text, title := layout.In(layout.Inset(room.Rect, min(r.W/14, layout.Gap), 1), 0), widget.Strong(c, widget.BodySize)
	if m.section == playSection {
		medal := layout.Top(layout.Right(r, medalWidth), medalWidth+layout.Hair)
		if text.W >= 96 {
			medal = layout.Around(text.CutRight(medalWidth-layout.Tight), medalWidth, text.H)
		}
		m.drawMedal(c, k, medal)
	}
	if m.section == versusSection {
		title.Align = render.Centre
	}
	rows := layout.Grid(text.Rect, 0, 1, lines)
	widget.Fitted(c, k.title, rows.Next(), title)
	if short := widget.Quiet(c, widget.TinySize); lines > 1 && 0.9*c.TextWidth(k.short, short) <= text.W {
		widget.Line(c, k.short, rows.Next(), short)
	}
	if chosen {
		widget.Glow(c, r, hue)
	}
}

// moved returns how much of a movement that takes so long the chosen card has made, from 0 to 1.
func (m *Screen) moved(c *render.Canvas, lasts game.Millis) float64 {
	if c.Still {
		return 1
	}
	return min(float64(m.chosenFor)/float64(lasts), 1)
}

// drawPicture draws a card's stack and piece. On the chosen card the piece drops.
func (m *Screen) drawPicture(c *render.Canvas, k card, area render.Rect, chosen bool) {
	const columns = 8
	rows := int(layout.Clamp(area.H/11, 4, 6))
	l := board.LatticeIn(c, layout.Bottom(area, min(area.H, area.W/columns*float64(rows))), game.Point{X: columns, Y: rows})
	// A test parses every look.
	stack, _ := game.ParseGrid(k.look.Stack)
	piece, _ := game.ParseGrid(k.look.Piece)
	height := max(rows-piece.Top(), 0)
	if chosen {
		landing := height
		for landing > 0 && !overlaps(&stack, &piece, landing-1) {
			landing--
		}
		height -= int(float64(height-landing) * m.moved(c, moveTime))
	}
	dim := 0.15
	if chosen {
		dim = 0
	}
	for y := range rows {
		l.Row(&stack, y, y, dim)
		if y+height < rows && !overlaps(&stack, &piece, height) {
			l.Row(&piece, y, y+height, dim)
		}
	}
}

// drawMedal draws a ranked game's medal, once one is earned.
func (m *Screen) drawMedal(c *render.Canvas, k card, area render.Rect) {
	if k.spec.Ranking == mode.Unranked {
		return
	}
	spec, cell := m.variantToShow(k.spec), m.env.Page.Cell(min(area.H/11, 3))
	if medal := m.env.Store.Ranks(spec).Medal(spec); medal != rank.NoMedal {
		emblem.DrawMedal(c, medal, area.MidX(), area.MidY(), cell)
	}
}

// variantToShow returns a game's variant with the highest medal, which is the chosen one if that has any.
func (m *Screen) variantToShow(chosen mode.Spec) mode.Spec {
	medalOf := func(spec mode.Spec) rank.Medal { return m.env.Store.Ranks(spec).Medal(spec) }
	if medalOf(chosen) > rank.NoMedal {
		return chosen
	}
	best := chosen
	for variant := range chosen.Mode.VariantNames() {
		if other := chosen.With(mode.VariantOption, variant); medalOf(other) > medalOf(best) {
			best = other
		}
	}
	return best
}

// overlaps reports whether a piece, raised by so many rows, has a cell in common with a stack.
func overlaps(stack, piece *game.Grid, raised int) bool {
	for y := range piece.Top() {
		if piece.Row(y)&stack.Row(y+raised) != 0 {
			return true
		}
	}
	return false
}
