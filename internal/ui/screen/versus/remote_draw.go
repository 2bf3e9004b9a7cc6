package versus

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Draw draws both boards, the delay, and whatever the match is waiting for.
func (f *Remote) Draw(c *render.Canvas, commands *widget.Table) {
	w := &f.env.Words.Network
	f.drawBoards(c, f.remark(c))
	// A notice lies over the friend's board, since the player's own may still be in play.
	at, _ := f.places()
	notice := layout.Around(at.Fields[versus.Second].Frame, at.Fields[versus.Second].Frame.W, 96)
	if f.env.Page.Tall {
		notice.H += layout.Roomy + layout.Pad
	}
	switch {
	case f.ended():
		above := f.endButtons(remoteButtons).At(0)
		above = layout.Around(above, max(above.W, min(at.Middle.W, 300)), above.H)
		above.Y, above.H = above.Y-notice.H-layout.Tight, notice.H
		if f.env.Page.Tall {
			// There the buttons are on the player's own board, under its outcome.
			above = notice
			above.Y = at.Fields[versus.Second].Frame.Bottom() + layout.Gap
		}
		f.drawScore(c, above)
		f.drawHandicap(c)
	case f.leaving > 0:
		drawNotice(c, notice, fmt.Sprintf(w.LeaveAgain, f.env.Keys.EscapeLabel()))
	case f.match.Countdown > 0 && f.handicap != versus.Handicap{}:
		drawNotice(c, notice, f.env.Join(w.Handicap, f.env.Words.HandicapText(f.handicap)))
	case f.match.HeldFor >= shownHold:
		drawNotice(c, notice, c.Format(w.Holding, int(max(f.match.HoldLeft(), 0)/game.Second)))
	}
	commands.Draw(c)
}

// remark names the rules, which the guest did not choose, and then the delay.
func (f *Remote) remark(c *render.Canvas) string {
	switch {
	case f.match.Countdown > 0:
		return f.env.RulesTitle(f.match.Spec.Ruleset)
	case f.delay > 0 && !f.ended():
		return c.Format(f.env.Words.Network.Delay, int(f.delay))
	default:
		return ""
	}
}

func drawNotice(c *render.Canvas, r render.Rect, text string) {
	if text != "" {
		widget.HuedPanel(c, r, c.Theme.Lit)
		widget.Centred(c, text, layout.Grown(r, -layout.Tight), widget.Strong(c, widget.BodySize))
	}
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

// drawScore draws the running score, and how a rematch stands.
func (f *Remote) drawScore(c *render.Canvas, panel render.Rect) {
	widget.HuedPanel(c, panel, c.Theme.Lit)
	for out := widget.WriteCentred(c, layout.Grown(panel, -layout.Tight)); out.Next(); {
		out.Paragraph(f.scoreText(), widget.Plain(c, widget.BodySize))
		out.Paragraph(f.rematchText(), widget.Strong(c, widget.BodySize))
	}
}
