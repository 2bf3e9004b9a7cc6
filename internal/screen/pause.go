package screen

import (
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// gameRoutes are the ways out of a game.
type gameRoutes struct {
	restart, leave func()
	result         func(summary)
}

// barOver returns where PAUSED and GAME OVER stand on a board: one cell in and
// three down, 8 cells by 1.2.
func barOver(board render.Rect) render.Rect {
	cell := board.W / 10
	return render.Rect{X: board.X + cell, Y: board.Y + 3*cell, W: 8 * cell, H: 1.2 * cell}
}

// pauseMenu is the PAUSED bar and the buttons under it.
type pauseMenu struct {
	keys    *input.Keymap
	words   *words.Words
	bar     render.Rect
	resume  func()
	buttons ui.Buttons
}

func newPauseMenu(bar render.Rect, keys *input.Keymap, w *words.Words, resume func(), routes gameRoutes) pauseMenu {
	return pauseMenu{keys: keys, words: w, bar: bar, resume: resume, buttons: ui.Buttons{
		First: render.Rect{X: bar.X, Y: bar.Bottom() + 12, W: bar.W, H: 40}, Gap: 4,
		Items: []ui.Button{
			{Label: w.Play.Resume, Do: resume},
			{Label: w.Play.Restart, Do: routes.restart},
			{Label: w.Play.Leave, Do: routes.leave},
		},
	}}
}

// wanted reports whether a game should pause, and if so resets the menu.
func (p *pauseMenu) wanted(in *input.Frame) bool {
	p.buttons.Focus = 0
	return in.Away || p.keys.Pressed(in, input.Pause)
}

func (p *pauseMenu) update(in *input.Frame) {
	if in.Nav(input.Back) || p.keys.Shortcut(in, input.Pause) {
		p.resume()
		return
	}
	p.buttons.Update(in)
}

func (p *pauseMenu) draw(c *render.Canvas) {
	behind := p.bar
	behind.H = p.buttons.Bottom() - behind.Y
	c.Fill(behind, c.Theme.Well)
	ui.Bar(c, p.bar, p.words.Play.Paused, c.Theme.PausedText)
	p.buttons.Draw(c)
	w := &p.words.Hints
	ui.Hints(c,
		ui.Hint{Key: p.keys.NavLabel(input.Up, input.Down), Does: w.Choose},
		ui.Hint{Key: p.keys.NavLabel(input.Confirm), Does: w.Select},
		ui.Hint{Key: p.keys.ActionLabel(input.Pause), Does: w.Resume})
}
