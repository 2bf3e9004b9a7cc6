package shell

import (
	"strings"

	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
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

// places returns the panel, and in it the words and the buttons.
func (m *messagePage) places() (panel, words, buttons render.Rect) {
	body := m.env.Page.Body().Rect
	panel = layout.Centred(body, 580, 170_000/min(body.W, 580))
	room := layout.In(layout.Grown(panel, -layout.Roomy), layout.Gap)
	buttons = room.CutBottom(46)
	return panel, room.Rect, buttons
}

func (m *messagePage) Commands(t *widget.Table) {
	t.Choose(&m.focus, "")
	_, _, buttons := m.places()
	row := layout.Row(buttons, layout.Gap, len(m.Choices))
	for _, choice := range m.Choices {
		t.Button(row.Next(), choice.Label, func() { m.env.Go(choice.Route) })
	}
	t.Key(t.Nav(input.Back), m.env.Words.Hints.Back, func() { m.env.Go(m.Choices[len(m.Choices)-1].Route) })
}

func (m *messagePage) Draw(c *render.Canvas, commands *widget.Table) {
	panel, words, _ := m.places()
	widget.HuedPanel(c, panel, m.env.HueColor(c))
	text := strings.Join(strings.Fields(m.Text+" "+m.stored+" "+m.advice), " ")
	for out := widget.Write(c, words); out.Next(); {
		out.Title(m.Title, c.Theme.Gold)
		out.Take(0)
		out.Paragraph(text, widget.Quiet(c, widget.BodySize))
	}
	commands.Draw(c)
}

func (m *messagePage) Needs() screen.Needs {
	n := screen.PlainPage()
	if m.Receipt.Text != "" && (m.stored == "" || !m.writes.Done()) {
		n.Sleep = screen.Waiting
	}
	return n
}

func (m *messagePage) Close() {}
