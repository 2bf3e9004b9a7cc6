package versus

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws both boards, and whatever interrupts them.
func (m *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	m.drawBoards(c, m.remark())
	commands.Draw(c)
}

// places returns where the match stands, and the strip under it in which two people have their keys.
func (m *Screen) places() (at board.MatchPlaces, legends render.Rect) {
	room := m.env.Page.Stage()
	switch {
	case m.twoPeople() && m.env.Page.Tall:
		legends = room.CutBottom(layout.Span(3, layout.HintHeight, 1) + layout.Hair)
	case m.twoPeople():
		legends = room.CutBottom(layout.Span(2, layout.HintHeight, layout.Hair))
	case m.env.Page.Narrow():
		room.H -= layout.HintHeight - layout.Hair
	}
	return m.view.Places(room.Rect), legends
}

// endButtons returns the places of so many buttons after a match: between the wells, or low where there is no room there.
func (m *Screen) endButtons(count int) layout.Places {
	const width, height = 192, 44
	at, _ := m.places()
	area := layout.Around(at.Middle, layout.Clamp(at.Middle.W, 160, width), layout.Span(count, height, layout.Tight))
	if m.env.Page.Tall {
		area.Y += at.Middle.H / 6
	}
	return layout.Grid(area, layout.Tight, 1, count)
}

func (m *Screen) drawBoards(c *render.Canvas, remark string) {
	at, legends := m.places()
	m.view.Draw(c, &at, remark, m.flow.Paused())
	if m.twoPeople() && m.showsLegend() {
		halves := layout.Row(layout.Centred(legends, 1000, legends.H), layout.Tight, int(versus.Sides))
		for _, s := range m.seats {
			half, hints := halves.Next(), legendOf(m.env.Words, s.Keys())
			widget.Panel(c, half)
			widget.HintRows(c, half, hints[:]...)
		}
	}
	m.drawLadderNote(c, &at)
	m.flow.Draw(c, at.Fields[versus.First].Well, at.Fields[versus.Second].Well)
}

// legendHints names a lone player's keys along the bottom.
func (m *Screen) legendHints(t *widget.Table) {
	if keys := m.seats[m.local].Keys(); keys != nil && !m.twoPeople() && m.showsLegend() {
		for _, h := range legendOf(m.env.Words, keys) {
			t.Hint(h.Key, h.Does)
		}
	}
}

// remark says why the match is not ranked or else, unless they are the usual ones, which rules it has.
func (m *Screen) remark() string {
	label := &m.session.Label
	if why := m.env.Words.Unranked[string(label.Unranked)]; why != "" || label.Spec.Ruleset.Name == "" {
		return why
	}
	return m.env.RulesTitle(label.Spec.Ruleset)
}

// showsLegend reports whether the keys are named. Two people seldom use theirs, so they see them as each round begins.
func (m *Screen) showsLegend() bool {
	const reminder = 20 * game.Second
	wanted := !m.knowsKeys
	if m.twoPeople() {
		wanted = m.view.State.Game(versus.First).Stats().Time < reminder
	}
	return !m.flow.Over() && (m.flow.Paused() || wanted)
}

// legendOf names a person's keys.
func legendOf(all *words.Words, keys *input.Keymap) [6]widget.Hint {
	w := &all.Hints
	hint := func(does string, actions ...input.Action) widget.Hint {
		return widget.Hint{Key: keys.ActionLabel(actions...), Does: does}
	}
	return [...]widget.Hint{
		hint(w.Move, input.MoveLeft, input.MoveRight), hint(w.Rotate, input.TurnCW), hint(w.RotateBack, input.TurnCCW),
		hint(w.Hold, input.Hold), hint(w.SoftDrop, input.SoftDrop), hint(w.HardDrop, input.HardDrop),
	}
}

// drawLadderNote says, by the menu, what leaving a rated match costs, and at its end what came of it.
func (m *Screen) drawLadderNote(c *render.Canvas, at *board.MatchPlaces) {
	const height = 64
	if !m.session.Policy().Rated {
		return
	}
	switch w, spec := &m.env.Words.Ladder, m.session.Label.Spec; {
	case m.flow.Paused() && m.session.IsAtStake():
		note, _, _ := play.MenuPlaces(at.Middle)
		note.Y, note.H = note.Bottom()+layout.Tight, height
		drawNotice(c, note, w.Leaving)
	case m.flow.Over():
		note := m.endButtons(2).At(1)
		note.Y, note.H = note.Bottom()+layout.Pad, height
		drawNotice(c, note, m.env.RatingText(m.env.Profile.Standing().Points(), m.env.Profile.Standing().Change))
		if m.view.State.Winner() == m.local {
			beaten := fmt.Sprintf(m.env.Words.Punctuation.Quoted, w.Beaten[spec.Strength-1])
			drawNotice(c, layout.Centred(layout.Grown(at.Fields[versus.Second].Well, -layout.Hair), 260, 1.5*height), beaten)
		}
	}
}
