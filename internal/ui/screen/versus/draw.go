package versus

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Draw draws both boards, and whatever interrupts them.
func (m *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	m.drawBoards(c, m.remark())
	commands.Draw(c)
}

func (m *Screen) drawBoards(c *render.Canvas, remark string) {
	m.view.Draw(c, remark, m.flow.Paused())
	for side := range versus.Sides {
		if keys := m.seats[side].Keys(); keys != nil && m.showsLegend() {
			drawLegend(c, m.env.Words, side, keys)
		}
	}
	m.flow.Draw(c, render.Rect{X: 380, Y: 636, W: 200, H: 40}, board.MatchWell(versus.First), board.MatchWell(versus.Second))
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
	hint := func(does string, actions ...input.Action) widget.Hint {
		return widget.Hint{Key: keys.ActionLabel(actions...), Does: does}
	}
	widget.HintPairs(c, render.Rect{X: board.MatchWell(side).MidX() - 208, Y: 638, W: 416, H: 54},
		[2]widget.Hint{hint(w.Move, input.MoveLeft, input.MoveRight), hint(w.Hold, input.Hold)},
		[2]widget.Hint{hint(w.Rotate, input.TurnCW), hint(w.RotateBack, input.TurnCCW)},
		[2]widget.Hint{hint(w.SoftDrop, input.SoftDrop), hint(w.HardDrop, input.HardDrop)})
}
