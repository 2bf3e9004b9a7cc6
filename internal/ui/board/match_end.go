package board

import (
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// crumbleTime is how long a loser's stack takes to fall apart.
const crumbleTime game.Millis = 1300

// drawOutcome draws a side once its round is decided. The winner stays bright under confetti, and the loser crumbles.
func (m *Match) drawOutcome(c *render.Canvas, well render.Rect, s versus.Side) {
	w, cell := &m.Words.Versus, cellOf(well)
	g, since := m.State.Game(s), m.sinceDecided()
	bar := render.Rect{X: well.X - 6, Y: well.Y + 3*cell, W: well.W + 12, H: 2.4 * cell}
	if m.State.Winner() != s {
		m.drawCrumbling(c, g, well, since)
		switch {
		case m.State.Winner() == versus.Nobody:
			widget.Bar(c, bar, w.Draw, widget.GoodTone)
		case m.State.Forfeited():
			widget.Bar(c, bar, w.Forfeit, widget.GoodTone)
		case m.State.Phase() == game.Over && s == m.Local:
			bar.H = 5.4 * cell
			widget.Bar(c, bar, m.Words.Play.GameOver, widget.OverTone)
		}
		return
	}
	l, board := m.drawBareWell(c, g, well, c.Theme.Lit), g.Board()
	l.Rows(&board, 0, 0)
	text := w.Winner
	isPerson := s == m.Local || m.Label.Spec.Opponent == mode.Friend
	if isPerson && m.State.Phase() == game.Over {
		text = w.Won
	}
	style := render.Style{Size: 3.5 * cell, Color: widget.HeadingHue(c, c.Theme.Gold), Lettering: render.Blocks, Align: render.Centre, MaxWidth: well.W - cell}
	first, second, twoWords := strings.Cut(text, " ")
	plate := render.Rect{X: well.X, Y: well.Y + 2*cell, W: well.W, H: 3.5 * cell}
	if twoWords {
		plate.H += 3 * cell
	}
	// The grid fades behind the letters, and a high stack does not show between them.
	opacity := gridVeil(&c.Theme)
	if well.Bottom()-cell*float64(board.Top()) < plate.Bottom() {
		opacity = 1
	}
	inCells := render.Rect{Y: (well.Bottom() - plate.Bottom()) / cell, W: game.Width, H: plate.H / cell}
	l.Patch(inCells, render.Fade(c.Theme.Well, opacity))
	if m.Local != s.Other() {
		DrawConfettiRound(c, render.Rect{X: well.X - 90, Y: well.Y - 50, W: well.W + 180, H: well.H + 30}, layout.Grown(plate, -18), since)
	}
	c.Text(first, well.MidX(), plate.Y+1.75*cell, style)
	c.Text(second, well.MidX(), plate.Y+4.75*cell, style)
}

// gridVeil returns the opacity at which the well's colour leaves only a trace of the grid. Themes rule it more or less strongly.
func gridVeil(t *render.Theme) float64 {
	const trace = 0.12 // of contrast, above none
	return 1 - trace/max(render.Contrast(t.Line, t.Well)-1, 2*trace)
}

// drawBareWell draws an empty well that is ruled up to its frame, since no more pieces come.
func (m *Match) drawBareWell(c *render.Canvas, g *fall.Game, well render.Rect, rim render.Color) render.Lattice {
	l := CellsOf(c, well)
	l = l.Taller(Headroom(g.Rules()))
	l.Well(m.Settings.Grid)
	l.Rim(rim)
	return l
}

// drawCrumbling draws a lost stack in ash. Its cells come loose from the top down, fall, and leave a low heap.
func (m *Match) drawCrumbling(c *render.Canvas, g *fall.Game, well render.Rect, since game.Millis) {
	const heap = 5
	l, cell := m.drawBareWell(c, g, well, c.Theme.Blocks[game.Garbage]), cellOf(well)
	board, ash := g.Board(), render.Paint{Color: ashOf(&c.Theme)}
	for i := range game.Width * min(board.Top(), fall.VisibleRows+Headroom(g.Rules())) {
		at := game.Point{X: i % game.Width, Y: i / game.Width}
		if board.At(at) == game.Empty {
			continue
		}
		loose := 0.55*float64(board.Top()-at.Y)/float64(board.Top()) + float64(noise(i, 1, 15))/100
		done := (float64(since)/float64(crumbleTime) - loose) / 0.3
		switch {
		case done <= 0 || c.Still || at.Y < heap-noise(at.X, 2, 3):
			l.Block(at, ash)
		case done < 1:
			x := well.X + cell*(float64(at.X)+0.5+done*float64(noise(i, 3, 11)-5)/10)
			y := well.Bottom() - cell*max(float64(at.Y)+0.5-5*done*done, 0.5)
			c.Loose(1, x, y, cell*(1-0.7*done), ash)
		}
	}
}

// noise returns a number below n that is always the same for a place and a purpose.
func noise(place int, purpose uint64, n int) int {
	dice := game.NewRand(uint64(place), purpose)
	return dice.Below(n)
}
