// Package coach is the review of a game, second tries and drills.
package coach

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/review"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// The review, a second try and a drill share one layout.
var (
	lessonWell    = render.Rect{X: 48, Y: 72, W: 250, H: 500}
	lessonCard    = render.Rect{X: 324, Y: 46, W: 588, H: 250}
	lessonButtons = render.Rect{X: 344, Y: 238, W: 548, H: 42}
	piecesPanel   = render.Rect{X: 324, Y: 308, W: 440, H: 78}
)

// wellFor returns the well that fits in lessonWell together with the rows in which new pieces appear.
func wellFor(rules fall.Rules) render.Rect {
	cell := lessonWell.W/game.Width - float64(view.Headroom(rules))
	width, height := cell*game.Width, cell*fall.VisibleRows
	return render.Rect{X: lessonWell.MidX() - width/2, Y: lessonWell.Bottom() - height, W: width, H: height}
}

// card is what the coach says beside the board.
type card struct {
	label, title string
	tag          string // an opener, a feat or the turn of a round
	color        render.Color
	first, then  string
}

func verdictCard(c *render.Canvas, label string, v *review.Verdict, s *review.Scene, w *words.Words) card {
	why, better := v.Explain(s, w)
	tag := cmp.Or(string(v.Opener), w.Feats[string(v.Feat)].Title)
	return card{label: label, tag: tag, title: w.Grades[v.Grade.String()], color: view.GradeColor(c, v.Grade), first: why, then: better}
}

func (k card) draw(c *render.Canvas) {
	r := lessonCard
	ui.HuedPanel(c, r, k.color)
	ui.Label(c, k.label, lessonButtons.X, r.Y+28, render.Start)
	if k.tag != "" {
		ui.Tag(c, k.tag, lessonButtons.Right(), r.Y+28, ui.TinySize, render.End)
	}
	c.Text(k.title, lessonButtons.X, r.Y+64, render.Style{Size: ui.TitleSize, Color: k.color, Lettering: render.Blocks, MaxWidth: lessonButtons.W})
	style := render.Style{Size: ui.BodySize, Color: c.Theme.Text, MaxWidth: lessonButtons.W}
	y := ui.Paragraph(c, k.first, lessonButtons.X, r.Y+102, style)
	style.Color = c.Theme.Quiet
	ui.Paragraph(c, k.then, lessonButtons.X, y, style)
}

// marked is a placement to show on a scene's board.
type marked struct {
	moves.Placement
	color  render.Color
	legend string
	solid  bool // it is drawn as blocks, so that colour alone never tells the two apart
}

// draw draws a shape in the colour of the mark's piece, with a line of the mark's colour round it.
func (m marked) draw(c *render.Canvas, l render.Lattice, shape game.Shape, at game.Point) {
	paint := c.Theme.Paint(m.Piece().Kind)
	if m.solid {
		l.Shape(shape, at, paint)
	} else {
		l.Ghost(shape, at, paint.Color)
	}
	drawContour(l, shape, at, m.color)
}

// drawContour draws a line along each edge of a shape that no two of its cells share.
func drawContour(l render.Lattice, shape game.Shape, at game.Point, color render.Color) {
	const thickness = 0.14 // of a cell
	cells := slices.Collect(shape.Cells())
	for _, cell := range cells {
		for _, side := range [...]game.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if slices.Contains(cells, cell.Add(side)) {
				continue
			}
			from := at.Add(cell)
			edge := render.Rect{X: float64(from.X + max(side.X, 0)), Y: float64(from.Y + max(side.Y, 0))}
			if side.X == 0 {
				edge.W = 1
			} else {
				edge.H = 1
			}
			l.Patch(ui.Grown(edge, thickness/2), color)
		}
	}
}

func marksOf(c *render.Canvas, v *review.Verdict, showBetter bool, w *words.Words) []marked {
	marks := []marked{{Placement: v.Played, color: view.GradeColor(c, v.Grade), legend: w.Review.Yours, solid: true}}
	if showBetter && v.Better != v.Played {
		marks = append(marks, marked{Placement: v.Better, color: c.Theme.Good, legend: w.Review.Suggested})
	}
	return marks
}

// marksRim returns the colour of a well's frame: that of the first placement on it.
func marksRim(c *render.Canvas, marks []marked) render.Color {
	if len(marks) == 0 {
		return c.Theme.Accent
	}
	return marks[0].color
}

func drawScene(c *render.Canvas, s *review.Scene, grid bool, marks ...marked) {
	top := s.Grid.Top()
	for _, m := range marks {
		top = max(top, int(m.Y)+4)
	}
	cell := min(wellFor(s.Rules).W/game.Width, lessonWell.Bottom()/float64(top))
	l := c.Lattice(lessonWell.MidX(), lessonWell.Bottom()-cell*fall.VisibleRows/2, cell, game.Point{X: game.Width, Y: fall.VisibleRows})
	framed := l.Taller(view.Headroom(s.Rules))
	framed.Well(false)
	l.Well(grid)
	framed.Rim(marksRim(c, marks))
	for y := range s.Grid.Top() {
		l.Row(&s.Grid, y, y, 0.45)
	}
	for i, m := range marks {
		key := c.Lattice(lessonWell.X+8+130*float64(i), 38, 16, game.Point{X: 1, Y: 1})
		piece := m.Piece()
		m.draw(c, l, piece.Shape(), piece.At)
		m.draw(c, key, 1, game.Point{})
		c.Text(m.legend, lessonWell.X+24+130*float64(i), 38, render.Style{Size: ui.SmallSize, Color: c.Theme.Quiet, MaxWidth: 100})
	}
	for x := range game.Width {
		c.Text(words.Number(x+1), lessonWell.MidX()+cell*(float64(x)-4.5), lessonWell.Bottom()+17, render.Style{Size: ui.TinySize, Color: c.Theme.Quiet, Align: render.Centre})
	}
}

// drawPieces draws hold, the falling piece and the previews in a row.
func drawPieces(c *render.Canvas, panel render.Rect, rules fall.Rules, held game.Kind, queue []game.Kind, w *words.Words) {
	const cell, pitch = 12, 55
	ui.Panel(c, panel)
	x, y := panel.X+14, panel.Y+18
	show := func(label string, kinds ...game.Kind) {
		ui.Label(c, label, x, y, render.Start)
		for i, kind := range slices.DeleteFunc(slices.Clone(kinds), func(k game.Kind) bool { return k == game.Empty }) {
			c.Preview(c.Theme.Paint(kind), x+24+pitch*float64(i), y+34, cell)
		}
		x += pitch*float64(len(kinds)) + 14
	}
	if rules.Hold {
		show(w.Figures.Hold, held)
	}
	show(w.Review.Falling, queue[:1]...)
	show(w.Figures.Next, queue[1:min(len(queue), 6)]...)
}
