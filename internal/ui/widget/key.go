package widget

import (
	"cmp"

	"blockfall/input"
	"blockfall/render"
)

// Key is a control of a command: what is printed on it, and whether this frame pressed it.
type Key struct {
	Label string
	Step  int // 0 if it is not pressed; of two opposite keys, the first gives -1
}

// When returns a key with no label, which is pressed if something holds.
func When(pressed bool) Key {
	if pressed {
		return Key{Step: 1}
	}
	return Key{}
}

// Or returns a key that another also presses. It keeps its own label.
func (k Key) Or(other Key) Key { return Key{k.Label, cmp.Or(k.Step, other.Step)} }

// Named returns the key under another label.
func (k Key) Named(label string) Key { return Key{label, k.Step} }

// Nav returns one of the menus' fixed keys.
func (t *Table) Nav(n input.Nav) Key { return When(t.In.Nav(n)).Named(t.Keys.NavLabel(n)) }

// Axis returns two opposite keys.
func (t *Table) Axis(less, more input.Nav) Key {
	return Key{t.Keys.NavLabel(less, more), t.In.Axis(less, more)}
}

// Bound returns the key that the player has bound to an action.
func (t *Table) Bound(a input.Action) Key {
	pressed := t.Keys.Shortcut(t.In, a) || t.live && t.Keys.Pressed(t.In, a)
	return When(pressed).Named(t.Keys.ActionLabel(a))
}

// LeaveKey returns Esc or the pause key, and also Back unless a piece is being steered.
func (t *Table) LeaveKey(steering bool) Key {
	back := When(!steering && t.In.Nav(input.Back))
	return t.Bound(input.Pause).Or(back).Named(t.Keys.EscapeLabel())
}

// The chords that every program has for undo and redo.
const (
	UndoChord input.Chord = "Z"
	RedoChord input.Chord = "Y"
)

// Chord returns a letter with Ctrl. If the player steers with both, it is no key, and has no label.
func (t *Table) Chord(c input.Chord) Key {
	if t.live && t.Keys.Steers(c) {
		return Key{}
	}
	t.chords = append(t.chords, c)
	label, known := t.chordLabels[c]
	if !known {
		label = c.Label()
		t.chordLabels[c] = label
	}
	return When(t.chord == c).Named(label)
}

// TakeChord returns the listed chord that a frame holds, if any, and removes its letter from the frame.
func (t *Table) TakeChord(in *input.Frame) input.Chord {
	for _, c := range t.chords {
		taken := t.Keys.TakeChord(in, c, false)
		if taken {
			return c
		}
	}
	return ""
}

// Digit returns the key of a digit.
func (t *Table) Digit(n int) Key {
	digit, pressed := t.In.Digit()
	return When(pressed && digit == n)
}

// Click returns a click on an area, as a key.
func (t *Table) Click(area render.Rect) Key {
	t.Target(area)
	return When(Clicked(t.In, area))
}

// Arrows returns a click on a stepper's arrows, as two opposite keys.
func (t *Table) Arrows(s Stepper) Key {
	less, more := s.arrows()
	return Key{Step: cmp.Or(-t.Click(less).Step, t.Click(more).Step)}
}
