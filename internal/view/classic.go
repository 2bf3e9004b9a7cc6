package view

import (
	"blockfall/internal/rank"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// drawClassicPanels draws what stands beside the well under Classic rules.
func (s *Solo) drawClassicPanels(c *render.Canvas, ranks rank.Table) {
	const left, right, width = 120, 660, 180
	w, stats := &s.Words.Figures, s.Game.Stats()

	ui.Label(c, s.GameTitle(s.Label), left, 67, render.Start)
	s.drawLegend(c, render.Rect{X: left, Y: classicWell.Y, W: width + 10, H: classicWell.H})

	ui.Label(c, w.Next, right, 67, render.Start)
	DrawQueue(c, s.Game, render.Rect{X: right, Y: 84, W: width, H: 100}, render.CellUnits)

	ui.Figure{Label: w.Score, Live: words.Digits{}.Number(stats.Score), Size: 36}.Draw(c, right, 221, width, render.Start)
	ui.Figure{Label: w.Level, Live: words.Digits{}.Number(s.Game.Level())}.Draw(c, right, 305, 90, render.Start)
	ui.Figure{Label: w.Lines, Live: words.Digits{}.Number(stats.Lines)}.Draw(c, right+100, 305, 80, render.Start)
	perLevel := max(s.Game.Rules().LinesPerLevel, 1)
	ui.Meter(c, render.Rect{X: right, Y: 358, W: width, H: 4}, float64(stats.Lines%perLevel)/float64(perLevel), c.Theme.Accent)

	s.DrawRanks(c, render.Rect{X: right, Y: 494, W: width, H: 168}, ranks, s.Label.Spec.Ranking, rank.Rank{ID: s.Label.ID, Score: stats.Score, Time: stats.Time})
}
