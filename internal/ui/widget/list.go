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

	scroll Scroll
}

// ListRow is a text, and a note at its end.
type ListRow struct{ Text, Note string }

const listRowHeight = 32

func listPlaces(panel render.Rect) (rows layout.Places, bar render.Rect, inView int) {
	room := layout.In(layout.Inset(panel, 1, layout.Tight), 0)
	bar = room.CutRight(ScrollBarWidth)
	return layout.Column(layout.Top(room.Rect, listRowHeight), 0), bar, max(int(room.H/listRowHeight), 1)
}

// Update follows the wheel and the scroll bar.
func (l *List) Update(in *input.Frame, panel render.Rect) {
	_, bar, inView := listPlaces(panel)
	l.Chosen = l.scroll.Follow(in, bar, l.Chosen, len(l.Rows))
	l.scroll.Show(l.Chosen, inView, len(l.Rows))
}

// Commands lists the ways through the rows. Enter or a click opens one, unless open is nil.
func (l *List) Commands(t *Table, panel render.Rect, open func(row int)) {
	rows, bar, inView := listPlaces(panel)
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
	rows, bar, inView := listPlaces(panel)
	for i := range min(inView, len(l.Rows)-l.scroll.Top) {
		row, room := l.Rows[l.scroll.Top+i], layout.In(layout.Inset(rows.At(i), layout.Gap, 0), layout.Gap)
		if l.scroll.Top+i == l.Chosen {
			DrawFocusBand(c, rows.At(i))
		}
		if row.Note != "" {
			room.CutRight(Fitted(c, row.Note, layout.Right(room.Rect, 0.45*room.W), Quiet(c, SmallSize).Aligned(render.End)))
		}
		Line(c, row.Text, room.Rect, Plain(c, SmallSize))
	}
	l.scroll.Draw(c, bar, inView, len(l.Rows))
}
