package play

import (
	"blockfall/input"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// restartButton is the place of Restart among the buttons.
	restartButton = 1
	pauseButtons  = 5
	pauseGap      = 6
)

// PauseMenuArea returns what the menu covers, given its first button.
func PauseMenuArea(first render.Rect) render.Rect {
	first.H = pauseButtons*(first.H+pauseGap) - pauseGap
	return first
}

// drawPause draws PAUSED at the head of the menu's panel. A flat theme has the original's bar, across the board.
func (f *Flow) drawPause(c *render.Canvas) {
	const headingHeight = 54
	bar, first := f.game.PausePlaces()
	if c.Theme.Flat {
		widget.Bar(c, bar, f.env.Words.Play.Paused, widget.PausedTone)
		return
	}
	panel := widget.Grown(PauseMenuArea(first), 12)
	panel.Y -= headingHeight
	panel.H += headingHeight
	widget.Panel(c, panel)
	panel.H = headingHeight
	widget.Heading(c, panel, f.env.Words.Play.Paused)
}

// pauseMenu is the state of the buttons of a paused game.
type pauseMenu struct {
	focus   int
	restart widget.Twice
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
func (f *Flow) pauseCommands(t *widget.Table) {
	w, p := f.env.Words, &f.pause
	resume := func() {
		f.Resume()
		f.game.Sync(t.In)
	}
	t.Choose(&p.focus, t.Keys.NavLabel(input.Up, input.Down))
	_, first := f.game.PausePlaces()
	column := widget.Column(first, pauseGap)
	t.Add(widget.Command{Key: t.Bound(input.Pause).Or(t.Nav(input.Back)), Hint: w.Hints.Resume, Label: w.Play.Resume, Area: column.Next()}, resume)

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
	help := screen.Guide{Mode: f.Session.Label.Spec.Mode}
	t.Add(widget.Command{Key: t.Nav(input.Help), Hint: w.Hints.Help, Label: w.Menu.Guide, Area: column.Next()}, func() { f.env.Go(help) })
	t.Button(column.Next(), f.leaveLabel(), f.game.Leave)
	t.Key(widget.Key{Label: t.Keys.ActionLabel(input.Fullscreen)}, w.Hints.Fullscreen, f.env.ToggleFullscreen)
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
