// Package review steps through a game, and shows what the coach made of each move.
package review

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The parts of the page.
var (
	sceneWell   = render.Rect{X: 48, Y: 72, W: 250, H: 500}
	cardArea    = render.Rect{X: 324, Y: 46, W: 588, H: 250}
	cardButtons = render.Rect{X: 344, Y: 238, W: 548, H: 42}
	piecesPanel = render.Rect{X: 324, Y: 308, W: 440, H: 78}
)

func drawScene(c *render.Canvas, s *coach.Scene, grid bool, marks ...board.Mark) {
	top := s.Grid.Top()
	for _, m := range marks {
		top = max(top, int(m.Y)+4)
	}
	// The rows in which new pieces appear have to fit too.
	cell := min(sceneWell.W/game.Width-float64(board.Headroom(s.Rules)), sceneWell.Bottom()/float64(top))
	l := c.Lattice(sceneWell.MidX(), sceneWell.Bottom()-cell*fall.VisibleRows/2, cell, game.Point{X: game.Width, Y: fall.VisibleRows})
	framed := l.Taller(board.Headroom(s.Rules))
	framed.Well(false)
	l.Well(grid)
	framed.Rim(marks[0].Color)
	for y := range s.Grid.Top() {
		l.Row(&s.Grid, y, y, 0.45)
	}
	board.DrawWaiting(c, s.Incoming, render.Rect{X: sceneWell.MidX() - cell*game.Width/2 - 5, Y: sceneWell.Bottom() - cell*fall.VisibleRows, H: cell * fall.VisibleRows})
	for i, m := range marks {
		m.Draw(c, l)
		m.DrawLegend(c, sceneWell.X+130*float64(i), 38)
	}
	for x := range game.Width {
		c.Text(words.Number(x+1), sceneWell.MidX()+cell*(float64(x)-4.5), sceneWell.Bottom()+17, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.Centre})
	}
}

// drawPieces draws hold, the falling piece and the previews in a row.
func drawPieces(c *render.Canvas, panel render.Rect, rules fall.Rules, held game.Kind, queue []game.Kind, w *words.Words) {
	const cell, pitch = 12, 55
	widget.Panel(c, panel)
	x, y := panel.X+14, panel.Y+18
	show := func(label string, kinds ...game.Kind) {
		widget.Label(c, label, x, y, render.Start)
		for i, kind := range slices.DeleteFunc(slices.Clone(kinds), func(k game.Kind) bool { return k == game.Empty }) {
			c.Preview(c.Theme.Paint(kind), x+24+pitch*float64(i), y+34, cell)
		}
		x += pitch*float64(len(kinds)) + 14
	}
	if rules.Hold {
		show(w.Figures.Hold, held)
	}
	show(w.Review.Falling, queue[:1]...)
	show(w.Figures.Next, queue[1:min(len(queue), 6)]...)
}

// drawStakes names, over the card, what a board does not show: the garbage that waits, back-to-back and the combo.
func drawStakes(c *render.Canvas, s *coach.Scene, w *words.Words) {
	x := cardArea.X
	say := func(color render.Color, format string, n int) {
		if n > 0 {
			style := render.Style{Size: widget.SmallSize, Color: widget.Readable(c, color), Bold: true}
			x += c.Text(c.Format(format, n), x, cardArea.Y-13, style) + 24
		}
	}
	say(c.Theme.Bad, w.Review.Waiting, s.Incoming)
	if s.Rules.Scoring != fall.ClassicScoring {
		say(c.Theme.Gold, w.Review.HardClears, s.Chains.HardClears)
		say(c.Theme.Accent, w.Review.ClearsInARow, s.Chains.Clears)
	}
}
