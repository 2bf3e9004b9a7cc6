package trophies

import (
	"blockfall/game"
	"blockfall/internal/data/feats"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// chosenFeat returns the one that was pointed at or, until then, the one that is nearest to being earned.
func (p *Page) chosenFeat() *feats.Feat {
	if p.pointed != nil {
		return p.pointed
	}
	nearest, most := feats.All()[0], -1.0
	for _, f := range feats.All() {
		if figure, earned := p.env.Feats.Progress(f); !earned && share(figure, f.Target) > most {
			nearest, most = f, share(figure, f.Target)
		}
	}
	return nearest
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func (p *Page) drawFeats(c *render.Canvas, at *places) {
	chosen := p.chosenFeat()
	for i, f := range feats.All() {
		r := at.tiles.At(i)
		p.drawBadge(c, r, f)
		if f == chosen {
			c.Outline(r, 1.5, c.Theme.Text)
		}
	}
	p.drawAbout(c, at.about, chosen)
}

// drawBadge draws a feat: in colour on a golden plinth if it is earned, and else as a shadow over its meter.
func (p *Page) drawBadge(c *render.Canvas, r render.Rect, f *feats.Feat) {
	figure, earned := p.env.Feats.Progress(f)
	room := layout.In(r, 0)
	foot := room.CutBottom(layout.Clamp(r.H/8, 6, 9))
	if earned {
		c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Line, 0.45))
		widget.DrawButton(c, foot, "", true)
	} else {
		c.Fill(r, render.Fade(c.Theme.Panel, 0.92))
		if figure > 0 {
			widget.Meter(c, layout.Top(layout.Inset(foot, r.W/7, 0), foot.H/2.2), share(figure, f.Target), c.Theme.Lit)
		}
	}
	p.drawPicture(c, layout.Grown(room.Rect, -min(room.W, room.H)/14), f, earned)
}

// shadows is how light each colour is in the picture of a feat that is not earned, so that its drawing still shows.
var shadows = [game.Garbage + 1]float64{game.I: 0.42, game.O: 0.5, game.T: 0.3, game.S: 0.34, game.Z: 0.26, game.J: 0.22, game.L: 0.36, game.Garbage: 0.22}

func (p *Page) drawPicture(c *render.Canvas, r render.Rect, f *feats.Feat, earned bool) {
	const leastBevelled = 7 // in pixels
	cell := p.env.Page.Cell(min(r.W, r.H) / feats.PictureSide)
	bevelled := c.Pixels(render.Rect{W: cell, H: cell}).X >= leastBevelled
	cells := c.Lattice(r.MidX(), r.MidY(), cell, game.Point{X: feats.PictureSide, Y: feats.PictureSide})
	for i := range feats.PictureSide * feats.PictureSide {
		at := game.Point{X: i % feats.PictureSide, Y: i / feats.PictureSide}
		square := render.Rect{X: float64(at.X), Y: float64(at.Y), W: 1, H: 1}
		switch kind := f.Picture.At(at); {
		case kind == game.Empty:
		case earned && bevelled:
			// The marks that tell pieces apart would blur so small a picture.
			cells.Block(at, render.Paint{Color: c.Theme.Blocks[kind]})
		case earned:
			cells.Patch(square, c.Theme.Blocks[kind])
		default:
			cells.Patch(square, render.Mix(c.Theme.Panel, c.Theme.Quiet, shadows[kind]))
		}
	}
}

// drawAbout says what a feat is called, what it takes, and how far along it is.
func (p *Page) drawAbout(c *render.Canvas, panel render.Rect, f *feats.Feat) {
	w := &p.env.Words.Trophies
	figure, earned := p.env.Feats.Progress(f)
	text := w.Feat(string(f.ID), f.Target)
	widget.Panel(c, panel)
	margin := layout.Clamp(panel.H/8, layout.Hair, layout.Gap)
	room := layout.In(layout.Inset(panel, layout.Gap, margin), layout.Clamp(panel.W/40, layout.Tight, layout.Pad))
	p.drawPicture(c, room.CutLeft(room.H), f, earned)
	room.Gap = 0
	head := layout.In(room.CutTop(0.44*room.H), layout.Tight)
	state := widget.Strong(c, widget.SmallSize).Aligned(render.End)
	switch {
	case earned:
		head.CutRight(widget.Line(c, w.Earned, head.Rect, state))
		emblem.DrawStar(c, head.CutRight(22), true)
	case f.Target == 1:
		head.CutRight(widget.Line(c, w.NotYet, head.Rect, state.In(c.Theme.Quiet)))
	default:
		head.CutRight(widget.Line(c, c.Format("%d / %d", figure, f.Target), head.Rect, state))
		meter := head.CutRight(0.28 * head.W)
		widget.Meter(c, layout.Centred(meter, meter.W, layout.Tight), share(figure, f.Target), c.Theme.Lit)
	}
	widget.Fitted(c, text.Title, head.Rect, widget.Strong(c, min(widget.LargeSize, 0.75*head.H)))
	widget.Beside(c, text.About, room.Rect, widget.Plain(c, widget.SmallSize))
}
