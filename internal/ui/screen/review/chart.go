package review

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/worth"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// namesWidth is the room beside a match's chart for the names of its rows.
const namesWidth = 92

// drawChart draws a round piece by piece: the chance to win, both heights, and the attacks.
func (s *Review) drawChart(c *render.Canvas) {
	panel, plot, played := s.places().timeline, s.plot(), s.bout().Moves
	widget.Panel(c, panel)
	room := layout.In(plot, layout.Hair)
	chances, heights := room.CutTop(0.36*plot.H), room.CutTop(0.18*plot.H)
	attacks := room.Rect
	s.drawNames(c, chances, heights, attacks)
	c.Fill(layout.Around(chances, plot.W, 1), c.Theme.Line)
	c.Fill(layout.Around(attacks, plot.W, 1), c.Theme.Line)
	pitch := plot.W / float64(len(played))
	for i := range played {
		m := &played[i]
		column := func(row render.Rect) render.Rect {
			return render.Rect{X: plot.X + pitch*float64(i), Y: row.Y, W: max(pitch-1, 0.6*pitch), H: row.H}
		}
		lead, color := 2*float64(m.Chance())/float64(worth.Certain)-1, c.Theme.Good
		if lead < 0 {
			color = c.Theme.Bad
		}
		c.Fill(fromMiddle(column(chances), lead), color)
		drawHeights(c, column(heights), m)
		drawAttacks(c, column(attacks), m, s.bout().Taken(i))
		if slices.Contains(s.shown, m) {
			c.Fill(layout.Around(layout.Top(column(chances), 0), 6, 6), board.GradeColor(c, m.Grade))
		}
	}
	s.drawCursor(c)
}

func (s *Review) drawNames(c *render.Canvas, chances, heights, attacks render.Rect) {
	w, style := &s.env.Words.Rounds, widget.Quiet(c, widget.TinySize)
	beside := func(row render.Rect) render.Rect {
		return render.Rect{X: row.X - namesWidth, Y: row.Y, W: namesWidth - layout.Hair, H: row.H}
	}
	widget.Fitted(c, w.Chance, beside(chances), style)
	widget.Fitted(c, w.Heights, beside(heights), style)
	names := layout.Grid(beside(attacks), 0, 1, 3)
	style.Size = min(style.Size, attacks.H/3)
	widget.Line(c, w.Sent, names.Next(), style.In(widget.Readable(c, c.Theme.Accent)))
	widget.Line(c, w.Cancelled, names.Next(), style.In(widget.Readable(c, c.Theme.Gold)))
	widget.Line(c, w.Taken, names.Next(), style.In(widget.Readable(c, c.Theme.Bad)))
}

// fromMiddle returns a bar from the middle of a column: up to its top at 1, and down to its foot at -1.
func fromMiddle(column render.Rect, share float64) render.Rect {
	height := column.H / 2 * min(max(share, -share), 1)
	if share > 0 {
		return render.Rect{X: column.X, Y: column.MidY() - height, W: column.W, H: height}
	}
	return render.Rect{X: column.X, Y: column.MidY(), W: column.W, H: height}
}

// drawHeights draws the player's as a bar, and the opponent's as a line.
func drawHeights(c *render.Canvas, column render.Rect, m *coach.Move) {
	bar := func(rows int) render.Rect {
		return layout.Bottom(column, column.H*min(float64(rows)/fall.VisibleRows, 1))
	}
	c.Fill(bar(m.Board.Top()), render.Mix(c.Theme.Quiet, c.Theme.Panel, 0.55))
	c.Fill(layout.Top(bar(m.Rival.Board.Top()), 1.5), c.Theme.Text)
}

// drawAttacks draws what a piece sent on top of what it cancelled, and under those what rose after it.
func drawAttacks(c *render.Canvas, column render.Rect, m *coach.Move, taken int) {
	const tallest = 8.0 // rows
	column = layout.Around(column, max(column.W, 3), column.H)
	c.Fill(fromMiddle(column, float64(m.Earned.Attack)/tallest), c.Theme.Accent)
	c.Fill(fromMiddle(column, float64(m.Cancelled())/tallest), c.Theme.Gold)
	c.Fill(fromMiddle(column, -float64(taken)/tallest), c.Theme.Bad)
}
