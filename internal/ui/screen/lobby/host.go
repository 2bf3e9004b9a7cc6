package lobby

import (
	"errors"
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// settleTime is how long a guest waits before they are chosen unasked, so that an Enter meant for one who has just gone takes nobody else.
	settleTime game.Millis = 500
	// mostAddresses is how many there is room to list.
	mostAddresses = 3
)

// Host shows the code, and the guests who wait.
type Host struct {
	page
	spec     mode.Spec
	host     *netplay.Host // nil if the port could not be opened
	err      error
	unchosen game.Millis // for how long guests have waited with none chosen
}

// NewHost opens the usual port, unless the route has one that is open already.
func NewHost(env *screen.Env, route screen.Host) *Host {
	h := &Host{page: page{env: env}, spec: route.Spec, host: route.Open}
	if h.host == nil {
		h.open(netplay.DefaultPort)
	}
	return h
}

func (h *Host) open(port int) { h.host, h.err = netplay.Open(h.env.Network, port) }

// Update lets guests in, and chooses the first of them.
func (h *Host) Update(in *input.Frame) {
	if h.host == nil {
		return
	}
	h.host.Update(in.Elapsed, h.name())
	h.unchosen += in.Elapsed
	if len(h.host.Knocks()) == 0 || h.host.Chosen() >= 0 {
		h.unchosen = 0
	} else if h.unchosen >= settleTime {
		h.host.Choose(0)
		h.env.Cues.Play(sound.PassBest)
	}
}

// knockRow returns a guest's row, and in it the place of the answers.
func (h *Host) knockRow(i int) (row, answers render.Rect) {
	list := layout.In(layout.Grown(h.places().lower, -layout.Tight), 0)
	list.CutTop(26)
	row = layout.Grid(list.Rect, 0, 1, netplay.MostKnocks).At(i)
	return row, layout.Right(layout.Centred(row, row.W-layout.Tight, 34), min(row.W/2.3, 244))
}

// troublePlaces returns the room for what went wrong, over the button for another port.
func (h *Host) troublePlaces() (words, button render.Rect) {
	room := layout.Inside(h.places().lower, layout.Tight)
	button = layout.Left(room.CutBottom(44), 260)
	return room.Rect, button
}

// Commands lists the answers to the chosen guest or, if the port is in use, another.
func (h *Host) Commands(t *widget.Table) {
	if h.namingCommands(t) {
		return
	}
	w := h.env.Words
	switch {
	case errors.Is(h.err, netplay.ErrPortInUse):
		_, area := h.troublePlaces()
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Network.OtherPort, Area: area, Lit: true}, func() { h.open(0) })
	case h.host != nil:
		_, area, _ := headOf(h.places().upper)
		t.KeyButton(area, w.Network.Copy, t.Chord(input.Copy), func() { h.env.Go(screen.CopyText{Text: h.invitation(), Done: w.Network.Copied}) })
		h.knockCommands(t)
	}
	h.commands(t, true, h.env.GoBack)
}

// invitation returns the code or, where there is none, the address.
func (h *Host) invitation() string {
	if code := netplay.Code(h.host.Addresses[0]); code != "" {
		return code
	}
	return h.host.Addresses[0].String()
}

func (h *Host) knockCommands(t *widget.Table) {
	w, knocks := h.env.Words, h.host.Knocks()
	if len(knocks) > 1 {
		t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(by int) { h.host.Choose(widget.Wrap(h.host.Chosen(), by, len(knocks))) })
	}
	if at := h.host.Chosen(); at >= 0 {
		_, answers := h.knockRow(at)
		row := layout.Row(answers, layout.Tight, 2)
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Network.AcceptHint, Label: w.Network.Accept, Area: row.Next(), Lit: true}, h.accept)
		t.Add(widget.Command{Key: t.Nav(input.Erase), Hint: w.Network.DeclineHint, Label: w.Network.Decline, Area: row.Next()}, h.host.Decline)
	}
	for i := range knocks {
		row, _ := h.knockRow(i)
		t.Key(t.Click(row), "", func() { h.host.Choose(i) })
	}
}

func (h *Host) accept() {
	terms := netplay.TermsOf(h.spec, h.env.Settings.Kicks, h.env.Sessions.Seed())
	h.env.Go(screen.RemoteMatch{Friend: h.host.Accept(terms)})
}

// Draw draws the code and the addresses, over the guests.
func (h *Host) Draw(c *render.Canvas, commands *widget.Table) {
	h.draw(c, h.env.Words.Network.HostTitle)
	if h.host == nil {
		widget.Centred(c, h.env.Words.Network.NotHosting, layout.Inside(h.places().upper, 0).Rect, widget.Quiet(c, widget.BodySize))
		words, _ := h.troublePlaces()
		h.drawTrouble(c, words, h.err)
	} else {
		h.drawCode(c)
		h.drawKnocks(c)
	}
	commands.Draw(c)
}

func (h *Host) drawCode(c *render.Canvas) {
	w := &h.env.Words.Network
	label, _, rest := headOf(h.places().upper)
	widget.LabelIn(c, w.YourCode, label, render.Start)
	help := w.CodeHelp
	if h.host.Addresses[0].Addr().IsLoopback() {
		help = w.NoNetwork
	}
	terms := h.env.Join(h.env.RulesTitle(h.spec.Ruleset), fmt.Sprintf("%s %d", h.env.Words.Versus.FirstTo, h.spec.Wins))
	for out := widget.WriteCentred(c, rest).Larger(2); out.Next(); {
		out.Line(h.invitation(), widget.Strong(c, min(52, rest.W/9)))
		out.Paragraph(help, widget.Plain(c, widget.SmallSize))
		out.Line(terms, widget.Strong(c, widget.SmallSize))
		for i, a := range h.host.Addresses[:min(len(h.host.Addresses), mostAddresses)] {
			line := fmt.Sprintf(w.Address, a)
			if code := netplay.Code(a); i > 0 && code != "" {
				line = h.env.Join(line, code)
			}
			out.Line(line, widget.Quiet(c, widget.TinySize))
		}
	}
}

func (h *Host) drawKnocks(c *render.Canvas) {
	w, knocks, area := &h.env.Words.Network, h.host.Knocks(), layout.Inside(h.places().lower, 0).Rect
	if len(knocks) == 0 {
		help, style := w.WaitingHelp, widget.Quiet(c, widget.SmallSize)
		if h.host.OtherVersion() != nil {
			help, style.Color = w.OtherVersionCame, widget.Readable(c, c.Theme.Bad)
		}
		for out := widget.WriteCentred(c, area).Larger(2); out.Next(); {
			out.Paragraph(w.Waiting, widget.Plain(c, widget.BodySize))
			out.Paragraph(help, style)
		}
		return
	}
	widget.LabelIn(c, w.WantsToPlay, layout.Top(area, layout.Gap), render.Start)
	for i, k := range knocks {
		row, answers := h.knockRow(i)
		if i == h.host.Chosen() {
			widget.DrawFocusBand(c, row)
		}
		text := layout.Inset(layout.Left(row, answers.X-row.X), layout.Gap, 0)
		lines := layout.Grid(layout.Centred(text, text.W, 38), 0, 1, 2)
		widget.Fitted(c, k.Name, lines.Next(), widget.Strong(c, widget.BodySize))
		widget.Line(c, h.env.Join(fmt.Sprintf(w.Tag, k.Tag), k.From.String()), lines.Next(), widget.Plain(c, widget.TinySize))
	}
}

// Needs looks at the port all the time.
func (h *Host) Needs() screen.Needs { return h.needs(h.host != nil) }

// Close closes the port, unless a match has it.
func (h *Host) Close() {
	if h.host != nil {
		h.host.Close()
	}
}
