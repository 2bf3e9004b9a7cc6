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
	row := lines.Next()
	blocks := layout.Row(layout.Left(row, min(row.W, (row.H+layout.Hair)*profile.RecentTries)), layout.Hair, profile.RecentTries)
	for i := range profile.RecentTries {
		r := blocks.Next()
		cell := c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1})
		switch {
		case i >= len(t.Recent):
			cell.Outline(1, game.Point{}, c.Theme.Line)
		case t.Recent[i]:
			cell.Block(game.Point{}, render.Paint{Color: c.Theme.Good})
		default:
			cell.Frame(1, game.Point{}, c.Theme.Bad)
		}
	}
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
