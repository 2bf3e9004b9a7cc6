package match

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/view"
	"blockfall/render"
)

// Draw draws both boards, and whatever interrupts them.
func (m *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	m.view.Draw(c, m.env.Words.Unranked[string(m.session.Label.Unranked)], m.flow.Paused())
	for side := range versus.Sides {
		if keys := m.seats[side].Keys(); keys != nil && m.showsLegend() {
			m.drawLegend(c, side, keys)
		}
	}
	m.flow.Draw(c, render.Rect{X: 380, Y: 636, W: 200, H: 40}, view.MatchWell(versus.First), view.MatchWell(versus.Second))
	commands.Draw(c)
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
func (m *Screen) drawLegend(c *render.Canvas, side versus.Side, keys *input.Keymap) {
	w := &m.env.Words.Hints
	area := render.Rect{X: view.MatchWell(side).MidX() - 208, Y: 639, W: 416, H: 24}
	ui.HintRow(c, area,
		ui.Hint{Key: keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move},
		ui.Hint{Key: keys.ActionLabel(input.TurnCCW, input.TurnCW), Does: w.Rotate},
		ui.Hint{Key: keys.ActionLabel(input.Hold), Does: w.Hold})
	area.Y += 26
	ui.HintRow(c, area,
		ui.Hint{Key: keys.ActionLabel(input.SoftDrop), Does: w.SoftDrop},
		ui.Hint{Key: keys.ActionLabel(input.HardDrop), Does: w.HardDrop})
}
