package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const previewCell = 24

// drawModernPanels draws what stands beside the well under modern rules.
func (h *hud) drawModernPanels(c *render.Canvas) {
	const left, right = 300, 660
	w, s, well := &h.words.Figures, h.game.Stats(), h.well()
	ui.Label(c, h.title, left, 36, render.End)

	ui.Label(c, w.Hold, left, well.Y+7, render.End)
	drawHold(c, h.game, render.Rect{X: left - 120, Y: well.Y + 24, W: 120, H: 80}, previewCell)
	if h.hint.needsHold(h.game) {
		c.Outline(render.Rect{X: left - 120, Y: well.Y + 24, W: 120, H: 80}, 2, c.Theme.Text)
		c.Text(h.words.Bot.HoldFirst, left-132, well.Y+64, render.Style{Size: 16, Color: c.Theme.Text, Align: render.End, MaxWidth: 150})
	}
	ui.Label(c, w.Next, right, well.Y+7, render.Start)
	drawQueue(c, h.game, render.Rect{X: right, Y: well.Y + 24, W: 120, H: 340}, previewCell)
	h.callout.draw(c, s.Time, h.game.Level(), h.words, render.Rect{X: left - 280, Y: 226, W: 280})

	drawLockDelay(c, h.game, well)
	hints := h.playHints()
	ui.HintColumn(c, render.Rect{X: 806, Y: well.Y, W: 148, H: well.H}, hints[:]...)
	// Practice has its tools where the figures would be.
	if h.game.Rules().Sandbox {
		return
	}

	clock := ui.Figure{Label: w.Time, Live: words.Digits{}.RoughClock(s.Time)}
	if limit := h.game.Goal().Time; limit > 0 {
		clock = ui.Figure{Label: w.TimeLeft, Live: words.Digits{}.Clock(limit - s.Time)}
	} else if h.mode().Timed {
		clock.Live = words.Digits{}.Clock(s.Time)
	}
	drawFigures(c, left, 190, render.End,
		ui.Figure{Label: w.PiecesPerSecond, Live: piecesPerSecond(s)}, ui.Figure{Label: w.Finesse, Live: h.finesse()}, clock)
	h.drawGoalFigures(c, right)
}

// drawGoalFigures draws what the mode is about, the main thing last.
func (h *hud) drawGoalFigures(c *render.Canvas, x float64) {
	const width = 134
	w, s := &h.words.Figures, h.game.Stats()
	done, goal := progress(h.game)
	lines := ui.Figure{Label: w.Lines, Live: words.Digits{}.Number(s.Lines)}
	if h.game.Goal().Dig > 0 {
		lines = ui.Figure{Label: w.RowsLeft, Live: words.Digits{}.Number(goal - done)}
	} else if goal > 0 {
		lines = ui.Figure{Label: w.LinesLeft, Live: words.Digits{}.Number(goal - done)}
	}
	score := ui.Figure{Label: w.Score, Live: words.Digits{}.Number(s.Score)}
	switch {
	case h.mode().Ranking == mode.ByTime:
		versus := ui.Figure{Label: w.VsBest, Value: words.Dash}
		if gap, known := h.race.gap(s.Time); known {
			versus.Value, versus.Live, versus.Color = "", words.Digits{}.TimeGap(gap), c.Theme.Bad
			if gap <= 0 {
				versus.Color = c.Theme.Good
			}
		}
		drawFigures(c, x, width, render.Start, versus, lines)
	case h.game.Rules().LinesPerLevel > 0:
		drawFigures(c, x, width, render.Start, ui.Figure{Label: w.Level, Live: words.Digits{}.Number(h.game.Level())}, lines, score)
	default:
		drawFigures(c, x, width, render.Start, lines, score)
	}
}

// drawFigures stacks figures up from the floor of the well, the last one large.
func drawFigures(c *render.Canvas, x, width float64, align render.Align, figures ...ui.Figure) {
	for i, figure := range figures {
		above := float64(len(figures) - 1 - i)
		if figure.Size = 24; above == 0 {
			figure.Size = 36
		}
		figure.Draw(c, x, modernWell.Bottom()-46-70*above, width, align)
	}
}

func drawLockDelay(c *render.Canvas, g *fall.Game, well render.Rect) {
	if left, running := g.LockLeft(); running && g.Phase() == game.Playing {
		ui.Meter(c, render.Rect{X: well.X, Y: well.Bottom() + 8, W: well.W, H: 5}, float64(left)/float64(fall.LockDelay), c.Theme.Quiet)
	}
}

func drawHold(c *render.Canvas, g *fall.Game, box render.Rect, cell float64) {
	c.Fill(box, c.Theme.Panel)
	kind, usable := g.Held()
	if kind == game.Empty {
		return
	}
	paint := c.Theme.Paint(kind)
	if !usable {
		paint = paint.Toward(c.Theme.Panel, 0.65)
	}
	c.Preview(paint, box.MidX(), box.MidY(), cell)
}

func drawQueue(c *render.Canvas, g *fall.Game, box render.Rect, cell float64) {
	c.Fill(box, c.Theme.Panel)
	pitch := (box.H - cell/2) / float64(g.Rules().Previews)
	cell = min(cell, pitch/2.4)
	for i := range g.Rules().Previews {
		c.Preview(c.Theme.Paint(g.Next(i)), box.MidX(), box.Y+cell/4+pitch*(float64(i)+0.5), cell)
	}
}
