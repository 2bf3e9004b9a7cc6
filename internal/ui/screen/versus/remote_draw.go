package versus

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws both boards, the delay, and whatever the match is waiting for.
func (f *Remote) Draw(c *render.Canvas, commands *widget.Table) {
	const middle = render.Width / 2
	w := &f.env.Words.Network
	f.drawBoards(c, "")
	if f.ended() {
		widget.Paragraph(c, f.rematchText(), middle, middleButton.Y-56, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: 220})
	} else {
		f.drawDelay(c)
	}
	if f.match.Countdown > 0 {
		// The guest did not choose the rules.
		style := render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: 200}
		c.Text(f.env.RulesTitle(f.match.Spec.Ruleset), middle, middleButton.Y, style)
	}

	// A notice lies over the friend's board, since the player's own may still be in play.
	notice := render.Rect{X: middle + 10, Y: 250, W: 450, H: 64}
	switch {
	case f.ended():
	case f.leaving > 0:
		drawNotice(c, notice, fmt.Sprintf(w.LeaveAgain, f.env.Keys.EscapeLabel()))
	case f.match.HeldFor >= shownHold:
		drawNotice(c, notice, c.Format(w.Holding, int(max(f.match.HoldLeft(), 0)/game.Second)))
	}
	commands.Draw(c)
}

func (f *Remote) drawDelay(c *render.Canvas) {
	const width = 96
	if f.delay > 0 {
		style := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet}
		widget.Phrase(c, f.env.Words.Network.Delay, words.Digits{}.Number(int(f.delay)), (render.Width-width)/2+8, 122, style)
	}
}

func drawNotice(c *render.Canvas, r render.Rect, text string) {
	widget.HuedPanel(c, r, c.Theme.Lit)
	c.Text(text, r.MidX(), r.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, Align: render.Centre, MaxWidth: r.W - 24})
}

func (f *Remote) rematchText() string {
	w, name := &f.env.Words.Network, f.friend.Name
	switch {
	case f.friend.Err != nil:
		return fmt.Sprintf(w.HasLeft, name)
	case f.friend.WantsRematch:
		return fmt.Sprintf(w.WaitingFor, name)
	case f.friend.OffersRematch:
		return fmt.Sprintf(w.AsksAgain, name)
	default:
		return ""
	}
}
