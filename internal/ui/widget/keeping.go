package widget

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/render"
)

const renameChord input.Chord = "R"

// Keeping is the three buttons of something that is the player's own: rename, copy and delete.
type Keeping struct {
	Name string
	// Delete is for the second press. The first only asks.
	Rename, Copy, Delete func()
}

// Keeping lists them in a row. Their keys are no letters, which a text field may be taking.
// While Delete asks, Back only says no.
func (t *Table) Keeping(area render.Rect, deleting *Twice, k Keeping) {
	w, row := t.words, layout.Row(area, layout.Hair, 3)
	t.Add(Command{Key: t.ChordOrPad(renameChord, input.NewGame), Hint: w.Library.RenameHint, Label: w.Library.Rename, Area: row.Next()}, k.Rename)
	t.Add(Command{Key: t.ChordOrPad(input.Copy, input.Help), Hint: w.Library.CopyHint, Label: w.Practice.Copy, Area: row.Next()}, k.Copy)
	// Backspace is for typing, and a key that is held down presses only once.
	control, pressed := t.In.FirstPressed()
	erase := When(pressed && t.In.Nav(input.Erase) && (control == input.Erase.Key() || t.In.LastUsed == input.Gamepad)).Named(t.Keys.NavLabel(input.Erase))
	t.Add(Command{Key: erase, Hint: w.Hints.Delete, Label: deleting.Label(w.Library.Delete, w.Library.Sure), Area: row.Next()}, func() { deleting.Press(k.Delete) })
	if deleting.Armed {
		t.question = fmt.Sprintf(w.Library.DeleteAgain, k.Name)
		t.Key(t.Nav(input.Back), "", func() { deleting.Armed = false })
	}
}

// Question returns what a command that waits for a second press asks, if one does.
func (t *Table) Question() string { return t.question }

// ChordOrPad returns a letter with Ctrl or, on a gamepad, one of the menus' fixed buttons.
func (t *Table) ChordOrPad(c input.Chord, n input.Nav) Key {
	chord, pad := t.Chord(c), When(t.In.Nav(n) && t.In.LastUsed == input.Gamepad)
	if t.Keys.Shown == input.Gamepad {
		return pad.Or(chord).Named(t.Keys.NavLabel(n))
	}
	return chord.Or(pad)
}
