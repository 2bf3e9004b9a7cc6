package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// longGame is when a game becomes too much to lose to a stray key.
const longGame = game.Minute

var classicWell = render.Rect{X: 330, Y: 60, W: 300, H: 600}

// falling is a falling-block game in any of its phases.
type falling struct {
	board  scoreboard
	keys   *input.Keymap
	words  *words.Words
	routes gameRoutes
	well   render.Rect

	game    fall.Game
	events  fall.Events
	locks   []game.Millis // when each piece locked
	pause   pauseMenu
	restart restartKey
	ending  ending
}

func newFalling(setup fall.Setup, board scoreboard, keys *input.Keymap, w *words.Words, routes gameRoutes) *falling {
	f := &falling{
		board: board, keys: keys, words: w, routes: routes, well: classicWell,
		game: fall.New(setup), restart: restartKey{keys: keys, words: w},
	}
	f.pause = newPauseMenu(barOver(f.well), keys, w, func() { f.game.SetPaused(false) }, routes)
	return f
}

func (f *falling) update(in *input.Frame) {
	over := f.game.Phase() == game.Over
	if over && !f.ending.update(in) {
		return
	}
	if f.restart.wanted(in, !over && f.game.Stats().Time >= longGame) {
		f.routes.restart()
		return
	}
	switch f.game.Phase() {
	case game.Playing:
		f.play(in)
	case game.Paused:
		f.pause.update(in)
		// On resuming, a key that came up in the pause must not get a frame more.
		matchHeld(&f.game, in, &f.keys.Bindings, nil)
	case game.Over:
		f.linger(in)
	}
}

// play lets the frame's time pass before its keys act, so that a key shows in
// the very frame that saw it.
func (f *falling) play(in *input.Frame) {
	f.events = f.events[:0]
	f.game.Advance(in.Elapsed, &f.events)
	steer(&f.game, in, &f.keys.Bindings, &f.events)
	if in.Away || f.keys.Pressed(in, input.Pause) {
		f.pause.open()
		f.game.SetPaused(true)
	}
	for _, e := range f.events {
		switch e.Kind {
		case fall.Locked:
			f.locks = append(f.locks, e.Time)
		case fall.Ended:
			f.end()
		default:
		}
	}
}

func (f *falling) end() {
	s := f.game.Stats()
	rank := store.Rank{Score: s.Score, Lines: s.Lines, Time: s.Time, Pace: paceOf(f.locks, s.Time)}
	bar := barOver(f.well)
	f.ending = newEnding(f.board, f.board.enter(rank, true), render.Rect{X: bar.X + 12, Y: bar.Bottom() + 36, W: bar.W - 24, H: 42})
}

// onward returns the button that leads from the ended game to its result.
func (f *falling) onward() render.Rect {
	if r := f.ending.field.Area; f.ending.entry.ranked {
		return render.Rect{X: r.X, Y: r.Bottom() + 10, W: r.W, H: 40}
	}
	bar := barOver(f.well)
	return render.Rect{X: bar.X, Y: bar.Bottom() + 12, W: bar.W, H: 40}
}

func (f *falling) linger(in *input.Frame) {
	accepted := in.Nav(input.Confirm) || ui.Clicked(in, f.onward())
	if accepted {
		f.ending.acceptName()
	}
	if accepted || in.Nav(input.Back) {
		f.routes.result(f.summary())
	}
}

func (f *falling) summary() summary {
	s, w := f.game.Stats(), &f.words.Figures
	return summary{board: f.board, entry: f.ending.entry, figures: []ui.Figure{
		{Label: w.Lines, Value: words.Number(s.Lines)},
		{Label: w.Level, Value: words.Number(f.game.Level())},
		{Label: w.Time, Value: words.Clock(s.Time)},
		{Label: w.Pieces, Value: words.Number(s.Pieces)},
		{Label: w.PiecesPerSecond, Value: piecesPerSecond(s)},
	}}
}

func piecesPerSecond(s fall.Stats) string {
	return words.Ratio(s.Pieces*int(game.Second), int(s.Time), 2)
}

func (f *falling) needs() Needs {
	n := Needs{Sleep: still}
	switch f.game.Phase() {
	case game.Playing:
		n = Needs{Sleep: untilChange(f.game), Live: true}
		if rows, _ := f.game.Clearing(); rows != 0 {
			n.Sleep = min(n.Sleep, 2*animating)
		}
	case game.Over:
		n = f.ending.needs()
	case game.Paused:
	}
	if f.restart.prompting() {
		n.Sleep = min(n.Sleep, 2*animating)
	}
	return n
}

func (f *falling) draw(c *render.Canvas) {
	c.Falling(&f.game, f.well, render.WellStyle{Ghost: true, Grid: true})
	f.drawClassicPanels(c)
	switch f.game.Phase() {
	case game.Paused:
		f.pause.draw(c)
	case game.Over:
		f.drawEnding(c)
	case game.Playing:
	}
	f.restart.draw(c, render.Rect{X: f.well.X - 210, Y: f.well.Y + 270, W: 180, H: 44})
}

func (f *falling) drawEnding(c *render.Canvas) {
	bar, button, w := barOver(f.well), f.onward(), f.words
	label, enter := w.Play.Continue, w.Hints.Continue
	restart := ui.Hint{Key: f.keys.ActionLabel(input.Restart), Does: w.Hints.Restart}
	if f.ending.entry.ranked {
		label, enter, restart = w.Play.SaveName, w.Hints.Save, f.ending.skipHint(f.keys)
		c.Fill(render.Rect{X: bar.X, Y: bar.Bottom(), W: bar.W, H: button.Bottom() + 12 - bar.Bottom()}, c.Theme.Panel)
		f.ending.drawField(c)
	}
	ui.Bar(c, bar, w.Play.GameOver, c.Theme.OverText)
	ui.DrawButton(c, button, label, !f.ending.waiting())
	ui.Hints(c, ui.Hint{Key: f.keys.NavLabel(input.Confirm), Does: enter}, restart)
}
