package play

import (
	"cmp"

	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// restartButton is the place of Restart among the buttons.
	restartButton = 1
	pauseButtons  = 5
	// MenuGap is the gap between two of its buttons.
	MenuGap = 6
)

// MenuPlaces returns the pause menu's panel, its heading and its first button.
func MenuPlaces(in render.Rect) (panel, heading, first render.Rect) {
	const headingHeight, tallest = 50, 40
	button := layout.Clamp((in.H-headingHeight-2*layout.Gap)/pauseButtons-MenuGap, 32, tallest)
	panel = layout.Around(in, layout.Clamp(in.W, 190, 244), headingHeight+layout.Span(pauseButtons, button, MenuGap)+2*layout.Gap)
	room := layout.In(panel, 0)
	heading = room.CutTop(headingHeight)
	return panel, heading, layout.Top(layout.Grown(room.Rect, -layout.Gap), button)
}

// drawPause draws PAUSED at the head of the menu's panel. A flat theme has the original's bar, across the board.
func (f *Flow) drawPause(c *render.Canvas) {
	at := f.game.Places()
	panel, heading, _ := MenuPlaces(at.Menu)
	if !c.Theme.Flat {
		widget.Panel(c, panel)
		widget.Heading(c, heading, f.env.Words.Play.Paused)
		return
	}
	widget.Panel(c, layout.Bottom(panel, panel.H-heading.H))
	widget.Bar(c, cmp.Or(at.Paused, heading), f.env.Words.Play.Paused, widget.PausedTone)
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
	_, _, first := MenuPlaces(f.game.Places().Menu)
	column := layout.Column(first, MenuGap)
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
