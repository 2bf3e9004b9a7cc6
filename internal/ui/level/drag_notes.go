package level

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/placing"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// note is a small panel by the tray.
type note func(a *dragAttempt, c *render.Canvas, inside render.Rect)

// notesOf returns what a level's player has to keep an eye on.
func notesOf(l *place.Level) (notes []note) {
	if l.IsFixed() && len(l.Pieces) > place.Slots {
		notes = append(notes, (*dragAttempt).drawComing)
	}
	if l.WaveEvery+l.FloodEvery > 0 {
		notes = append(notes, (*dragAttempt).drawThreat)
	}
	if l.Asks(place.Combo) || l.Asks(place.Score) && !l.IsFixed() {
		notes = append(notes, (*dragAttempt).drawCombo)
	}
	return notes
}

// notesHeight returns the room that they need. On a tall page they stand side by side.
func notesHeight(l *place.Level, isTall bool) float64 {
	height, count := 56.0, len(notesOf(l))
	if l.IsFixed() {
		height = 96
	}
	if isTall {
		count = min(count, 1)
	}
	return max(layout.Span(count, height, layout.Tight), 0)
}

func (a *dragAttempt) drawNotes(c *render.Canvas, area render.Rect) {
	notes := notesOf(&a.level.Level)
	if len(notes) == 0 {
		return
	}
	panels := layout.Grid(area, layout.Tight, 1, len(notes))
	if a.env.Page.Tall {
		panels = layout.Row(area, layout.Tight, len(notes))
	}
	for _, draw := range notes {
		panel := panels.Next()
		widget.Panel(c, panel)
		draw(a, c, layout.Grown(panel, -layout.Tight))
	}
}

// drawComing shows the pieces of the next set, since a plan has to take them in.
func (a *dragAttempt) drawComing(c *render.Canvas, inside render.Rect) {
	room, coming := layout.In(inside, layout.Hair), a.game().Coming()
	widget.LabelIn(c, a.env.Words.Drag.Next, room.CutTop(12), render.Start)
	coming = coming[:min(len(coming), place.Slots)]
	// Each has the width that it needs, and a cell's gap from the next.
	span := game.Point{X: -1, Y: 1}
	for _, piece := range coming {
		span = game.Point{X: span.X + piece.Shape.Size().X + 1, Y: max(span.Y, piece.Shape.Size().Y)}
	}
	cell := a.env.Page.Cell(min(room.W/float64(max(span.X, 1)), room.H/float64(span.Y), 22))
	x := room.MidX() - cell*float64(span.X)/2
	for _, piece := range coming {
		width := cell * float64(piece.Shape.Size().X)
		placing.DrawPiece(c, piece, x+width/2, room.MidY(), cell)
		x += width + cell
	}
}

func (a *dragAttempt) drawThreat(c *render.Canvas, inside render.Rect) {
	w, room, left := &a.env.Words.Drag, layout.In(inside, layout.Hair), a.game().ThreatIn()
	format, every := w.WaveIn, a.level.WaveEvery
	if a.level.FloodEvery > 0 {
		format, every = w.WaterIn, a.level.FloodEvery
	}
	color := c.Theme.Accent
	if left == 1 {
		color = c.Theme.Bad
	}
	widget.Pips(c, room.CutBottom(10), min(left, every), min(every, place.Size), color)
	if left > 0 {
		widget.Fitted(c, c.Format(format, left), room.Rect, widget.Strong(c, widget.SmallSize))
	} else {
		widget.Fitted(c, w.Calm, room.Rect, widget.Quiet(c, widget.SmallSize))
	}
}

func (a *dragAttempt) drawCombo(c *render.Canvas, inside render.Rect) {
	if g := a.game(); g.ComboLeft() > 0 {
		a.env.DrawCombo(c, inside, g.Stats().Streak, g.ComboLeft())
	} else {
		widget.Fitted(c, a.env.Words.Drag.NoCombo, inside, widget.Quiet(c, widget.SmallSize).Aligned(render.Centre))
	}
}
