package widget

import (
	"github.com/rivo/uniseg"

	"blockfall/render"
)

// DrawFocusBand draws the light band behind the row of a panel that has the focus.
func DrawFocusBand(c *render.Canvas, r render.Rect) {
	c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Line, 0.6))
	c.Fill(render.Rect{X: r.X, Y: r.Y, W: 4, H: r.H}, c.Theme.Accent)
}

// TabArea returns the place of one of so many tabs in a row. A longer title has more room, so that the gaps, in letters, are even.
func TabArea(row render.Rect, gap, index, count int, title func(int) string) render.Rect {
	var before, own, all float64
	for i := range count {
		letters := float64(uniseg.StringWidth(title(i)) + gap)
		if i == index {
			before, own = all, letters
		}
		all += letters
	}
	return render.Rect{X: row.X + row.W*before/all, Y: row.Y, W: row.W * own / all, H: row.H}
}

// DrawTab draws a tab's title, over a line if it is open.
func DrawTab(c *render.Canvas, r render.Rect, title string, open bool) {
	style := render.Style{Size: BodySize, Color: render.Mix(c.Theme.Quiet, c.Theme.Text, 0.4), Bold: true, Align: render.Centre, MaxWidth: r.W - 8}
	// Tabs have room by their letters, so all of a row take the smaller size together.
	if r.W/float64(uniseg.StringWidth(title)+3) < 8.4 {
		style.Size = SmallSize
	}
	if open {
		style.Color = c.Theme.Text
		width := c.TextWidth(title, style)
		c.Fill(render.Rect{X: r.MidX() - width/2, Y: r.Bottom() - 3, W: width, H: 4}, c.Theme.Lit)
	}
	c.Text(title, r.MidX(), r.MidY()-1, style)
}
