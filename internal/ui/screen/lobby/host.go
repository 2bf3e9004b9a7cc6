package lobby

import (
	"cmp"
	"errors"
	"fmt"

	"blockfall/game"
	"blockfall/game/versus"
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
)

// Host shows the code, and the guests who wait.
type Host struct {
	page
	spec     mode.Spec
	host     *netplay.Host // nil if the port could not be opened
	err      error
	handicap versus.Handicap
	unchosen game.Millis // for how long guests have waited with none chosen
}

// NewHost opens the usual port, unless the route has one that is open already.
func NewHost(env *screen.Env, route screen.Host) *Host {
	h := &Host{page: page{env: env, hasHandicap: true}, spec: route.Spec, host: route.Open}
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
	h.play(h.host.Update(in.Elapsed, h.name()))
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
		h.codeCommands(t)
		h.knockCommands(t)
	}
	t.Step(t.Axis(input.Left, input.Right).Or(t.Arrows(h.places().handicap)), w.Network.HandicapHint, func(by int) { h.handicap = h.handicap.Stepped(by) })
	h.commands(t, true, h.env.GoBack)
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
	terms.Handicap = h.handicap
	h.play(h.host.Accept(terms))
}

// play goes to the match against a friend, if there is one.
func (h *Host) play(friend *netplay.Friend) {
	if friend != nil {
		h.env.Go(screen.RemoteMatch{Friend: friend})
	}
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
	h.places().handicap.Draw(c, h.env.Words.HandicapText(h.handicap), h.naming == nil)
	commands.Draw(c)
}

func (h *Host) drawKnocks(c *render.Canvas) {
	w, knocks, area := &h.env.Words.Network, h.host.Knocks(), layout.Inside(h.places().lower, 0).Rect
	if err := h.host.Internet().Err; err != nil && len(knocks) == 0 {
		h.drawTrouble(c, area, err)
		return
	}
	if len(knocks) == 0 {
		help, style := w.WaitingHelp, widget.Quiet(c, widget.SmallSize)
		if h.host.OtherVersion() != nil {
			help, style.Color = w.OtherVersionCame, widget.Readable(c, c.Theme.Bad)
		}
		for out := widget.WriteCentred(c, area).Larger(2); out.Next(); {
			out.Paragraph(w.Waiting, widget.Plain(c, widget.BodySize))
			out.Paragraph(h.terms(), widget.Strong(c, widget.SmallSize))
			out.Paragraph(help, style)
		}
		return
	}
	label := w.WantsToPlay
	if at := h.host.Chosen(); at >= 0 && knocks[at].Number != "" {
		label = w.Compare
	}
	widget.LabelIn(c, label, layout.Top(area, layout.Gap), render.Start)
	for i, k := range knocks {
		row, answers := h.knockRow(i)
		if i == h.host.Chosen() {
			widget.DrawFocusBand(c, row)
		}
		text := layout.Inset(layout.Left(row, answers.X-row.X), layout.Gap, 0)
		lines := layout.Grid(layout.Centred(text, text.W, 38), 0, 1, 2)
		widget.Fitted(c, cmp.Or(string(k.Number), k.Name), lines.Next(), widget.Strong(c, widget.BodySize))
		widget.Line(c, h.noteOn(k, text.W), lines.Next(), widget.Plain(c, widget.TinySize))
	}
}

// noteOn says whether a guest has the code or, if they are known, how the two stand. Their address follows where there is room.
func (h *Host) noteOn(k netplay.Knock, width float64) string {
	const letterWidth = 7
	w, record := &h.env.Words.Network, h.env.Profile.RecordAgainst(k.Name)
	note := w.HasCode
	switch {
	case k.Number != "":
		note = w.Tag
	case record.Wins+record.Losses > 0:
		note = fmt.Sprintf(w.Record, record.Wins, record.Losses)
	}
	if long := h.env.Join(note, k.From.String()); float64(letterWidth*len(long)) <= width {
		return long
	}
	return note
}

func (h *Host) terms() string {
	return h.env.Join(h.env.RulesTitle(h.spec.Ruleset), fmt.Sprintf("%s %d", h.env.Words.Versus.FirstTo, h.spec.Wins))
}

// Needs looks at the port all the time.
func (h *Host) Needs() screen.Needs { return h.needs(h.host != nil) }

// Close closes the port, unless a match has it.
func (h *Host) Close() {
	if h.host != nil {
		h.host.Close()
	}
}
