package view

import (
	"blockfall/internal/mode"
	"blockfall/internal/rank"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const previewCell = 24

// drawModernPanels draws what stands beside the well under modern rules.
func (s *Solo) drawModernPanels(c *render.Canvas) {
	const left, right = 300, 660
	w, stats := &s.Words.Figures, s.Game.Stats()
	well := s.Well()
	ui.Label(c, s.GameTitle(s.Label), left, 36, render.End)

	ui.Label(c, w.Hold, left, well.Y+7, render.End)
	DrawHold(c, s.Game, render.Rect{X: left - 120, Y: well.Y + 24, W: 120, H: 80}, previewCell)
	if s.Advice.HoldFirst {
		c.Outline(render.Rect{X: left - 120, Y: well.Y + 24, W: 120, H: 80}, 2, c.Theme.Text)
		c.Text(s.Words.Bot.HoldFirst, left-132, well.Y+64, render.Style{Size: 16, Color: c.Theme.Text, Align: render.End, MaxWidth: 150})
	}
	ui.Label(c, w.Next, right, well.Y+7, render.Start)
	DrawQueue(c, s.Game, render.Rect{X: right, Y: well.Y + 24, W: 120, H: 340}, previewCell)
	s.Effects.callout.draw(c, stats.Time, s.Game.Level(), s.Words, render.Rect{X: left - 280, Y: 226, W: 280})

	drawLockDelay(c, s.Game, well)
	s.drawLegend(c, render.Rect{X: 806, Y: well.Y, W: 148, H: well.H})
	// Practice has its tools where the figures would be.
	if s.Game.Rules().Sandbox {
		return
	}

	clock := ui.Figure{Label: w.Time, Live: words.Digits{}.RoughClock(stats.Time)}
	if limit := s.Game.Goal().Time; limit > 0 {
		clock = ui.Figure{Label: w.TimeLeft, Live: words.Digits{}.Clock(limit - stats.Time)}
	} else if s.Label.Spec.Timed {
		clock.Live = words.Digits{}.Clock(stats.Time)
	}
	drawFigures(c, left, 190, render.End,
		ui.Figure{Label: w.PiecesPerSecond, Live: PiecesPerSecond(stats)}, ui.Figure{Label: w.Finesse, Live: Finesse(stats, s.FaultsTakenBack)}, clock)
	s.drawGoalFigures(c, right)
}

// drawGoalFigures draws what the mode is about, the main thing last.
func (s *Solo) drawGoalFigures(c *render.Canvas, x float64) {
	const width = 134
	w, stats := &s.Words.Figures, s.Game.Stats()
	done, goal := rank.Progress(s.Game)
	lines := ui.Figure{Label: w.Lines, Live: words.Digits{}.Number(stats.Lines)}
	if s.Game.Goal().Dig > 0 {
		lines = ui.Figure{Label: w.RowsLeft, Live: words.Digits{}.Number(goal - done)}
	} else if goal > 0 {
		lines = ui.Figure{Label: w.LinesLeft, Live: words.Digits{}.Number(goal - done)}
	}
	score := ui.Figure{Label: w.Score, Live: words.Digits{}.Number(stats.Score)}
	switch {
	case s.Label.Spec.Ranking == mode.ByTime:
		versus := ui.Figure{Label: w.VsBest, Value: words.Dash}
		if gap, known := s.Race.Gap(stats.Time); known {
			versus = ui.Figure{Label: w.VsBest, Live: words.Digits{}.TimeGap(gap), Color: c.Theme.Bad}
			if gap <= 0 {
				versus.Color = c.Theme.Good
			}
		}
		drawFigures(c, x, width, render.Start, versus, lines)
	case s.Game.Rules().LinesPerLevel > 0:
		drawFigures(c, x, width, render.Start, ui.Figure{Label: w.Level, Live: words.Digits{}.Number(s.Game.Level())}, lines, score)
	default:
		drawFigures(c, x, width, render.Start, lines, score)
	}
}

// drawFigures stacks figures up from the floor of the well, the last one large.
func drawFigures(c *render.Canvas, x, width float64, align render.Align, figures ...ui.Figure) {
	for i, figure := range figures {
		above := float64(len(figures) - 1 - i)
		figure.Size = 24
		if above == 0 {
			figure.Size = 36
		}
		figure.Draw(c, x, ModernWell.Bottom()-46-70*above, width, align)
	}
}
