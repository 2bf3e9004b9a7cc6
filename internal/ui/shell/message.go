package shell

import (
	"strings"

	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

var (
	messageArea    = render.Rect{X: 200, Y: 200, W: 560, H: 290}
	messageButtons = render.Rect{X: 232, Y: 416, W: 496, H: 46}
)

// messagePage is a page with a title, a few words and buttons.
type messagePage struct {
	screen.Message
	env   *screen.Env
	focus int

	writes store.Writes // of the receipt's file
	stored string       // what can be said of the receipt
	advice string
}

func (m *messagePage) Update(*input.Frame) {
	if m.Receipt.Text != "" {
		m.stored, m.writes = redeem(m.Receipt, m.env)
	}
}

func (m *messagePage) Commands(t *widget.Table) {
	t.Choose(&m.focus, "")
	row := widget.Row(messageButtons, 12, len(m.Choices))
	for _, choice := range m.Choices {
		t.Button(row.Next(), choice.Label, func() { m.env.Go(choice.Route) })
	}
	t.Key(t.Nav(input.Back), m.env.Words.Hints.Back, func() { m.env.Go(m.Choices[len(m.Choices)-1].Route) })
}

func (m *messagePage) Draw(c *render.Canvas, commands *widget.Table) {
	widget.HuedPanel(c, messageArea, m.env.Hue(c))
	widget.Title(c, m.Title, messageButtons.X, messageArea.Y+48, messageButtons.W, c.Theme.Gold)
	text := strings.Join(strings.Fields(m.Text+" "+m.stored+" "+m.advice), " ")
	widget.Paragraph(c, text, messageButtons.X, messageArea.Y+98, render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, MaxWidth: messageButtons.W})
	commands.Draw(c)
}

func (m *messagePage) Needs() screen.Needs {
	if m.Receipt.Text != "" && (m.stored == "" || !m.writes.Done()) {
		return screen.Needs{Sleep: screen.Waiting}
	}
	return screen.Needs{Sleep: screen.Still}
}

func (m *messagePage) Close() {}
