package play

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/sound"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

// keysWait keeps the last presses of a game from acting on what follows it.
const keysWait game.Millis = 500

// Ending is the moment after a game: it holds keys back, and asks for a name if
// the game has a rank.
type Ending struct {
	Field  ui.NameField
	Naming bool // the field has the keyboard

	env     *screen.Env
	session *session.Session
	since   game.Millis
}

func newEnding(env *screen.Env, s *session.Session, field render.Rect) Ending {
	return Ending{Field: ui.NameField{Area: field, Offered: s.Outcome.Rank.Name}, Naming: s.Outcome.Ranked, env: env, session: s}
}

// EndCue returns the sound for the end of a game or of a round.
func EndCue(s *session.Session, finished bool) sound.Kind {
	switch {
	case s.IsRecord():
		return sound.Record
	case finished:
		return sound.Finish
	default:
		return sound.GameOver
	}
}

// Waiting reports whether keys do not count yet.
func (e *Ending) Waiting() bool { return e.since < keysWait }

func (e *Ending) update(in *input.Frame) {
	if e.Waiting() {
		in.StopRepeats()
	}
	e.since += in.Elapsed
	// A key that is down since the game ended repeats into the field.
	if e.Naming && !e.Waiting() && !in.HeldOver(e.since-keysWait) {
		e.Field.Update(in)
	}
}

// AcceptName gives the rank the name in the field.
func (e *Ending) AcceptName() {
	if e.Naming {
		e.Naming = false
		e.session.Rename(e.Field.Name())
	}
}

// NameCommands lists the two ways to close the field, and calls then after either.
func (e *Ending) NameCommands(t *ui.Table, accept ui.Key, then func()) {
	w := &e.env.Words.Hints
	t.SpellingHints()
	t.Key(accept, w.Save, func() {
		e.AcceptName()
		then()
	})
	t.Key(t.Nav(input.Back), fmt.Sprintf(w.KeepName, e.Field.Offered), func() {
		e.Naming = false
		then()
	})
}

func (e *Ending) needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still}
	if e.Waiting() {
		n.Sleep = keysWait - e.since
	}
	if e.session.IsRecord() && e.since < view.CelebrationTime {
		n.Sleep = screen.Ticking
	}
	if e.Naming {
		n.Caret = e.Field.Area
	}
	return n
}

// Celebrate draws a celebration over an area, if the game is a record.
func (e *Ending) Celebrate(c *render.Canvas, area render.Rect) {
	if e.session.IsRecord() {
		view.DrawCelebration(c, area, e.since)
	}
}

// DrawField draws the name field under its label.
func (e *Ending) DrawField(c *render.Canvas) {
	r, own := e.Field.Area, &e.session.Outcome.Rank
	// Another copy of the game may have pushed the rank out meanwhile.
	if place := e.session.Ranks().Place(*own); place > 0 {
		ui.Label(c, fmt.Sprintf(e.env.Words.Play.NamePrompt, place), r.MidX(), r.Y-17, render.Centre)
	}
	if e.Naming {
		e.Field.Draw(c)
	} else {
		c.Text(string(own.Name), r.MidX(), r.MidY(), render.Style{Size: 20, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W})
	}
}
