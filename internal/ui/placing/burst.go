package placing

import (
	"math"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	rippleStep game.Millis = 14 // for each cell of distance from the drop
	shrinkTime game.Millis = 360
	burstTime              = place.Size*rippleStep + shrinkTime
	// burstSpacing keeps bursts to three a second.
	burstSpacing game.Millis = 350
	// cheerTime is how long the name of a great clear stays, and sweepTime that of an empty board.
	cheerTime game.Millis = 1000
	sweepTime game.Millis = 1900
)

// burst shows the lines that a move cleared, rippling out from the drop. The
// game has already moved on, so it holds nothing up.
type burst struct {
	board   place.Game // with the piece on it, before the clear
	outcome place.Outcome
	from    game.Point
	age     game.Millis
	nextAt  game.Millis // the age from which another may be shown
	tooSoon bool        // only its points are shown
}

func newBurst(before *place.Game, m place.Move, outcome place.Outcome) burst {
	return burst{board: before.With(m), outcome: outcome, from: m.At}
}

// after returns the burst as it takes the place of an earlier one.
func (b burst) after(earlier burst) burst {
	b.nextAt = max(earlier.nextAt-earlier.age, 0)
	b.tooSoon = b.nextAt > 0
	if !b.tooSoon && b.shows() {
		b.nextAt = burstSpacing
	}
	return b
}

func (b *burst) shows() bool { return b.outcome.Lines() > 0 || b.outcome.IsStruck() }

func (b *burst) running() bool { return b.shows() && b.age < burstTime }

// combo returns the length of the combo that the clear goes on with.
func (b *burst) combo() int { return b.board.Stats().Streak + 1 }

// cheering reports whether a great clear is being named. The 10×10 puzzle names none.
func (b *burst) cheering() bool {
	const longCombo = 3
	isGreat := b.outcome.Lines() > 1 || b.outcome.Lines() == 1 && b.combo() >= longCombo
	return b.board.Rules().Eight && (isGreat && b.age < cheerTime || b.outcome.Emptied && b.age < sweepTime)
}

// uncounted returns the points that the score has yet to count up through.
func (b *burst) uncounted(c *render.Canvas) int {
	if !b.running() || c.Still {
		return 0
	}
	return b.outcome.Points * int(burstTime-b.age) / int(burstTime)
}

// doneAt returns how far the burst has come in a cell, where 1 is all the way.
func (b *burst) doneAt(p game.Point, step, lasts game.Millis) float64 {
	delay := math.Hypot(float64(p.X-b.from.X), float64(p.Y-b.from.Y)) * float64(step)
	return max(float64(b.age)-delay, 0) / float64(lasts)
}

func (b *burst) draw(s surface) {
	if !b.running() || b.tooSoon || s.c.Still {
		return
	}
	sparks := 2
	if b.cheering() {
		sparks += min(b.outcome.Lines(), 4)
	}
	for p := range s.points() {
		done, cell := b.doneAt(p, rippleStep, shrinkTime), b.board.Cell(p)
		color := s.c.Theme.Blocks[cell.Color]
		if cell.Ice {
			color = iceColor
		}
		switch {
		case done >= 1:
		case b.outcome.Removes(p):
			s.Shrunk(p, max(1-2.5*done, 0), render.Mix(color, white, min(0.4+2*done, 1)))
			if done > 0 {
				board.DrawBurst(s.Lattice, p, color, sparks, done)
			}
		case b.outcome.Clears(p) && cell.Ice:
			board.DrawBurst(s.Lattice, p, white, 4, done)
		case b.outcome.Strikes(p):
			s.Tint(p, oneCell, render.Fade(white, 0.6*(1-done)))
		}
	}
}

// drawSweep lets a ring of colours run out over a board that has been emptied.
func (b *burst) drawSweep(s surface, g *place.Game) {
	const step, lasts = 70, 900
	for p := range s.points() {
		cell := g.Cell(p)
		if done := b.doneAt(p, step, lasts); done > 0 && done < 1 && cell.Color == game.Empty && !cell.Outside && !cell.Water {
			s.Shrunk(p, 0.8*math.Sin(math.Pi*done), s.c.Theme.Blocks[game.I+game.Kind((p.X+p.Y)%game.PieceKinds)])
		}
	}
}

// drawCheer names a great clear across the board, larger for more lines.
func (b *burst) drawCheer(s surface, w *words.Words, area render.Rect, g *place.Game) {
	if !b.cheering() {
		return
	}
	c, lines := s.c, b.outcome.Lines()
	text, color := c.Format(w.Drag.ManyLines, lines), c.Theme.Gold
	switch {
	case b.outcome.Emptied:
		text, lines = w.Drag.AllClear, place.Size
	case lines == 1:
		text, lines = c.Format(w.Callouts.DragCombo, b.combo()), min(b.combo()/2, 3)
	case lines < 4:
		text, color = [...]string{w.Callouts.Double, w.Callouts.Triple}[lines-2], c.Theme.Text
	}
	if !c.Still && !b.tooSoon && b.outcome.Emptied {
		b.drawSweep(s, g)
		board.DrawConfetti(c, area, b.age)
	}
	style := widget.Blocks(c, min(26+13*float64(lines), 84)).In(color).Aligned(render.Centre)
	style.MaxWidth = area.W - 2*layout.Roomy
	// It keeps clear of the points, which rise from the drop.
	y := area.Y + 0.22*area.H
	if b.from.Y >= s.size.Y/2-1 {
		y = area.Y + 0.8*area.H
	}
	plate := layout.Around(render.Rect{X: area.MidX(), Y: y}, c.TextWidth(text, style)+2*layout.Pad, style.Size*0.72+2*layout.Gap)
	c.Fill(plate, render.Fade(c.Theme.Well, 0.88))
	c.Text(text, plate.MidX(), plate.MidY(), style)
}
