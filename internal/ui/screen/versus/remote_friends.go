package versus

import (
	"fmt"

	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/match/netplay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// countMatch adds a match that has been decided to the running score.
func (f *Remote) countMatch() {
	won := f.match.Agreed.Match().Winner() == versus.First
	f.sitting = f.sitting.With(won)
	f.env.Profile.CountMatchAgainst(f.friend.Name, won)
}

// scoreText gives the matches since the two met and, if they have played before, those in all.
func (f *Remote) scoreText() string {
	w, all := &f.env.Words.Network, f.env.Profile.RecordAgainst(f.friend.Name)
	text := fmt.Sprintf(w.Sitting, f.sitting.Wins, f.sitting.Losses)
	if all != f.sitting {
		return f.env.Join(text, fmt.Sprintf(w.InAll, all.Wins, all.Losses))
	}
	return text
}

// followEmotes shows what each side says, and sounds what the friend begins to.
func (f *Remote) followEmotes() {
	faces := [...]emblem.Expression{netplay.GoodLuck: emblem.Smiling, netplay.NiceOne: emblem.Startled, netplay.Oops: emblem.Glum, netplay.GoodGame: emblem.Laughing}
	for side := range versus.Sides {
		var saying board.Saying
		if e := f.friend.Says(side); e != netplay.NoEmote {
			saying = board.Saying{Text: f.env.Words.Network.Emotes[e-1], Expression: faces[e]}
		}
		if side == versus.Second && saying.Text != "" && saying != f.view.Sayings[side] {
			f.env.Cues.Play(sound.Select)
		}
		f.view.Sayings[side] = saying
	}
}

// emoteKey returns an emote's digit, unless the player steers with that. A gamepad lends the buttons that a match has no use for.
func (f *Remote) emoteKey(t *widget.Table, e netplay.Emote) widget.Key {
	switch digit := words.Number(int(e)); {
	case t.Keys.Shown == input.Gamepad:
		return t.Bound([...]input.Action{input.Undo, input.Hint, input.Gravity, input.Redo}[e-1])
	case f.env.Steers(t.In):
		return widget.Key{Label: digit}
	default:
		return t.Digit(int(e)).Named(digit)
	}
}

// emoteCommands lists the emotes. They are named along the bottom, unless the keys for play need that room.
func (f *Remote) emoteCommands(t *widget.Table) {
	for e := netplay.GoodLuck; e <= netplay.EmoteCount && f.friend.Err == nil; e++ {
		hint := f.env.Words.Network.Emotes[e-1]
		if f.showsLegend() {
			hint = ""
		}
		t.Key(f.emoteKey(t, e), hint, func() { f.friend.Say(e) })
	}
}

// handicapStepper returns the place under the buttons in which the host sets a rematch's handicap, if they can.
func (f *Remote) handicapStepper() (_ widget.Stepper, canSet bool) {
	r := f.endButtons(remoteButtons).At(remoteButtons - 1)
	r = layout.Around(r, max(r.W, 204), r.H)
	r.Y, r.H = r.Bottom()+layout.Gap, 36
	return widget.Stepper(r), f.ended() && f.friend.IsHost() && f.friend.Err == nil && !f.friend.WantsRematch
}

// handicapCommand reports whether the frame has changed the handicap.
func (f *Remote) handicapCommand(t *widget.Table) (stepped bool) {
	if stepper, canSet := f.handicapStepper(); canSet {
		t.Step(t.Axis(input.Left, input.Right).Or(t.Arrows(stepper)), f.env.Words.Network.HandicapHint, func(by int) {
			f.handicap, stepped = f.handicap.Stepped(by), true
		})
	}
	return stepped
}

func (f *Remote) drawHandicap(c *render.Canvas) {
	if stepper, canSet := f.handicapStepper(); canSet {
		stepper.Draw(c, f.env.Words.HandicapText(f.handicap), false)
	}
}
