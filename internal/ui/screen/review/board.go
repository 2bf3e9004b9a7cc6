// Package review steps through a game, and shows what the coach made of each move.
package review

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawScene draws a board with its marks, between their legend and the numbers of its columns.
func (s *Review) drawScene(c *render.Canvas, panel render.Rect, scene *coach.Scene, marks ...board.Mark) {
	widget.Panel(c, panel)
	room := layout.In(layout.Grown(panel, -layout.Hair), layout.Tight)
	legend, numbers := room.CutTop(24), room.CutBottom(14)
	well := s.wellIn(layout.Inset(room.Rect, layout.Pad, 0), rowsFor(scene, marks))
	s.drawWell(c, well, scene, marks)
	drawLegend(c, legend, marks)
	drawColumns(c, well, numbers)
}

// rowsFor returns how many a board needs. The rows in which new pieces appear have to fit too.
func rowsFor(scene *coach.Scene, marks []board.Mark) int {
	top := max(scene.Grid.Top(), fall.VisibleRows+board.Headroom(scene.Rules))
	for _, m := range marks {
		top = max(top, int(m.Y)+4)
	}
	return top
}

// wellIn returns the largest well, at the foot of an area, that has room for so many rows.
func (s *Review) wellIn(area render.Rect, rows int) render.Rect {
	cell := s.env.Page.Cell(min(area.W/game.Width, area.H/float64(rows)))
	return layout.Bottom(layout.Around(area, cell*game.Width, area.H), cell*fall.VisibleRows)
}

// drawWell draws a board and the garbage that waits for it. Under marks its blocks are dimmed.
func (s *Review) drawWell(c *render.Canvas, well render.Rect, scene *coach.Scene, marks []board.Mark) {
	l := board.CellsOf(c, well)
	framed, rim, dim := l.Taller(board.Headroom(scene.Rules)), c.Theme.Line, 0.15
	if len(marks) > 0 {
		rim, dim = marks[0].Color, 0.45
	}
	framed.Well(false)
	l.Well(s.env.Settings.Grid)
	framed.Rim(rim)
	for y := range scene.Grid.Top() {
		l.Row(&scene.Grid, y, y, dim)
	}
	board.DrawWaiting(c, scene.Incoming, well)
	for _, m := range marks {
		m.Draw(c, l)
	}
}

func drawLegend(c *render.Canvas, area render.Rect, marks []board.Mark) {
	legend := layout.Row(layout.Inset(area, layout.Hair, 0), layout.Hair, 2)
	for _, m := range marks {
		m.DrawLegend(c, legend.Next())
	}
}

func drawColumns(c *render.Canvas, well, under render.Rect) {
	cell := well.W / game.Width
	for x := range game.Width {
		c.Text(words.Number(x+1), well.X+cell*(float64(x)+0.5), under.MidY(), widget.Quiet(c, min(widget.TinySize, 0.8*cell)).Aligned(render.Centre))
	}
}

// drawPieces draws hold, the falling piece and the previews in a row.
func drawPieces(c *render.Canvas, panel render.Rect, rules fall.Rules, held game.Kind, queue []game.Kind, w *words.Words) {
	pitch := min((panel.W-4*layout.Gap)/7, 78)
	cell := min(pitch/4.6, (panel.H-30)/2.2)
	widget.Panel(c, panel)
	x, y := panel.X+layout.Gap, panel.Y+layout.Pad
	show := func(label string, kinds ...game.Kind) {
		widget.Label(c, label, x, y, render.Start)
		for i, kind := range slices.DeleteFunc(slices.Clone(kinds), func(k game.Kind) bool { return k == game.Empty }) {
			c.Preview(c.Theme.Paint(kind), x+2*cell+pitch*float64(i), panel.MidY()+10, cell)
		}
		x += pitch*float64(len(kinds)) + layout.Gap
	}
	if rules.Hold {
		show(w.Figures.Hold, held)
	}
	show(w.Review.Falling, queue[:1]...)
	show(w.Figures.Next, queue[1:min(len(queue), 6)]...)
}

// stakesOf names what a board does not show: the garbage that waits, back-to-back and the combo.
func stakesOf(c *render.Canvas, s *coach.Scene, w *words.Words) (stakes []stake) {
	say := func(color render.Color, format string, n int) {
		if n > 0 {
			stakes = append(stakes, stake{c.Format(format, n), widget.Readable(c, color)})
		}
	}
	say(c.Theme.Bad, w.Review.Waiting, s.Incoming)
	if s.Rules.Scoring != fall.ClassicScoring {
		say(c.Theme.Gold, w.Review.HardClears, s.Chains.HardClears)
		say(c.Theme.Accent, w.Review.ClearsInARow, s.Chains.Clears)
	}
	return stakes
}
