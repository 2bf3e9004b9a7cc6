package screen

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/render"
)

func (m *match) draw(c *render.Canvas) {
	m.drawBoards(c, !m.live())
	w := m.words
	switch {
	case m.match.Phase() == game.Over:
		ui.DrawButton(c, matchOnward, w.Play.Continue, !m.ending.waiting())
		ui.Hints(c,
			ui.Hint{Key: m.keys.NavLabel(input.Confirm), Does: w.Hints.Continue},
			ui.Hint{Key: m.shared.ActionLabel(input.Restart), Does: w.Hints.Restart})
	case m.live():
		m.drawKeys(c)
	}
	if !m.live() && m.match.Phase() == game.Paused {
		c.Fill(render.Rect{X: 392, Y: 132, W: 216, H: 496}, c.Theme.Backdrop)
	}
	m.drawBreak(c, m.match.Phase(), matchWell(versus.First), matchWell(versus.Second))
	m.restart.draw(c, render.Rect{X: 404, Y: 92, W: 200, H: 40})
}

func (m *match) drawKeys(c *render.Canvas) {
	w := &m.words.Hints
	for s := range versus.Sides {
		keys := &m.labels
		keys.Adopt(m.keys)
		if m.twoPeople() {
			if keys.Bindings, keys.Shown = m.store.Settings().Seats[s], input.Keyboard; m.pads[s] {
				keys.Shown = input.Gamepad
			}
		}
		if area := (render.Rect{X: matchWell(s).MidX() - 208, Y: 642, W: 416, H: 24}); !m.arena.Piloted(s) {
			ui.HintRow(c, area,
				ui.Hint{Key: keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: w.Move},
				ui.Hint{Key: keys.ActionLabel(input.TurnCCW, input.TurnCW), Does: w.Rotate},
				ui.Hint{Key: keys.ActionLabel(input.Hold), Does: w.Hold})
			area.Y += 28
			ui.HintRow(c, area,
				ui.Hint{Key: keys.ActionLabel(input.SoftDrop), Does: w.SoftDrop},
				ui.Hint{Key: keys.ActionLabel(input.HardDrop), Does: w.HardDrop})
		}
	}
	var extra ui.Hint
	if m.offersHints() {
		extra = ui.Hint{Key: m.keys.ActionLabel(input.Hint), Does: w.Hint}
	} else if m.label.Unranked == replay.ByBot {
		extra = ui.Hint{Key: m.keys.NavLabel(input.TakeOver), Does: w.TakeOver}
	}
	ui.Hints(c, ui.Hint{Key: m.shared.ActionLabel(input.Pause), Does: w.Pause}, extra)
}
