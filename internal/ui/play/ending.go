package play

import (
	"fmt"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/session"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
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
	game    Game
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

// UnderBar returns a panel of some height that hangs from the bar over the board.
func (e *Ending) UnderBar(height float64) render.Rect {
	panel := board.BarOver(e.game.Places().Board)
	panel.Y, panel.H = panel.Bottom(), height
	return panel
}

// namePlaces returns the question's panel and its parts.
func (e *Ending) namePlaces() (panel, label, field, button render.Rect) {
	panel = e.UnderBar(156)
	room := layout.In(layout.Centred(layout.Inside(panel, 0).Rect, 340, panel.H), layout.Gap)
	button = room.CutBottom(44)
	field = room.CutBottom(42)
	return panel, room.Rect, field, button
}

// Commands lists the ways on, which end in showResult. onward is the area of the button that starts them.
func (e *Ending) Commands(t *widget.Table, onward render.Rect, showResult, restart func()) {
	w := e.env.Words
	if e.Naming {
		t.SpellingHints()
		save := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Save, Label: w.Play.SaveName, Lit: true}
		_, _, _, save.Area = e.namePlaces()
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
	e.Naming, e.askedAt = true, e.Since
	e.field = widget.NameField{Offered: e.session.Outcome.Rank.Name}
}

func (e *Ending) needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still}
	if e.Since < board.CelebrationTime {
		n.Sleep = screen.Ticking
	}
	if e.Naming {
		_, _, n.Caret, _ = e.namePlaces()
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
	panel, label, field, _ := e.namePlaces()
	widget.Panel(c, panel)
	// Another copy of the game may have pushed the rank out meanwhile.
	if place := e.session.Ranks().Place(e.session.Outcome.Rank); place > 0 {
		widget.LabelIn(c, fmt.Sprintf(e.env.Words.Play.NamePrompt, place), label, render.Centre)
	}
	e.field.Draw(c, field)
}
