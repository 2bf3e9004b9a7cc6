package trainer

import (
	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// tallyHeight is the room that a tally takes.
const tallyHeight = 76

// drawTally draws the latest tries as blocks, over the success rate and the best time.
func drawTally(c *render.Canvas, area render.Rect, t profile.Tally, all *words.Words) {
	w, lines := &all.Learn, layout.Grid(layout.Centred(area, area.W, tallyHeight), 0, 1, 4)
	widget.LabelIn(c, w.LastTries, lines.Next(), render.Start)
	widget.Outcomes{Won: t.Recent, Places: profile.RecentTries}.Draw(c, lines.Next())
	style := widget.Plain(c, widget.TinySize)
	if t.Tries > 0 {
		widget.Line(c, c.Format(w.Rate, t.Wins, t.Tries, 100*t.Wins/t.Tries), lines.Next(), style)
	}
	if t.Best > 0 {
		line := layout.In(lines.Next(), layout.Hair)
		line.CutLeft(widget.Line(c, c.Format(w.InARow, t.Run), line.Rect, style))
		widget.Phrase(c, w.Best, words.Digits{}.Ratio(int(t.Best), int(game.Second), 1), line.Rect, style)
	}
}
