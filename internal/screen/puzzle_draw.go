package screen

import (
	"cmp"
	"strconv"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var puzzleSize = game.Point{X: place.Size, Y: place.Size}

func (p *puzzle) draw(c *render.Canvas) {
	g := p.history.Game()
	dim := 0.0
	if g.Phase() != game.Playing || p.warning != nil {
		dim = render.Dimmed
	}
	p.heading.draw(c, &g, p.burst.uncounted(c), p.board, p.label.Unranked)
	if cleared := p.burst.outcome; cleared.Lines() > 0 {
		gain := words.Digits{}.Gap(cleared.Points)
		c.Digits(gain.Bytes(), 720, 116, render.Style{Size: 20, Color: c.Theme.Good, Bold: true})
	}
	l := c.Lattice(puzzleBoard.MidX(), puzzleBoard.MidY(), puzzleCell, puzzleSize)
	l.Well(p.board.store.Settings().Grid)
	p.burst.draw(c, l)
	drawCells(l, &g, dim)
	p.hand.drawTray(c, &g)
	p.restart.draw(c, render.Rect{X: 70, Y: 398, W: 180, H: 44})

	switch {
	case p.warning != nil:
		p.warning.draw(c, p.keys)
	case g.Phase() == game.Paused:
		p.pause.draw(c)
	case g.Phase() == game.Over:
		p.popup.draw(c)
	default:
		p.tools.Draw(c, false)
		p.drawHints(c)
		if len(p.advice) > 0 {
			drawAdvice(c, l, g.Tray()[p.advice[0].Slot], p.advice[0])
		}
		p.hand.drawTarget(c, l, &g)
	}
	p.hand.drawPiece(c, &g)
}

func drawCells(l render.Lattice, g *place.Game, dim float64) {
	board := g.Board()
	for y := range place.Size {
		l.Row(&board, y, y, dim)
	}
}

func drawAdvice(c *render.Canvas, l render.Lattice, piece place.Piece, m place.Move) {
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color).Toward(c.Theme.Well, 0.55))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
	c.Outline(slotArea(m.Slot), 2, c.Theme.Text)
}

// puzzleHeading names a puzzle, over its figures.
type puzzleHeading struct{ title, date string }

func headingOf(choice mode.Choice, seed uint64, w *words.Words) puzzleHeading {
	h := puzzleHeading{title: titleOf(choice, w)}
	if choice.Form().Daily {
		h.date = mode.DailyDate(seed)
	}
	return h
}

func (h puzzleHeading) draw(c *render.Canvas, g *place.Game, uncounted int, board scoreboard, unranked replay.Unranked) {
	const left, right, width = 70, 720, 190
	w, s := board.words, g.Stats()
	ui.Label(c, h.title, left, 50, render.Start)
	c.Text(h.date, left, 69, render.Style{Size: 13, Color: c.Theme.Quiet})
	ui.Figure{Label: w.Figures.Score, Live: words.Digits{}.Number(s.Score - uncounted), Size: 40}.Draw(c, left, 96, width, render.Start)
	best := ui.Figure{Label: w.Figures.Best, Value: words.Dash, Size: 22}
	if rank, ok := board.best(); ok {
		best.Value, best.Live = "", best.Live.Number(rank.Score)
	}
	best.Draw(c, left, 182, width, render.Start)
	if unranked != "" {
		ui.Label(c, w.Puzzle.NotRanked, left, 254, render.Start)
		ui.Paragraph(c, w.UnrankedWhy[string(unranked)], left, 278, render.Style{Size: 14, Color: c.Theme.Quiet, MaxWidth: width})
	}
	if s.Streak > 0 {
		ui.Figure{Label: w.Figures.Streak, Value: c.Format("×%d", s.Streak), Size: 30, Color: c.Theme.Gold}.Draw(c, right, 50, width, render.Start)
	}
}

func (h *hand) drawTray(c *render.Canvas, g *place.Game) {
	for slot, piece := range g.Tray() {
		r, paint := slotArea(slot), c.Theme.Paint(piece.Color)
		c.Fill(r, c.Theme.Panel)
		c.Text(strconv.Itoa(slot+1), r.X+10, r.Y+16, ui.LabelStyle(c.Theme.Quiet, render.Start))
		inHand := h.slot == slot && (h.holding() || h.moving())
		if inHand && h.grip == steered {
			c.Outline(r, 2, c.Theme.Accent)
		} else if inHand {
			continue
		}
		if !g.HasRoom(slot) {
			paint = paint.Toward(c.Theme.Panel, 0.78)
		}
		c.Loose(piece.Shape, r.MidX(), r.MidY(), trayCell, paint)
	}
}

func (p *puzzle) drawHints(c *render.Canvas) {
	w, k := &p.words.Hints, p.keys
	last := ui.Hint{Key: k.ActionLabel(input.Pause), Does: w.Pause}
	if p.hand.holding() {
		last = ui.Hint{Key: k.NavLabel(input.Back), Does: w.PutBack}
	}
	ui.Hints(c,
		ui.Hint{Key: cmp.Or(k.NavLabel(input.Slot1, input.Slot2, input.Slot3), k.NavLabel(input.Switch)), Does: w.Pick},
		ui.Hint{Key: k.NavLabel(input.Left, input.Up, input.Down, input.Right), Does: w.Move},
		ui.Hint{Key: k.NavLabel(input.Confirm), Does: w.Place},
		ui.Hint{Key: k.ActionLabel(input.Undo), Does: w.Undo},
		ui.Hint{Key: k.ActionLabel(input.Hint), Does: w.Hint},
		last)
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
	piece, slot := g.Tray()[h.slot], slotArea(h.slot)
	c.Loose(piece.Shape, between(slot.MidX(), h.x), between(slot.MidY(), h.y), between(trayCell, puzzleCell), c.Theme.Paint(piece.Color))
}
