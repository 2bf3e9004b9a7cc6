package puzzle

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// Draw draws the board, the tray, and whatever is over them.
func (p *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	g := p.history.Game()
	dim := 0.0
	if !p.flow.Running() || p.warning != nil {
		dim = render.Dimmed
	}
	heading := view.PuzzleHeading{Label: p.session.Label, Seed: p.history.Seed(), Stats: g.Stats(), Ranks: p.session.Ranks()}
	heading.Stats.Score -= p.burst.uncounted(c)
	p.env.DrawPuzzleHeading(c, heading)
	if cleared := p.burst.outcome; cleared.Lines() > 0 {
		gain := words.Digits{}.Gap(cleared.Points)
		c.Digits(gain.Bytes(), 720, 116, render.Style{Size: 20, Color: c.Theme.Good, Bold: true})
	}
	l := p.env.DrawPuzzleWell(c)
	p.burst.draw(c, l)
	view.DrawPuzzleCells(l, &g, dim)
	p.hand.drawTray(c, &g)
	p.flow.Draw(c, render.Rect{X: 70, Y: 398, W: 180, H: 44})

	switch {
	case p.warning != nil:
		p.drawWarning(c)
	case p.flow.Over():
		p.drawPopup(c)
	case p.flow.Running():
		if len(p.advice) > 0 {
			view.DrawPuzzleMove(c, l, &g, p.advice[0])
		}
		p.hand.drawTarget(c, l, &g)
	}
	commands.Draw(c)
	if p.flow.Over() && p.warning == nil {
		p.flow.Ending.Celebrate(c, p.popupPanel())
	}
	p.hand.drawPiece(c, &g)
}

func (h *hand) drawTray(c *render.Canvas, g *place.Game) {
	for slot := range place.Slots {
		inHand := h.slot == slot && (h.holding() || h.moving())
		view.DrawSlot(c, g, slot, !inHand || h.grip == steered)
		if inHand && h.grip == steered {
			c.Outline(view.SlotArea(slot), 2, c.Theme.Accent)
		}
	}
}

// drawTarget lights the place where the piece would land and the lines that it
// would clear. A piece that the keyboard steers is drawn there too.
func (h *hand) drawTarget(c *render.Canvas, l render.Lattice, g *place.Game) {
	piece := g.Tray()[h.slot]
	paint := c.Theme.Paint(piece.Color)
	m, fits := h.target(g)
	switch {
	case h.grip == steered && fits:
		l.Shape(piece.Shape, h.at, paint)
		l.Outline(piece.Shape, h.at, c.Theme.Accent)
	case h.grip == steered:
		l.Shape(piece.Shape, h.at, render.Paint{Color: render.Fade(c.Theme.Well, 0.6)})
		l.Outline(piece.Shape, h.at, c.Theme.Bad)
	case fits:
		l.Ghost(piece.Shape, m.At, paint.Color)
	}
	if !fits {
		return
	}
	outcome, _ := g.Preview(m)
	for n := range place.Size {
		if outcome.Rows.Has(n) {
			l.Tint(game.Point{Y: n}, game.Point{X: place.Size, Y: 1}, render.Fade(c.Theme.Text, 0.35))
		}
		if outcome.Columns.Has(n) {
			l.Tint(game.Point{X: n}, game.Point{X: 1, Y: place.Size}, render.Fade(c.Theme.Text, 0.35))
		}
	}
}

// drawPiece draws a piece under the pointer, or on its way from or to its slot.
func (h *hand) drawPiece(c *render.Canvas, g *place.Game) {
	if h.grip == steered || !h.holding() && !h.moving() {
		return
	}
	left := 1 - min(float64(h.age)/float64(glideTime), 1)
	if c.Still {
		left = 0
	}
	out := 1 - left*left
	if h.grip == returning {
		out = left * left
	}
	between := func(inTray, inHand float64) float64 { return inTray + (inHand-inTray)*out }
	piece, slot := g.Tray()[h.slot], view.SlotArea(h.slot)
	c.Loose(piece.Shape, between(slot.MidX(), h.x), between(slot.MidY(), h.y), between(view.TrayCell, view.PuzzleCell), c.Theme.Paint(piece.Color))
}
