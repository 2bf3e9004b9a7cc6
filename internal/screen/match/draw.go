package match

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// Draw draws both boards, and whatever interrupts them.
func (m *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	m.view.Draw(c, m.remark(), m.flow.Paused())
	for side := range versus.Sides {
		if keys := m.seats[side].Keys(); keys != nil && m.showsLegend() {
			drawLegend(c, m.env.Words, side, keys)
		}
	}
	m.flow.Draw(c, render.Rect{X: 380, Y: 636, W: 200, H: 40}, view.MatchWell(versus.First), view.MatchWell(versus.Second))
	commands.Draw(c)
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

// drawLegend names a person's keys under their board.
func drawLegend(c *render.Canvas, all *words.Words, side versus.Side, keys *input.Keymap) {
	w := &all.Hints
	hint := func(does string, actions ...input.Action) ui.Hint {
		return ui.Hint{Key: keys.ActionLabel(actions...), Does: does}
	}
	ui.HintPairs(c, render.Rect{X: view.MatchWell(side).MidX() - 208, Y: 638, W: 416, H: 54},
		[2]ui.Hint{hint(w.Move, input.MoveLeft, input.MoveRight), hint(w.Hold, input.Hold)},
		[2]ui.Hint{hint(w.Rotate, input.TurnCW), hint(w.RotateBack, input.TurnCCW)},
		[2]ui.Hint{hint(w.SoftDrop, input.SoftDrop), hint(w.HardDrop, input.HardDrop)})
}
