package trying

import (
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The heights of the panel on a tall page, where it stands over the board.
const (
	LowPanel  = 200
	HighPanel = 280
)

// parts returns where the board and the panel stand. Over a low panel, the board takes the row of hints too.
func (s *Screen) parts() (field board.Field, panel render.Rect) {
	page := s.Env.Page
	stage, height := page.Stage(), s.PanelHeight
	if height == LowPanel {
		stage = page.WholeStage()
		height *= max(540/page.W, 1)
	}
	area, panel := board.SideBySide(page, stage, 256, height)
	return s.fieldIn(area), panel
}

// PanelRoom returns the room in the panel over so many buttons, and their places.
func (s *Screen) PanelRoom(buttons int) (room layout.Room, places layout.Places) {
	_, panel := s.parts()
	room = layout.Inside(panel, layout.Tight)
	columns, height := 1, layout.Clamp(panel.H/17, 32, 40)
	if s.Env.Page.Tall {
		room.Rect = layout.Inset(panel, layout.Gap, layout.Tight)
		columns, height = layout.Rows(buttons, layout.Rows(buttons, 3)), 34
	}
	const gap = 6
	places = layout.Grid(room.CutBottom(layout.Span(layout.Rows(buttons, columns), height, gap)), gap, columns, buttons)
	return room, places
}

// PanelButtons returns the places of so many buttons, at the foot of the panel.
func (s *Screen) PanelButtons(count int) layout.Places {
	_, places := s.PanelRoom(count)
	return places
}

// DrawBench draws the board with some marks on it, and the empty panel. It returns the well.
func (s *Screen) DrawBench(c *render.Canvas, marks ...board.Mark) render.Rect {
	field, panel := s.parts()
	s.Bench.Draw(c, field, marks...)
	s.drawGarbage(c, field)
	widget.HuedPanel(c, panel, c.Theme.Blocks[s.Bench.Hue])
	return field.Well
}

// DrawConfetti celebrates the end of a try, round the well.
func (s *Screen) DrawConfetti(c *render.Canvas, well render.Rect) {
	board.DrawConfetti(c, layout.Grown(well, 20), s.SinceEnd)
}

// DrawDemoTag tells the player to watch, while an answer is being played.
func (s *Screen) DrawDemoTag(c *render.Canvas, well render.Rect) {
	if s.Demo != nil {
		widget.Tag(c, s.Env.Words.Learn.Watch, well.MidX(), well.Y+well.H/5, widget.BodySize, render.Centre)
	}
}

// WriteHead writes a panel's label and its title. On a tall page they share a line.
func (s *Screen) WriteHead(c *render.Canvas, out *widget.Writer, label, title string) {
	hue := c.Theme.Blocks[s.Bench.Hue]
	if !s.Env.Page.Tall || title == "" {
		out.HuedLabel(label, hue)
		out.Paragraph(title, widget.Strong(c, widget.LargeSize))
		return
	}
	line := layout.In(out.Take(24), layout.Gap)
	line.CutRight(widget.Line(c, label, layout.Right(line.Rect, 0.45*line.W), widget.Strong(c, widget.TinySize).In(widget.HeadingInk(c, hue)).Aligned(render.End)))
	widget.Fitted(c, title, line.Rect, widget.Strong(c, widget.LargeSize))
}

// Said is the style of what a panel says.
func Said(c *render.Canvas) render.Style { return widget.Plain(c, widget.SmallSize) }

// Aside is that of what matters less.
func Aside(c *render.Canvas) render.Style { return widget.Quiet(c, widget.SmallSize) }

// Stressed is that of what matters most.
func Stressed(c *render.Canvas) render.Style { return widget.Strong(c, widget.SmallSize) }

// GoodNews is that of a win.
func GoodNews(c *render.Canvas) render.Style { return Stressed(c).In(widget.Readable(c, c.Theme.Good)) }

// BadNews is that of a miss or a threat.
func BadNews(c *render.Canvas) render.Style { return Stressed(c).In(widget.Readable(c, c.Theme.Bad)) }

// Write returns a writer for a part of the panel. Beside the board there is room for larger type.
func (s *Screen) Write(c *render.Canvas, area render.Rect) widget.Writer {
	if s.Env.Page.Tall {
		return widget.Write(c, area)
	}
	return widget.Write(c, area).Larger(int(area.W-200) / 45)
}

// WriteWaiting names any rows of garbage that wait.
func (s *Screen) WriteWaiting(c *render.Canvas, out *widget.Writer, rows int) {
	if rows > 0 {
		out.Paragraph(c.Format(s.Env.Words.Review.Waiting, rows), BadNews(c))
	}
}

// ToolKey returns a menu's key, unless the player steers with it. On a gamepad those all steer, so an
// action that a challenge has no use for lends its button.
func ToolKey(t *widget.Table, key input.Nav, button input.Action) widget.Key {
	if t.In.LastUsed == input.Gamepad || t.Keys.Shown == input.Gamepad && !t.In.Nav(key) {
		return t.Bound(button)
	}
	for a := range input.ActionCount {
		if t.Keys.Pressed(t.In, a) {
			return widget.Key{Label: t.Keys.NavLabel(key)}
		}
	}
	return t.Nav(key)
}

// Field returns where the board stands.
func (s *Screen) Field() board.Field {
	field, _ := s.parts()
	return field
}

// PraiseStyle is that of "Well done", in a box over the board.
func PraiseStyle(c *render.Canvas, box render.Rect) render.Style {
	return render.Style{Size: widget.TitleSize, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre, MaxWidth: box.W - 40}
}
