package play

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/session"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// KeysWait keeps the last presses of a game from acting on what follows it.
const KeysWait game.Millis = 500

// Ending is the moment after a game. It holds keys back, and waits for the player to go
// on. Only then does it ask for a rank's name, so that keys of play never type into that.
// It asks once, and from then on only offers to.
type Ending struct {
	Naming bool // the field has the keyboard
	Since  game.Millis

	env     *screen.Env
	session *session.Session
	bar     render.Rect
	wait    game.Millis
	field   widget.NameField
	askedAt game.Millis
}

// EndCue returns the sound for the end of a lone game.
func EndCue(s *session.Session, finished bool) sound.Kind {
	switch {
	case s.IsRecord():
		return sound.Record
	case finished || s.Outcome.NewMedal || s.Puzzle != nil && s.Outcome.Medal > rank.NoMedal:
		return sound.Finish
	default:
		return sound.GameOver
	}
}

// Waiting reports whether keys do not count yet.
func (e *Ending) Waiting() bool { return e.Since < e.wait }

func (e *Ending) update(in *input.Frame) {
	if e.Waiting() {
		in.StopRepeats()
	}
	e.Since += in.Elapsed
	// A key that was down before the field opened repeats into it.
	if e.Naming && !in.HeldOver(e.Since-e.askedAt) {
		e.field.Update(in)
	}
}

// namePanel returns the area of the question, under the bar.
func (e *Ending) namePanel() render.Rect {
	return render.Rect{X: e.bar.MidX() - 168, Y: e.bar.Bottom(), W: 336, H: 156}
}

// Commands lists the ways on, which end in showResult. onward is the area of the button that starts them.
func (e *Ending) Commands(t *widget.Table, onward render.Rect, showResult, restart func()) {
	w := e.env.Words
	if e.Naming {
		field := e.field.Area
		t.SpellingHints()
		save := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Save, Label: w.Play.SaveName, Lit: true}
		save.Area = render.Rect{X: field.X, Y: field.Bottom() + 12, W: field.W, H: 44}
		t.Add(save, func() {
			e.session.Rename(e.field.Name())
			showResult()
		})
		t.Key(t.Nav(input.Back), fmt.Sprintf(w.Hints.KeepName, e.field.Offered), showResult)
		return
	}
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Result, Label: w.Play.Continue, Area: onward, Lit: !e.Waiting()}, func() {
		if e.session.Outcome.Ranked && !e.knowsName() {
			e.askForName()
		} else {
			showResult()
		}
	})
	t.Key(t.Nav(input.Back), "", showResult)
	t.Key(t.Bound(input.Restart), w.Hints.Again, restart)
	if e.session.Outcome.Ranked && e.knowsName() {
		t.Key(t.Nav(input.Switch), fmt.Sprintf(w.Hints.NotName, e.session.Outcome.Rank.Name), e.askForName)
	}
}

func (e *Ending) knowsName() bool {
	return e.env.Settings.Name != playername.DefaultName || e.env.Profile.WasAskedForName()
}

func (e *Ending) askForName() {
	e.env.Profile.NoteAskedForName()
	panel := e.namePanel()
	e.Naming, e.askedAt = true, e.Since
	e.field = widget.NameField{Area: render.Rect{X: panel.X + 16, Y: panel.Y + 42, W: panel.W - 32, H: 42}, Offered: e.session.Outcome.Rank.Name}
}

func (e *Ending) needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still}
	if e.Since < board.CelebrationTime {
		n.Sleep = screen.Ticking
	}
	if e.Naming {
		n.Caret = e.field.Area
	}
	return n
}

// Draw draws confetti for a record, and the name field under its label.
func (e *Ending) Draw(c *render.Canvas) {
	if e.session.IsRecord() {
		board.DrawConfetti(c, c.Window(), e.Since)
	}
	if !e.Naming {
		return
	}
	panel := e.namePanel()
	widget.Panel(c, panel)
	// Another copy of the game may have pushed the rank out meanwhile.
	if place := e.session.Ranks().Place(e.session.Outcome.Rank); place > 0 {
		widget.Label(c, fmt.Sprintf(e.env.Words.Play.NamePrompt, place), panel.MidX(), panel.Y+24, render.Centre)
	}
	e.field.Draw(c)
}
