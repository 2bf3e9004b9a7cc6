package screen

import (
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	noticeArea    = render.Rect{X: 200, Y: 200, W: 560, H: 290}
	noticeButtons = render.Rect{X: 232, Y: 416, W: 496, H: 46}
)

// notice is a page with a title, a few words and buttons. The last one goes back.
type notice struct {
	keys        *input.Keymap
	words       *words.Words
	title, text string
	buttons     ui.Buttons
}

func (n *notice) needs() Needs { return Needs{Sleep: still} }

func (n *notice) update(in *input.Frame) {
	if in.Nav(input.Back) {
		n.buttons.Items[len(n.buttons.Items)-1].Do()
	} else {
		n.buttons.Update(in)
	}
}

func (n *notice) draw(c *render.Canvas) {
	c.Fill(noticeArea, c.Theme.Panel)
	c.Text(n.title, noticeButtons.X, noticeArea.Y+48, render.Style{Size: 34, Color: c.Theme.Text, Bold: true, MaxWidth: noticeButtons.W})
	ui.Paragraph(c, n.text, noticeButtons.X, noticeArea.Y+98, render.Style{Size: 17, Color: c.Theme.Quiet, MaxWidth: noticeButtons.W})
	n.buttons.Draw(c, true)
	w := &n.words.Hints
	ui.Hints(c, ui.Hint{Key: n.keys.NavLabel(input.Confirm), Does: w.Select}, ui.Hint{Key: n.keys.NavLabel(input.Back), Does: w.Back})
}
