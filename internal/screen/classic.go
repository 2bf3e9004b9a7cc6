package screen

import (
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// drawClassicPanels draws what stands beside the well under Classic rules.
func (h *hud) drawClassicPanels(c *render.Canvas) {
	const left, right, width = 120, 660, 180
	w, s := &h.words.Figures, h.game.Stats()

	ui.Label(c, h.title, left, 67, render.Start)
	hints := h.playHints()
	ui.HintColumn(c, render.Rect{X: left, Y: classicWell.Y, W: width + 10, H: classicWell.H}, hints[:]...)

	ui.Label(c, w.Next, right, 67, render.Start)
	drawQueue(c, h.game, render.Rect{X: right, Y: 84, W: width, H: 100}, render.CellUnits)

	ui.Figure{Label: w.Score, Live: words.Digits{}.Number(s.Score), Size: 36}.Draw(c, right, 221, width, render.Start)
	ui.Figure{Label: w.Level, Live: words.Digits{}.Number(h.game.Level())}.Draw(c, right, 305, 90, render.Start)
	ui.Figure{Label: w.Lines, Live: words.Digits{}.Number(s.Lines)}.Draw(c, right+100, 305, 80, render.Start)
	perLevel := max(h.game.Rules().LinesPerLevel, 1)
	ui.Meter(c, render.Rect{X: right, Y: 358, W: width, H: 4}, float64(s.Lines%perLevel)/float64(perLevel), c.Theme.Accent)

	h.board.draw(c, render.Rect{X: right, Y: 494, W: width, H: 168}, h.label.ID)
}
