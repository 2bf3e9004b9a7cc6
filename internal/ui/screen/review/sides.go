package review

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawSides draws both boards of a match, at one size, with all that the players saw.
func (s *Review) drawSides(c *render.Canvas, own *coach.Scene, marks []board.Mark) {
	at, rival := s.places(), s.move().Rival
	rows := max(rowsFor(own, marks), rowsFor(rival, nil))
	s.drawSide(c, at.scene, s.side, own, rows, marks)
	s.drawSide(c, at.rival, s.side.Other(), rival, rows, nil)
}

func (s *Review) drawSide(c *render.Canvas, panel render.Rect, side versus.Side, scene *coach.Scene, rows int, marks []board.Mark) {
	const meter = 22 // the room for the garbage that waits
	widget.Panel(c, panel)
	room := layout.In(layout.Grown(panel, -layout.Hair), layout.Hair)
	head, legend, numbers := layout.In(layout.Inset(room.CutTop(24), layout.Hair, 0), layout.Tight), room.CutBottom(layout.Clamp(6000/room.W, 20, 34)), room.CutBottom(16)
	w, strong := &s.env.Words.Rounds, widget.Strong(c, widget.TinySize).Aligned(render.End)
	if chain := scene.Chains.HardClears - 1; chain > 0 {
		head.CutRight(widget.Line(c, c.Format(w.BackToBack, chain), head.Rect, strong.In(widget.Readable(c, c.Theme.Gold))))
	}
	if combo := scene.Chains.Clears - 1; combo > 0 {
		head.CutRight(widget.Line(c, c.Format(w.Combo, combo), head.Rect, strong.In(widget.Readable(c, c.Theme.Accent))))
	}
	widget.Fitted(c, s.env.SideName(c, s.game.Label, side, ""), head.Rect, widget.Strong(c, widget.SmallSize))

	beside := layout.Clamp(room.W/5.5, 36, 64)
	well := s.wellIn(render.Rect{X: room.X + meter, Y: room.Y, W: room.W - meter - beside, H: room.H}, rows)
	s.drawWell(c, well, scene, marks)
	s.drawHand(c, render.Rect{X: well.Right() + layout.Tight, Y: well.Y, W: beside - layout.Tight, H: well.H}, scene)
	if scene.Incoming > 0 {
		top := well.Bottom() - well.H*float64(min(scene.Incoming, fall.VisibleRows))/fall.VisibleRows
		count := render.Rect{X: well.X - meter - 2, Y: top - 16, W: meter - 2, H: 16}
		widget.Line(c, words.Number(scene.Incoming), count, widget.Strong(c, widget.TinySize).In(widget.Readable(c, c.Theme.Bad)).Aligned(render.Centre))
	}
	if marks != nil {
		drawLegend(c, legend, marks)
		drawColumns(c, well, layout.Bottom(numbers, 12))
	}
}

// drawHand draws hold, the falling piece and the previews in a column.
func (s *Review) drawHand(c *render.Canvas, area render.Rect, scene *coach.Scene) {
	const label, most = 15, 6
	w := s.env.Words
	pitch := min((area.H-3*label)/(most+1), 0.75*area.W)
	room := layout.In(area, 0)
	show := func(name string, kinds ...game.Kind) {
		widget.Fitted(c, name, room.CutTop(label), widget.Quiet(c, widget.TinySize).Aligned(render.Centre))
		for _, kind := range kinds {
			if at := room.CutTop(pitch); kind != game.Empty {
				c.Preview(c.Theme.Paint(kind), at.MidX(), at.MidY(), min(area.W/4.2, pitch/2.6))
			}
		}
	}
	if scene.Rules.Hold {
		show(w.Figures.Hold, scene.Held)
	}
	if queue := scene.Queue; len(queue) > 0 {
		show(w.Review.Falling, queue[0])
		show(w.Figures.Next, queue[1:min(len(queue), most)]...)
	}
}
