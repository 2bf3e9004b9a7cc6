package puzzle

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws the board, the tray, and whatever is over them.
func (p *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	g, at := p.history.Game(), new(placesIn(p.env.Kit))
	dim := 0.0
	if p.flow.Paused() || p.warning != nil || p.flow.Over() && !p.flow.Ending.Waiting() {
		dim = render.Dimmed
	}
	heading := board.PuzzleHeading{Label: p.session.Label, Seed: p.history.Seed(), Stats: g.Stats(), Best: p.best}
	heading.Stats.Score -= p.burst.uncounted(c)
	p.env.DrawPuzzleHeading(c, at, heading)
	l := p.env.DrawPuzzleWell(c, at)
	board.DrawPuzzleCells(l, &g, dim)
	p.drawTray(c, at, &g)
	p.burst.draw(c, l)
	p.flow.Draw(c)

	switch {
	case p.warning != nil:
		p.drawWarning(c)
	case p.flow.Over():
		p.drawEnding(c)
	case p.flow.Running():
		if len(p.advice) > 0 {
			board.DrawPuzzleMove(c, at, l, &g, p.advice[0])
		}
		p.hand.drawTarget(c, l, &g)
		if !p.namesKeys() && !p.hand.holding() {
			strip := p.env.Page.HintRow()
			widget.Strip(c, strip)
			widget.Fitted(c, p.env.Words.Puzzle.Drag, layout.Inset(strip, layout.Tight, 0), widget.Plain(c, widget.SmallSize).Aligned(render.Centre))
		}
	}
	commands.Draw(c)
	p.hand.drawPiece(c, at, &g)
	p.drawPoints(c, at, &g)
}

func (p *Screen) drawTray(c *render.Canvas, at *board.PuzzlePlaces, g *place.Game) {
	h := &p.hand
	for slot := range place.Slots {
		p.env.DrawSlot(c, at, g, slot, h.slot == slot && (h.holding() || h.moving()))
		if h.slot == slot && h.grip == steered {
			widget.Glow(c, at.Slots[slot], c.Theme.Accent)
		}
	}
}

// drawPoints shows what a drop would score over the piece in hand, or lets a clear's points rise.
func (p *Screen) drawPoints(c *render.Canvas, at *board.PuzzlePlaces, g *place.Game) {
	style := render.Style{Size: 48, Color: c.Theme.Gold, Lettering: render.Blocks, Align: render.Centre}
	draw := func(points int, x, y float64) {
		figure := words.Digits{}.Gap(points)
		x, y = onPage(at, x, y)
		y = max(y, at.Board.Y+26)
		half := style.Size*0.36*float64(len(figure.Bytes())) + 8
		c.Fill(render.Rect{X: x - half, Y: y - style.Size*0.36 - 8, W: 2 * half, H: style.Size*0.72 + 16}, render.Fade(c.Theme.Well, 0.88))
		c.Digits(figure.Bytes(), x, y, style)
	}
	if m, fits := p.hand.target(g); fits {
		outcome, _ := g.Preview(m)
		if outcome.Lines() == 0 {
			style.Size, style.Color = 35, c.Theme.Text
		}
		_, size := g.Tray()[m.Slot].Shape.Bounds()
		draw(outcome.Points, p.hand.x, p.hand.y+float64(size.Y)/2+0.6)
	} else if b := &p.burst; b.running() && !c.Still {
		x, y := centreOf(1, b.from)
		draw(b.outcome.Points, x, y+0.7+0.9*float64(b.age)/float64(burstTime))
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
	board := g.Board()
	for i := range place.Size * place.Size {
		if at := (game.Point{X: i % place.Size, Y: i / place.Size}); outcome.Clears(at) && board.At(at) != game.Empty {
			l.Block(at, paint.Toward(render.Hex(0xffffff), 0.4))
		}
	}
}

// drawPiece draws a piece under the pointer, or on its way from or to its slot.
func (h *hand) drawPiece(c *render.Canvas, at *board.PuzzlePlaces, g *place.Game) {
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
	piece, slot := g.Tray()[h.slot], at.Slots[h.slot]
	x, y := onPage(at, h.x, h.y)
	x, y, cell := between(slot.MidX(), x), between(slot.MidY(), y), between(at.TrayCell(piece.Shape), at.Cell())
	if !c.Theme.Flat {
		// It is a little smaller than its place, and throws a shadow, as if held above the board.
		cell = between(at.TrayCell(piece.Shape), 0.91*at.Cell())
		drawShadow(c, piece.Shape, x+7*out, y+10*out, cell)
	}
	c.Loose(piece.Shape, x, y, cell, c.Theme.Paint(piece.Color))
}

func drawShadow(c *render.Canvas, shape game.Shape, x, y, cell float64) {
	_, size := shape.Bounds()
	l := c.Lattice(x, y, cell, size)
	for at := range shape.Trimmed().Cells() {
		l.Tint(at, game.Point{X: 1, Y: 1}, render.Fade(render.Hex(0), 0.45))
	}
}
