package screen

import (
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// gameRoutes are the ways out of a game.
type gameRoutes struct {
	restart, again func() // during a game, and after its result
	settings       func()
	leave          func()
	leaveLabel     *string // in the catalogue, which changes with the language
	result         func(summary)
	review         func(*replay.Replay) *reviewJob
}

// barOver returns where PAUSED and GAME OVER stand on a board: one cell in and
// three down, 8 cells by 1.2.
func barOver(board render.Rect) render.Rect {
	cell := board.W / 10
	return render.Rect{X: board.X + cell, Y: board.Y + 3*cell, W: 8 * cell, H: 1.2 * cell}
}

// Places among the buttons. Practice adds its tools after them.
const (
	restartButton = 1
	leaveButton   = 3
)

// pauseMenu is the PAUSED bar and the buttons under it.
type pauseMenu struct {
	keys       *input.Keymap
	words      *words.Words
	bar        render.Rect
	resume     func()
	leaveLabel *string
	buttons    ui.Buttons
	armed      bool // Restart has been pressed once
	opened     bool // it has had a frame
}

func newPauseMenu(bar render.Rect, keys *input.Keymap, w *words.Words, resume func(), routes gameRoutes) pauseMenu {
	p := pauseMenu{keys: keys, words: w, bar: bar, resume: resume, leaveLabel: routes.leaveLabel, buttons: ui.Buttons{
		Items: ui.Column(render.Rect{X: bar.X, Y: bar.Bottom() + 12, W: bar.W, H: 40}, 4,
			ui.Button{Do: resume}, ui.Button{Do: routes.restart}, ui.Button{Do: routes.settings}, ui.Button{Do: routes.leave}),
	}}
	p.retranslate()
	return p
}

func (p *pauseMenu) retranslate() {
	for i, label := range [...]string{p.words.Play.Resume, p.words.Play.Restart, p.words.Menu.Settings, *p.leaveLabel} {
		p.buttons.Items[i].Label = label
	}
}

// open puts the focus on Resume.
func (p *pauseMenu) open() { p.buttons.Focus, p.opened = 0, false }

// update is told whether a restart would throw much away. Then it takes a
// second press.
func (p *pauseMenu) update(in *input.Frame, muchToLose bool) {
	// A key that is down from play must not walk the focus to Restart.
	if !p.opened {
		p.opened = true
		in.StopRepeats()
	}
	if in.Nav(input.Back) || p.keys.Shortcut(in, input.Pause) {
		p.resume()
		return
	}
	pressed := p.buttons.Choose(in)
	onRestart := p.buttons.Focus == restartButton
	switch {
	case pressed && onRestart && muchToLose && !p.armed:
		p.armed = true
	case pressed:
		p.buttons.Items[p.buttons.Focus].Do()
	}
	p.armed = p.armed && onRestart
	p.buttons.Items[restartButton].Label = p.words.Play.Restart
	if p.armed {
		p.buttons.Items[restartButton].Label = p.words.Play.RestartAgain
	}
}

func (p *pauseMenu) draw(c *render.Canvas) {
	behind := p.bar
	behind.H = p.buttons.Items[leaveButton].Area.Bottom() - behind.Y
	c.Fill(behind, c.Theme.Well)
	ui.Bar(c, p.bar, p.words.Play.Paused, ui.PausedTone)
	p.buttons.Draw(c, true)
	w := &p.words.Hints
	ui.Hints(c,
		ui.Hint{Key: p.keys.NavLabel(input.Up, input.Down), Does: w.Choose},
		ui.Hint{Key: p.keys.NavLabel(input.Confirm), Does: w.Select},
		ui.Hint{Key: p.keys.ActionLabel(input.Pause), Does: w.Resume})
}
