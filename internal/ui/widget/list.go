package widget

import (
	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

// List is a panel of rows that scroll, of which one is chosen.
type List struct {
	Rows   []ListRow
	Chosen int
	// Picture, if it is set, draws one at the start of each row. The rows are then higher.
	Picture func(c *render.Canvas, row int, area render.Rect)

	scroll Scroll
}

// ListRow is a text, and a note at its end.
type ListRow struct{ Text, Note string }

func (l *List) places(panel render.Rect) (rows layout.Places, bar render.Rect, inView int) {
	height := 32.0
	if l.Picture != nil {
		height = 56
	}
	room := layout.In(layout.Inset(panel, 1, layout.Tight), 0)
	bar = room.CutRight(ScrollBarWidth)
	return layout.Column(layout.Top(room.Rect, height), 0), bar, max(int(room.H/height), 1)
}

// Update follows the wheel and the scroll bar.
func (l *List) Update(in *input.Frame, panel render.Rect) {
	_, bar, inView := l.places(panel)
	l.Chosen = l.scroll.Follow(in, bar, l.Chosen, len(l.Rows))
	l.scroll.Show(l.Chosen, inView, len(l.Rows))
}

// Commands lists the ways through the rows. Enter or a click opens one, unless open is nil.
func (l *List) Commands(t *Table, panel render.Rect, open func(row int)) {
	rows, bar, inView := l.places(panel)
	choose := func(row int) {
		l.Chosen = max(min(row, len(l.Rows)-1), 0)
		l.scroll.Show(l.Chosen, inView, len(l.Rows))
	}
	t.Step(t.Axis(input.Up, input.Down), t.words.Hints.Choose, func(by int) { choose(l.Chosen + by) })
	t.Step(t.Axis(input.PageUp, input.PageDown), "", func(by int) { choose(l.Chosen + by*inView) })
	t.Target(bar)
	for i := range min(inView, len(l.Rows)-l.scroll.Top) {
		t.Key(t.Click(rows.At(i)), "", func() {
			choose(l.scroll.Top + i)
			if open != nil {
				open(l.Chosen)
			}
		})
	}
	if open != nil && len(l.Rows) > 0 {
		t.Key(t.Nav(input.Confirm), t.words.Hints.Select, func() { open(l.Chosen) })
	}
}

// Draw draws the panel and the rows in view.
func (l *List) Draw(c *render.Canvas, panel render.Rect, hue render.Color) {
	HuedPanel(c, panel, hue)
	rows, bar, inView := l.places(panel)
	for i := range min(inView, len(l.Rows)-l.scroll.Top) {
		row, room := l.Rows[l.scroll.Top+i], layout.In(layout.Inset(rows.At(i), layout.Gap, 0), layout.Gap)
		if l.scroll.Top+i == l.Chosen {
			DrawFocusBand(c, rows.At(i))
		}
		if l.Picture != nil {
			l.Picture(c, l.scroll.Top+i, layout.Inset(room.CutLeft(room.H), 0, layout.Hair))
		}
		if row.Note != "" {
			room.CutRight(Fitted(c, row.Note, layout.Right(room.Rect, 0.45*room.W), Quiet(c, SmallSize).Aligned(render.End)))
		}
		Line(c, row.Text, room.Rect, Plain(c, SmallSize))
	}
	l.scroll.Draw(c, bar, inView, len(l.Rows))
}
