package screen

import (
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// drawClassicPanels draws what stands beside the well under Classic rules.
func (f *falling) drawClassicPanels(c *render.Canvas) {
	const left, right, width = 120, 660, 180
	w, s := &f.words.Figures, f.game.Stats()

	ui.Label(c, f.board.title(), left, 67, render.Start)
	ui.HintColumn(c, render.Rect{X: left, Y: classicWell.Y, W: width + 10, H: classicWell.H}, f.playHints()...)

	ui.Label(c, w.Next, right, 67, render.Start)
	drawQueue(c, &f.game, render.Rect{X: right, Y: 84, W: width, H: 100}, render.CellUnits)

	ui.Figure{Label: w.Score, Value: words.Number(s.Score), Size: 36}.Draw(c, right, 221, width, render.Start)
	ui.Figure{Label: w.Level, Value: words.Number(f.game.Level())}.Draw(c, right, 305, 90, render.Start)
	ui.Figure{Label: w.Lines, Value: words.Number(s.Lines)}.Draw(c, right+100, 305, 80, render.Start)
	perLevel := f.game.Rules().LinesPerLevel
	ui.Meter(c, render.Rect{X: right, Y: 358, W: width, H: 4}, float64(s.Lines%perLevel)/float64(perLevel), c.Theme.Accent)

	f.board.draw(c, render.Rect{X: right, Y: 494, W: width, H: 168}, f.ending.entry.ID)
}
