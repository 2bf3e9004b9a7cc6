package play

import (
	"blockfall/input"
	"blockfall/internal/screen"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const (
	pauseButtons  = 4
	restartButton = 1 // its place among them
	buttonHeight  = 40
	buttonGap     = 4
)

// pauseMenu is the PAUSED bar and the buttons under it.
type pauseMenu struct {
	bar     render.Rect
	focus   int
	restart ui.Twice
	opened  bool // it has had a frame
}

func (p *pauseMenu) update(in *input.Frame) {
	// A key that is down from play must not walk the focus to Restart.
	if !p.opened {
		p.opened = true
		in.StopRepeats()
	}
	if p.focus != restartButton {
		p.restart.Armed = false
	}
}

// pauseCommands lists the menu. Buttons that a screen adds after it take the focus too.
func (f *Flow) pauseCommands(t *ui.Table) {
	w, p := f.env.Words, &f.pause
	resume := func() {
		f.Resume()
		f.game.Sync(t.In)
	}
	t.Choose(&p.focus, t.Keys.NavLabel(input.Up, input.Down))
	column := ui.Column(render.Rect{X: p.bar.X, Y: p.bar.Bottom() + 12, W: p.bar.W, H: buttonHeight}, buttonGap)
	t.Add(ui.Command{Key: t.Bound(input.Pause).Or(t.Nav(input.Back)), Hint: w.Hints.Resume, Label: w.Play.Resume, Area: column.Next()}, resume)

	restart := w.Play.Restart
	if p.focus == restartButton {
		restart = p.restart.Label(restart, w.Play.RestartAgain)
	}
	t.Button(column.Next(), restart, func() {
		if f.muchToLose() {
			p.restart.Press(f.game.Restart)
		} else {
			f.game.Restart()
		}
	})
	t.Button(column.Next(), w.Menu.Settings, func() { f.env.Go(screen.Settings{}) })
	t.Button(column.Next(), f.leaveLabel(), f.game.Leave)
}

func (f *Flow) leaveLabel() string {
	switch w := f.env.Words; {
	case f.Session.Label.Spec.Endless:
		return w.Play.Finish
	case f.Session.Policy().Saved:
		return w.Play.SaveAndLeave
	default:
		return w.Result.Menu
	}
}

func (p *pauseMenu) draw(c *render.Canvas, w *words.Words) {
	behind := p.bar
	behind.H += 12 + pauseButtons*(buttonHeight+buttonGap) - buttonGap
	c.Fill(behind, c.Theme.Well)
	ui.Bar(c, p.bar, w.Play.Paused, ui.PausedTone)
}
