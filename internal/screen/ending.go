package screen

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/sound"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// keysWait keeps the last presses of a game from acting on what follows it.
const keysWait game.Millis = 500

// ending is the moment after a game: it holds keys back, and asks for a name if
// the game has a rank.
type ending struct {
	board  scoreboard
	entry  entry
	field  ui.NameField
	naming bool // the field has the keyboard
	since  game.Millis
}

func newEnding(board scoreboard, e entry, field render.Rect) ending {
	return ending{board: board, entry: e, naming: e.ranked, field: ui.NameField{Area: field, Offered: e.Name}}
}

// isRecord reports whether the game beat an earlier best.
func (e *ending) isRecord() bool {
	return e.entry.ranked && e.entry.hadBest && e.board.place(e.entry.ID) == 1
}

func (e *ending) celebrate(c *render.Canvas, area render.Rect) {
	if e.isRecord() {
		drawCelebration(c, area, e.since)
	}
}

func (e *ending) cue(finished bool) sound.Kind {
	switch {
	case e.isRecord():
		return sound.Record
	case finished:
		return sound.Finish
	default:
		return sound.GameOver
	}
}

func (e *ending) waiting() bool { return e.since < keysWait }

// update reports whether keys count yet.
func (e *ending) update(in *input.Frame) (listening bool) {
	if e.waiting() {
		in.StopRepeats()
	}
	e.since += in.Elapsed
	// A key that is down since the game ended repeats into the field.
	if e.naming && !e.waiting() && !in.HeldOver(e.since-keysWait) {
		e.field.Update(in)
	}
	return !e.waiting()
}

func (e *ending) acceptName() {
	if e.naming {
		e.naming = false
		e.board.rename(&e.entry, e.field.Name())
	}
}

func (e *ending) needs() Needs {
	n := Needs{Sleep: still}
	if e.waiting() {
		n.Sleep = keysWait - e.since
	}
	if e.isRecord() && e.since < celebrationTime {
		n.Sleep = ticking
	}
	if e.naming {
		n.Caret = e.field.Area
	}
	return n
}

// spellingHints says how a gamepad enters text.
func spellingHints(keys *input.Keymap, w *words.Words) []ui.Hint {
	if keys.Shown != input.Gamepad {
		return nil
	}
	return []ui.Hint{
		{Key: keys.NavLabel(input.Up, input.Down), Does: w.Hints.Letter},
		{Key: keys.NavLabel(input.Left, input.Right), Does: w.Hints.AddOrErase},
	}
}

func (e *ending) drawHints(c *render.Canvas, keys *input.Keymap) {
	w := e.board.words
	ui.Hints(c, append(spellingHints(keys, w),
		ui.Hint{Key: keys.NavLabel(input.Confirm), Does: w.Hints.Save},
		ui.Hint{Key: keys.NavLabel(input.Back), Does: fmt.Sprintf(w.Hints.KeepName, e.field.Offered)})...)
}

// drawField draws the name field under its label.
func (e *ending) drawField(c *render.Canvas) {
	r := e.field.Area
	// Another copy of the game may have pushed the rank out meanwhile.
	if place := e.board.place(e.entry.ID); place > 0 {
		ui.Label(c, fmt.Sprintf(e.board.words.Play.NamePrompt, place), r.MidX(), r.Y-17, render.Centre)
	}
	if e.naming {
		e.field.Draw(c)
	} else {
		c.Text(string(e.entry.Name), r.MidX(), r.MidY(), render.Style{Size: 20, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W})
	}
}
