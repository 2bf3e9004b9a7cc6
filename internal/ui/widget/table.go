package widget

import (
	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Command is something that a player can ask of a screen: by a key, by its hint, or by a button.
type Command struct {
	Key  Key
	Hint string // along the bottom; empty for none

	Label   string // of its button; empty for none
	Note    string // in small type under the label
	Area    render.Rect
	Lit     bool // it is the button that Enter presses
	ShowKey bool // the button names the key

	Icon Icon // drawn in place of the label

	Off bool // it does nothing, and its button is dimmed
}

// Table is the commands of a screen. The screen lists them anew for each frame and each
// picture, so their words are never stale. An action is called at once if the frame
// asks for it, and is never stored, so listing allocates nothing.
type Table struct {
	// In is the frame being answered. It is empty while the table is only listed.
	In *input.Frame
	// Keys is the keymap in use. A screen may put another in its place.
	Keys *input.Keymap
	// Pointer is where the mouse is, if the player is using it.
	Pointer struct {
		X, Y  float64
		InUse bool
	}

	words    *words.Words
	page     *layout.Page
	commands []Command
	hints    []Hint
	targets  []render.Rect // all else that answers the mouse
	live     bool          // pieces are falling, so their keys come before a menu's
	chord    input.Chord   // that was taken from the frame
	clicked  HintClick
	question string
	done     bool // nothing more may act in this frame

	focus     *int // which of the buttons that follow is lit, if they take turns
	focusable int  // how many of those there are so far
	confirmed bool

	empty       input.Frame
	chords      []input.Chord          // that the commands use
	chordLabels map[input.Chord]string // so that no frame makes them again
}

// Press is what a frame asks of a table.
type Press struct {
	In      *input.Frame
	Live    bool
	Chord   input.Chord
	Clicked HintClick
}

// HintClick is a click on a hint. On the first of two opposite keys, its Step is -1.
type HintClick struct {
	Hint
	Step int
}

// NewTable returns an empty table.
func NewTable(keys *input.Keymap, w *words.Words, page *layout.Page) *Table {
	return &Table{Keys: keys, words: w, page: page, chordLabels: map[input.Chord]string{}}
}

// List fills the table, for drawing. Nothing acts.
func (t *Table) List(keys *input.Keymap, live bool, list func(*Table)) {
	t.begin(keys, Press{In: &t.empty, Live: live})
	t.done = true
	list(t)
}

// Answer fills the table, and carries out what a frame asks for.
func (t *Table) Answer(keys *input.Keymap, p Press, list func(*Table)) {
	t.begin(keys, p)
	list(t)
	if t.focus != nil && t.focusable > 0 {
		*t.focus = Wrap(*t.focus, 0, t.focusable)
	}
}

func (t *Table) begin(keys *input.Keymap, p Press) {
	t.In, t.Keys = p.In, keys
	t.live, t.chord, t.clicked = p.Live, p.Chord, p.Clicked
	t.commands, t.hints = t.commands[:0], t.hints[:0]
	t.chords, t.targets = t.chords[:0], t.targets[:0]
	t.done, t.question = false, ""
	t.focus = nil
}

// Add lists a command, and calls do if the frame asks for it. Only one acts in a frame.
func (t *Table) Add(c Command, do func()) {
	if t.ask(c) != 0 {
		t.done = true
		do()
	}
}

// Key adds a command that has no button.
func (t *Table) Key(key Key, hint string, do func()) { t.Add(Command{Key: key, Hint: hint}, do) }

// Button adds a command that has only a button.
func (t *Table) Button(area render.Rect, label string, do func()) {
	t.Add(Command{Area: area, Label: label}, do)
}

// KeyButton adds a command whose button names its key.
func (t *Table) KeyButton(area render.Rect, label string, key Key, do func()) {
	t.Add(Command{Key: key, Area: area, Label: label, ShowKey: true}, do)
}

// BackButton adds the way out of a page that has a header.
func (t *Table) BackButton(label string, do func()) {
	t.Add(Command{Key: t.Nav(input.Back), Hint: t.words.Hints.Back, Label: label, Area: t.page.BackButton()}, do)
}

// SaveButton adds the lit button that keeps what was typed.
func (t *Table) SaveButton(area render.Rect, do func()) {
	t.Add(Command{Key: t.Nav(input.Confirm), Hint: t.words.Hints.Save, Label: t.words.Play.SaveName, Area: area, Lit: true}, do)
}

// CancelButton adds the button that drops what was typed.
func (t *Table) CancelButton(area render.Rect, do func()) {
	t.Add(Command{Key: t.Nav(input.Back), Hint: t.words.Hints.Cancel, Label: t.words.Practice.Cancel, Area: area}, do)
}

// Step adds a command that goes one way or the other. It leaves the rest of the frame to later ones.
func (t *Table) Step(key Key, hint string, do func(by int)) {
	if by := t.ask(Command{Key: key, Hint: hint}); by != 0 {
		do(by)
	}
}

// Hint names a key that the screen reads for itself, as for steering or typing.
func (t *Table) Hint(key, hint string) { t.ask(Command{Key: Key{Label: key}, Hint: hint, Off: true}) }

// Rest gives the frame to do, unless a command has taken it. A text field asks before its Enter does,
// so that it loses no letter typed in the same frame.
func (t *Table) Rest(do func(*input.Frame)) {
	if !t.done {
		do(t.In)
	}
}

// Ignore keeps the commands that follow from acting. They are still shown.
func (t *Table) Ignore() { t.done = true }

// Choose makes the buttons that follow take turns at being lit: any arrow or Tab moves the
// focus, and Enter presses. keys is what the hint names, or empty for no hint.
func (t *Table) Choose(focus *int, keys string) {
	by := t.In.Axis(input.Up, input.Down) + t.In.Axis(input.Left, input.Right) + t.Nav(input.Switch).Step
	t.Step(Key{Label: keys, Step: by}, t.words.Hints.Choose, func(by int) { *focus += by })
	t.confirmed = t.ask(Command{Key: t.Nav(input.Confirm), Hint: t.words.Hints.Select}) != 0
	t.focus, t.focusable = focus, 0
}

// ask lists a command, and returns the way in which the frame asks for it, or 0.
func (t *Table) ask(c Command) (step int) {
	step = c.Key.Step
	if hint := (Hint{Key: c.Key.Label, Does: c.Hint, passive: c.Off}); hint.Does != "" && hint.Key != "" {
		t.hints = append(t.hints, hint)
		if hint == t.clicked.Hint {
			step = t.clicked.Step
		}
	}
	if c.Label != "" || c.Icon != NoIcon {
		t.takeTurn(&c)
		t.commands = append(t.commands, c)
		if Clicked(t.In, c.Area) || t.focus != nil && c.Lit && t.confirmed {
			step = 1
		}
	}
	if t.done || c.Off {
		return 0
	}
	return step
}

// takeTurn lights a button if it has the focus, which the mouse may just have given it.
func (t *Table) takeTurn(c *Command) {
	if t.focus == nil {
		return
	}
	if !t.done && Pointed(t.In, c.Area) {
		*t.focus = t.focusable
	}
	c.Lit = *t.focus == t.focusable && !c.Off
	t.focusable++
}
