package lobby

import (
	"errors"
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/mode"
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

func knockRow(i int) render.Rect {
	return render.Rect{X: lowerPanel.X + 12, Y: lowerPanel.Y + 42 + 44*float64(i), W: lowerPanel.W - 24, H: 42}
}

// Commands lists the answers to the chosen guest or, if the port is in use, another.
func (h *Host) Commands(t *widget.Table) {
	if h.namingCommands(t) {
		return
	}
	w := h.env.Words
	switch {
	case errors.Is(h.err, netplay.ErrPortInUse):
		area := render.Rect{X: lowerPanel.X + 28, Y: lowerPanel.Bottom() - 66, W: 260, H: 44}
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Network.OtherPort, Area: area, Lit: true}, func() { h.open(0) })
	case h.host != nil:
		area := render.Rect{X: upperPanel.Right() - 190, Y: upperPanel.Y + 18, W: 170, H: 34}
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
		r := knockRow(at)
		row := widget.Row(render.Rect{X: r.Right() - 250, Y: r.Y + 4, W: 244, H: r.H - 8}, 8, 2)
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Network.AcceptHint, Label: w.Network.Accept, Area: row.Next(), Lit: true}, h.accept)
		t.Add(widget.Command{Key: t.Nav(input.Erase), Hint: w.Network.DeclineHint, Label: w.Network.Decline, Area: row.Next()}, h.host.Decline)
	}
	for i := range knocks {
		t.Key(t.Click(knockRow(i)), "", func() { h.host.Choose(i) })
	}
}

func (h *Host) accept() {
	terms := netplay.TermsOf(h.spec, h.env.Settings.Kicks, h.env.Sessions.Seed())
	h.env.Go(screen.RemoteMatch{Friend: h.host.Accept(terms)})
}

// Draw draws the code and the addresses, over the guests.
func (h *Host) Draw(c *render.Canvas, commands *widget.Table) {
	h.draw(c, h.env.Words.Network.HostTitle)
	terms := h.env.Join(h.env.RulesTitle(h.spec.Ruleset), fmt.Sprintf("%s %d", h.env.Words.Versus.FirstTo, h.spec.Wins))
	c.Text(terms, upperPanel.Right(), 56, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Align: render.End, MaxWidth: 300})
	if h.host == nil {
		c.Text(h.env.Words.Network.NotHosting, upperPanel.MidX(), upperPanel.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Quiet, Align: render.Centre})
		h.drawTrouble(c, h.err)
	} else {
		h.drawCode(c)
		h.drawKnocks(c)
	}
	commands.Draw(c)
}

func (h *Host) drawCode(c *render.Canvas) {
	w, x := &h.env.Words.Network, upperPanel.X+28
	widget.Label(c, w.YourCode, x, upperPanel.Y+36, render.Start)
	c.Text(h.invitation(), upperPanel.MidX(), upperPanel.Y+102, render.Style{Size: 52, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: upperPanel.W - 56})
	help := w.CodeHelp
	if h.host.Addresses[0].Addr().IsLoopback() {
		help = w.NoNetwork
	}
	c.Text(help, upperPanel.MidX(), upperPanel.Y+154, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: upperPanel.W - 40})
	style := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: upperPanel.W - 56}
	for i, a := range h.host.Addresses[:min(len(h.host.Addresses), mostAddresses)] {
		line := fmt.Sprintf(w.Address, a)
		if code := netplay.Code(a); i > 0 && code != "" {
			line = h.env.Join(line, code)
		}
		c.Text(line, upperPanel.MidX(), upperPanel.Y+196+22*float64(i), style)
	}
}

func (h *Host) drawKnocks(c *render.Canvas) {
	w, knocks := &h.env.Words.Network, h.host.Knocks()
	if len(knocks) == 0 {
		style := render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: lowerPanel.W - 80}
		c.Text(w.Waiting, lowerPanel.MidX(), lowerPanel.Y+80, style)
		style.Size, style.Color = widget.SmallSize, c.Theme.Quiet
		help := w.WaitingHelp
		if h.host.OtherVersion() != nil {
			help, style.Color = w.OtherVersionCame, widget.Readable(c, c.Theme.Bad)
		}
		widget.Paragraph(c, help, lowerPanel.MidX(), lowerPanel.Y+120, style)
		return
	}
	widget.Label(c, w.WantsToPlay, lowerPanel.X+28, lowerPanel.Y+24, render.Start)
	for i, k := range knocks {
		r := knockRow(i)
		if i == h.host.Chosen() {
			widget.DrawFocusBand(c, r)
		}
		c.Text(k.Name, r.X+16, r.MidY(), render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true, MaxWidth: 226})
		c.Text(fmt.Sprintf(w.Tag, k.Tag), r.X+252, r.Y+12, render.Style{Size: widget.TinySize, Color: c.Theme.Text, Bold: true, MaxWidth: 190})
		c.Text(k.From.String(), r.X+252, r.Y+30, render.Style{Size: widget.TinySize, Color: c.Theme.Text, MaxWidth: 190})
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
