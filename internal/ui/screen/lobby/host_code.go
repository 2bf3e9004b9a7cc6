package lobby

import (
	"fmt"
	"slices"

	"blockfall/input"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// codePlaces returns the parts of the upper panel.
func (h *Host) codePlaces() (words render.Rect, buttons layout.Places) {
	room := layout.Inside(h.places().upper, layout.Tight)
	buttons = layout.Row(layout.Centred(room.CutBottom(38), 520, 38), layout.Tight, 2)
	return room.Rect, buttons
}

// codeCommands lists the copy, and the choice of where the code is to work. The code is not whole until the router has answered.
func (h *Host) codeCommands(t *widget.Table) {
	w, internet := &h.env.Words.Network, h.host.Internet()
	_, buttons := h.codePlaces()
	copyKey := t.Chord(input.Copy)
	if t.Keys.Shown == input.Gamepad {
		copyKey = t.Nav(input.Help)
	}
	t.Add(widget.Command{Key: copyKey, Label: w.Copy, Area: buttons.Next(), ShowKey: true, Off: internet.IsPending()}, func() {
		h.env.Go(screen.CopyText{Text: h.host.Code(), Done: w.Copied})
	})
	label := w.Internet
	if internet.IsWanted {
		label = w.InternetOff
	}
	t.KeyButton(buttons.Next(), label, t.Nav(input.NewGame), func() { h.host.SetInternet(!internet.IsWanted) })
}

func (h *Host) drawCode(c *render.Canvas) {
	const letterWidth = 11
	w, internet := &h.env.Words.Network, h.host.Internet()
	area, _ := h.codePlaces()
	own := h.host.OwnAddress()
	help := w.CodeHelp
	switch {
	case internet.IsPending():
		help = w.Asking
	case internet.Address.IsValid():
		help = w.Reachable
	case own.Addr().IsLoopback():
		help = w.NoNetwork
	}
	typed := own.String()
	if own.Port() == netplay.DefaultPort {
		typed = own.Addr().String()
	}
	code := []byte(h.host.Code())
	lines := layout.Rows(len(code), int(area.W/letterWidth))
	for out := widget.WriteCentred(c, area); out.Next(); {
		out.Label(w.YourCode)
		for line := range slices.Chunk(code, layout.Rows(len(code), lines)) {
			out.Line(string(line), widget.Strong(c, widget.BodySize))
		}
		out.Paragraph(help, widget.Plain(c, widget.SmallSize))
		out.Paragraph(fmt.Sprintf(w.Nearby, typed), widget.Quiet(c, widget.SmallSize))
	}
}
