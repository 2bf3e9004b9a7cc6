package lobby

import (
	"fmt"
	"strings"

	"blockfall/input"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// mostTyped is how many characters the field takes.
const mostTyped = 80

var (
	addressField = render.Rect{X: upperPanel.X + 28, Y: upperPanel.Y + 58, W: upperPanel.W - 56, H: 56}
	joinButton   = render.Rect{X: upperPanel.MidX() - 130, Y: upperPanel.Bottom() - 80, W: 260, H: 56}
)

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
	var address string
	address, j.err = netplay.ParseAddress(string(j.text))
	if j.err == nil {
		j.env.LastJoined = string(j.text)
		j.guest = netplay.Join(j.env.Network, address, j.name())
	}
}

// Update takes a pasted text, and follows the attempt.
func (j *Join) Update(in *input.Frame) {
	if pasted := strings.TrimSpace(j.env.PastedText); pasted != "" {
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
	j.text = append(j.text, []rune(strings.ReplaceAll(text, "\n", " "))...)
	j.text, j.edited, j.err = j.text[:min(len(j.text), mostTyped)], true, nil
}

// typeInto edits the text. A gamepad spells a code: up and down change the last digit, right adds one and left erases one.
func (j *Join) typeInto(in *input.Frame) {
	j.write(in.Typed)
	onPad, last := in.LastUsed == input.Gamepad, len(j.text)-1
	switch turn := in.Axis(input.Down, input.Up); {
	case in.Nav(input.Erase) || onPad && in.Nav(input.Left):
		j.text, j.edited = j.text[:max(last, 0)], true
	case !onPad:
	case turn != 0 && last >= 0:
		j.text[last], j.edited = '0'+rune(widget.Wrap(int(j.text[last]-'0'), turn, 10)), true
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
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Network.JoinHint, Label: w.Network.Join, Area: joinButton, Lit: true}, j.join)
	paste := render.Rect{X: upperPanel.Right() - 198, Y: upperPanel.Y + 16, W: 170, H: 34}
	t.KeyButton(paste, w.Practice.Paste, t.Chord(input.Paste), func() { j.env.Go(screen.Paste{AsText: true}) })
	j.commands(t, true, j.env.GoBack)
}

// Draw draws the field, over how the attempt stands.
func (j *Join) Draw(c *render.Canvas, commands *widget.Table) {
	w := &j.env.Words.Network
	j.draw(c, w.JoinTitle)
	widget.Label(c, w.TheirCode, addressField.X, upperPanel.Y+36, render.Start)
	widget.DrawField(c, addressField, string(j.text), j.guest == nil && j.naming == nil, !j.edited)
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: addressField.W}
	c.Text(w.JoinHelp, upperPanel.MidX(), addressField.Bottom()+30, style)
	large := render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: addressField.W}
	switch {
	case j.err != nil:
		j.drawTrouble(c, j.err)
	case j.guest == nil:
		widget.Paragraph(c, w.Reach, lowerPanel.MidX(), lowerPanel.MidY()-12, style)
	case j.guest.Tag == 0:
		c.Text(w.Connecting, lowerPanel.MidX(), lowerPanel.MidY(), large)
	default:
		c.Text(fmt.Sprintf(w.WaitingFor, j.guest.Host), lowerPanel.MidX(), lowerPanel.MidY()-20, large)
		c.Text(fmt.Sprintf(w.TagHelp, j.guest.Tag), lowerPanel.MidX(), lowerPanel.MidY()+20, style)
	}
	commands.Draw(c)
}

// Needs gives the keyboard to the field, until an attempt is under way.
func (j *Join) Needs() screen.Needs {
	n := j.needs(j.guest != nil)
	if j.guest == nil && j.naming == nil {
		n.Caret = addressField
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
