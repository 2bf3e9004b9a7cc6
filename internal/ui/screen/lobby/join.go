package lobby

import (
	"fmt"
	"strings"

	"blockfall/input"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// spelt is the characters that a gamepad can enter, which make an address.
const spelt = "0123456789.:"

// fieldPlaces returns the parts of the upper panel, under its head.
func (j *Join) fieldPlaces() (field, help, button render.Rect) {
	_, _, rest := headOf(j.places().upper)
	room := layout.In(rest, layout.Hair)
	field = room.CutTop(52)
	button = layout.Centred(room.CutBottom(50), 260, 50)
	return field, room.Rect, button
}

// Join takes a code or an address, and waits for that host to accept.
type Join struct {
	page
	text   []rune
	edited bool           // until then, typing replaces the text
	guest  *netplay.Guest // nil while the text is being typed
	err    error
}

// NewJoin opens on the host that was last joined in this run. Given one, it joins that at once.
func NewJoin(env *screen.Env, route screen.Join) *Join {
	j := &Join{page: page{env: env}, text: []rune(env.LastJoined)}
	if route.Host != "" {
		j.text = []rune(route.Host)
		j.join()
	}
	return j
}

func (j *Join) join() {
	var to netplay.Invitation
	to, j.err = netplay.ParseInvitation(string(j.text))
	if j.err == nil {
		j.env.LastJoined = string(j.text)
		j.guest = netplay.Join(j.env.Network, to, j.name())
	}
}

// Update takes a pasted text, and follows the attempt.
func (j *Join) Update(in *input.Frame) {
	if pasted := strings.Join(strings.Fields(j.env.PastedText), " "); pasted != "" {
		j.edited = false
		j.write(pasted)
	}
	if j.guest == nil {
		return
	}
	if friend := j.guest.Update(in.Elapsed); friend != nil {
		j.env.Go(screen.RemoteMatch{Friend: friend})
	} else if j.guest.Err != nil {
		j.err = j.guest.Err
		j.Close()
	}
}

func (j *Join) write(text string) {
	if text == "" {
		return
	}
	if !j.edited {
		j.text = nil
	}
	j.text = append(j.text, []rune(text)...)
	j.text, j.edited, j.err = j.text[:min(len(j.text), netplay.MostInvitationLetters)], true, nil
}

// typeInto edits the text. A gamepad spells an address: up and down change the last character, right adds one and left erases one.
func (j *Join) typeInto(in *input.Frame) {
	j.write(in.Typed)
	onPad, last := in.LastUsed == input.Gamepad, len(j.text)-1
	switch turn := in.Axis(input.Down, input.Up); {
	case in.Nav(input.Erase) || onPad && in.Nav(input.Left):
		j.text, j.edited = j.text[:max(last, 0)], true
	case !onPad:
	case turn != 0 && last >= 0:
		j.text[last], j.edited = rune(spelt[widget.Wrap(strings.IndexRune(spelt, j.text[last]), turn, len(spelt))]), true
	case turn != 0 || in.Nav(input.Right):
		j.write("0")
	}
}

// Commands lists those of the field or, during an attempt, the way to give that up.
func (j *Join) Commands(t *widget.Table) {
	if j.namingCommands(t) {
		return
	}
	w := j.env.Words
	if j.guest != nil {
		j.commands(t, false, j.Close)
		return
	}
	t.SpellingHints()
	t.Rest(j.typeInto)
	_, _, joinButton := j.fieldPlaces()
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Network.JoinHint, Label: w.Network.Join, Area: joinButton, Lit: true}, j.join)
	_, paste, _ := headOf(j.places().upper)
	pasteKey := t.Chord(input.Paste)
	if t.Keys.Shown == input.Gamepad {
		pasteKey = t.Nav(input.Help)
	}
	t.KeyButton(paste, w.Practice.Paste, pasteKey, func() { j.env.Go(screen.Paste{AsText: true}) })
	j.commands(t, true, j.env.GoBack)
}

// Draw draws the field, over how the attempt stands.
func (j *Join) Draw(c *render.Canvas, commands *widget.Table) {
	w := &j.env.Words.Network
	j.draw(c, w.JoinTitle)
	label, _, _ := headOf(j.places().upper)
	field, help, _ := j.fieldPlaces()
	quiet, large, area := widget.Quiet(c, widget.SmallSize), widget.Strong(c, widget.LargeSize), layout.Inside(j.places().lower, 0).Rect
	widget.LabelIn(c, w.TheirCode, label, render.Start)
	widget.DrawField(c, field, j.shownIn(field), j.guest == nil && j.naming == nil, !j.edited)
	widget.Centred(c, w.JoinHelp, help, quiet)
	switch {
	case j.err != nil:
		j.drawTrouble(c, area, j.err)
	case j.guest == nil:
		widget.Centred(c, w.Reach, area, quiet)
	case j.guest.Number() != "":
		for out := widget.WriteCentred(c, area); out.Next(); {
			out.Line(string(j.guest.Number()), widget.Strong(c, widget.TitleSize))
			out.Paragraph(w.TagHelp, widget.Plain(c, widget.SmallSize))
		}
	case j.guest.Host != "":
		widget.Centred(c, fmt.Sprintf(w.WaitingFor, j.guest.Host), area, large)
	default:
		widget.Centred(c, w.Connecting, area, large)
	}
	commands.Draw(c)
}

// shownIn returns the text, without its middle if a field has no room for that.
func (j *Join) shownIn(field render.Rect) string {
	const letterWidth = 14
	half := int(field.W/letterWidth) / 2
	if len(j.text) <= 2*half {
		return string(j.text)
	}
	return string(j.text[:half]) + "…" + string(j.text[len(j.text)-half:])
}

// Needs gives the keyboard to the field, until an attempt is under way.
func (j *Join) Needs() screen.Needs {
	n := j.needs(j.guest != nil)
	if j.guest == nil && j.naming == nil {
		n.Caret, _, _ = j.fieldPlaces()
	}
	return n
}

// Close gives up any attempt.
func (j *Join) Close() {
	if j.guest != nil {
		j.guest.Close()
	}
	j.guest = nil
}
