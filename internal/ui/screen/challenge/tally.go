package challenge

import (
	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawTally draws the latest tries as blocks, over the success rate and the best time.
func drawTally(out *panelWriter, t profile.Tally, all *words.Words) {
	c, w := out.c, &all.Learn
	out.label(w.LastTries)
	pitch := min(out.area.W/profile.RecentTries, 26)
	for i := range profile.RecentTries {
		cell := c.Lattice(out.area.X+pitch*(float64(i)+0.5)-2, out.y-2, pitch-4, game.Point{X: 1, Y: 1})
		switch {
		case i >= len(t.Recent):
			cell.Outline(1, game.Point{}, c.Theme.Line)
		case t.Recent[i]:
			cell.Block(game.Point{}, render.Paint{Color: c.Theme.Good})
		default:
			cell.Frame(1, game.Point{}, c.Theme.Bad)
		}
	}
	out.y += 26
	style := render.Style{Size: widget.TinySize, Color: c.Theme.Text, MaxWidth: out.area.W}
	if t.Tries > 0 {
		c.Text(c.Format(w.Rate, t.Wins, t.Tries, 100*t.Wins/t.Tries), out.area.X, out.y, style)
	}
	if t.Best > 0 {
		width := c.Text(c.Format(w.InARow, t.Run), out.area.X, out.y+19, style)
		widget.Phrase(c, w.Best, words.Digits{}.Ratio(int(t.Best), int(game.Second), 1), out.area.X+width+5, out.y+19, style)
	}
}
