package trying

import (
	"blockfall/game/fall"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// laneWidth is the room that the bar of garbage takes, beyond what every well has beside it.
const laneWidth = 16

// onShow returns the setup of the game on the board, or nil before there is one.
func (s *Screen) onShow() *fall.Setup {
	switch {
	case s.Demo != nil:
		return &s.Demo.try.Start
	case s.Session != nil:
		return &s.Try.Start
	default:
		return nil
	}
}

// fieldIn lays the board out. If the challenge has garbage, all on the well's left makes way for the bar.
func (s *Screen) fieldIn(area render.Rect) board.Field {
	if start := s.onShow(); start == nil || start.Waiting == 0 && start.Coming == (fall.Coming{}) {
		return s.Bench.Field(area)
	}
	f := s.Bench.Field(layout.Right(area, area.W-laneWidth))
	f.Left.X -= laneWidth
	f.Hold.X -= laneWidth
	return f
}

// NextAttack returns the rows of the attack that is still to come, and how many pieces lock before it does.
func (s *Screen) NextAttack() (rows, pieces int) {
	start := s.onShow()
	if start == nil {
		return 0, 0
	}
	for i, rows := range start.Coming[min(s.Bench.Game.Stats().Pieces, len(start.Coming)):] {
		if rows > 0 {
			return int(rows), i + 1
		}
	}
	return 0, 0
}

// drawGarbage draws a block for each row that waits and a frame for each that is foretold, under their number.
func (s *Screen) drawGarbage(c *render.Canvas, f board.Field) {
	const width, numberHeight = 27, 28
	waiting, coming := s.Bench.Game.Incoming(), 0
	if s.Foretells {
		coming, _ = s.NextAttack()
	}
	rows := min(waiting+coming, fall.VisibleRows-1)
	if rows == 0 {
		return
	}
	lane := layout.Bottom(f.Well, f.Cell()*float64(rows)+numberHeight)
	lane.X, lane.W = f.Well.X-width-layout.Tight, width
	c.Fill(lane, c.Theme.Well)
	for row := range rows {
		block := render.Rect{X: lane.X + 3, Y: lane.Bottom() - f.Cell()*float64(row+1), W: width - 6, H: f.Cell() - 2}
		if row < waiting {
			c.Fill(block, c.Theme.Bad)
		} else {
			c.Outline(block, 2, c.Theme.Bad)
		}
	}
	count, style := waiting, widget.Strong(c, widget.LargeSize).In(widget.Readable(c, c.Theme.Bad))
	if waiting == 0 {
		count, style = coming, widget.Quiet(c, widget.LargeSize)
	}
	if count >= 10 {
		style.Size = widget.BodySize
	}
	widget.Line(c, c.Format("%d", count), layout.Top(lane, numberHeight), style.Aligned(render.Centre))
}
