package progress

import (
	"blockfall/game"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws the open page, or the list that lies over it.
func (p *Insights) Draw(c *render.Canvas, commands *widget.Table) {
	w, at := p.env.Words, p.places()
	widget.Header(c, p.env.Page, w.Insights.Title, c.Theme.Gold)
	if share, reviewing := p.env.Sessions.Reviewing(); reviewing {
		widget.Meter(c, layout.Bottom(p.env.Page.Header(), 3), share, c.Theme.Accent)
	}
	if l := p.listing; l != nil {
		widget.Panel(c, at.listTitle)
		widget.Fitted(c, l.title, layout.Inset(at.listTitle, layout.Gap, 0), widget.Strong(c, widget.BodySize))
		l.Draw(c, at.list, c.Theme.Accent)
	} else {
		p.drawPage(c, &at)
	}
	commands.Draw(c)
}

func (p *Insights) drawPage(c *render.Canvas, at *insightPlaces) {
	w := p.env.Words
	if len(p.entries) == 0 {
		widget.HuedPanel(c, at.page, c.Theme.Accent)
		widget.Centred(c, p.whyEmpty(), layout.Inside(layout.Top(at.page, at.page.H-70), 0).Rect, widget.Quiet(c, widget.BodySize))
		return
	}
	c.Fill(layout.Grown(at.head, layout.Hair), c.Theme.Backdrop)
	widget.Panel(c, at.tabs)
	for page := range insightPageCount {
		widget.DrawTab(c, p.tabArea(at.tabs, page), w.Insights.Pages[page], page == p.page)
	}
	if len(p.games) == 0 {
		widget.HuedPanel(c, at.page, c.Theme.Accent)
		widget.Centred(c, p.whyEmpty(), layout.Centred(layout.Inside(at.page, 0).Rect, 520, at.page.H), widget.Quiet(c, widget.BodySize))
		return
	}
	widget.Panel(c, at.status)
	widget.Fitted(c, p.status(), layout.Inset(at.status, layout.Tight, 0), widget.Plain(c, widget.SmallSize).Aligned(render.Centre))
	for i, area := range at.cards {
		p.drawCard(c, &p.cards[p.page][i], area)
	}
	if s := p.focused(p.spots(at)); s.label == "" {
		c.Outline(s.area, 2, c.Theme.Gold)
	}
}

func (p *Insights) whyEmpty() string {
	switch w := p.env.Words; {
	case !p.loaded:
		return w.Progress.Loading
	case len(p.entries) == 0:
		return w.Insights.Empty
	default:
		return w.Insights.NoneLeft
	}
}

func (p *Insights) drawCard(c *render.Canvas, k *card, area render.Rect) {
	hue, at := c.Theme.Blocks[k.hue], partsOf(k, area)
	if k.chart != nil {
		k.chart.draw(c, area, hue, p.env.Words)
		return
	}
	widget.HuedPanel(c, area, hue)
	for out := widget.Write(c, at.label); out.Next(); {
		out.HuedLabel(k.label, hue)
	}
	if hidden := len(k.bars) - len(at.bars); hidden > 0 {
		widget.LabelIn(c, "+"+words.Number(hidden), at.label, render.End)
	}
	if k.title != "" {
		widget.Fitted(c, k.title, at.title, widget.Strong(c, layout.Clamp(0.7*at.title.H, widget.BodySize, widget.HeadingSize)))
	}
	switch {
	case k.ranks != nil:
		drawStanding(c, k, &at)
	case k.bars != nil:
		for i, row := range at.bars {
			drawBar(c, &k.bars[i], row, hue)
		}
	case k.habit == nil:
		widget.Centred(c, k.text, at.body, widget.Quiet(c, widget.SmallSize))
	default:
		if shown := p.pictures.Value[exampleOf(k.habit)]; at.picture.W > 0 {
			board.DrawExcerpt(c, board.LatticeIn(c, at.picture, game.Point{X: game.Width, Y: 10}), &shown.Board, shown.Piece, c.Theme.Text)
		}
		for out := widget.Write(c, at.body); out.Next(); {
			out.Paragraph(k.text, widget.Plain(c, widget.SmallSize))
			out.Paragraph(k.more, widget.Quiet(c, widget.SmallSize))
		}
	}
}

// drawWords draws a bar's name and its figure, at the two ends of an area.
func (b *bar) drawWords(c *render.Canvas, area render.Rect) {
	room := layout.In(area, layout.Tight)
	room.CutRight(widget.Fitted(c, b.value, layout.Right(area, 0.6*area.W), widget.Strong(c, widget.SmallSize).Aligned(render.End)))
	widget.Fitted(c, b.name, room.Rect, widget.Plain(c, widget.SmallSize))
}

func drawBar(c *render.Canvas, b *bar, row render.Rect, hue render.Color) {
	if b.share == noBar {
		b.drawWords(c, row)
		return
	}
	room := layout.In(layout.Around(row, row.W, min(row.H-2, 32)), 0)
	if !b.stands {
		hue = render.Mix(c.Theme.Quiet, hue, 0.3)
	}
	widget.Meter(c, room.CutBottom(room.H/5), b.share, hue)
	b.drawWords(c, room.Rect)
}

// drawStanding draws each skill as a block on the scale of ranks.
func drawStanding(c *render.Canvas, k *card, at *cardParts) {
	const block, rankWidth = 16, 30
	wordsWidth := min(0.5*at.body.W, 190)
	scale := layout.Inset(layout.Right(at.body, at.body.W-wordsWidth), block, 0)
	pitch := scale.W / float64(len(k.ranks)-1)
	widget.Fitted(c, k.more, layout.Left(at.ranks, wordsWidth), widget.Quiet(c, widget.TinySize))
	every := 1 + int(rankWidth/pitch)
	for i, rank := range k.ranks {
		x := scale.X + pitch*float64(i)
		c.Fill(render.Rect{X: x, Y: scale.Y, W: 1, H: at.bars[len(at.bars)-1].Bottom() - scale.Y}, c.Theme.Line)
		if i%every == 0 {
			c.Text(rank, x, at.ranks.MidY(), widget.Quiet(c, widget.TinySize).Aligned(render.Centre))
		}
	}
	for i, row := range at.bars {
		b, hue := &k.bars[i], c.Theme.Blocks[k.hue]
		if b.stands {
			hue = c.Theme.Bad
		}
		b.drawWords(c, layout.Left(row, wordsWidth))
		c.Fill(render.Rect{X: scale.X, Y: row.MidY() - 3, W: b.share * scale.W, H: 6}, render.Fade(hue, 0.55))
		c.Lattice(scale.X+b.share*scale.W, row.MidY(), block, game.Point{X: 1, Y: 1}).Block(game.Point{}, render.Paint{Color: hue})
	}
}
